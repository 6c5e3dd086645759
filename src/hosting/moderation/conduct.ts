import type { Seat } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { escapeText, phaseName } from "../../wording/index.js";
import { type Hosting, paragraphs, Refused, shorten } from "../basics/index.js";
import type { Change, Game, Incident } from "../game/index.js";
import {
  countsToday,
  intervene,
  isCapped,
  isFloorOpen,
  noteSignOfLife,
  playerAt,
  postingSeats,
  postLink,
  publicView,
  seatOf,
  speakingSeats,
  timingOf,
  voiceOf,
} from "../game/index.js";
import { applyInput, postTallyIfDue } from "../play/index.js";
import { phaseAt } from "./missed-posts.js";
import { watchMaximum } from "./post-limit.js";

/** A lock takes a moment to reach Discord. */
const LOCK_DELAY = 15_000;
const NOTICES_A_DAY = 10;
const QUOTED_LENGTH = 600;
const QUOTED_DELETIONS = 5;

/** A person's message in a game's channel. */
export interface SeenPost {
  messageId: string;
  userId: string;
  postedAt: number;
  editedAt?: number;
  /** Only with the Message Content intent. */
  text?: string;
  /** It was made while the bot was away, and has been read from the channel's history. */
  caughtUp?: boolean;
}

/** Returns whether it is a player's post that has not been seen before. */
export async function notePost(change: Change, post: SeenPost): Promise<boolean> {
  const { game, now } = change;
  if (game.status !== "running" || post.postedAt < timingOf(game).startedAt) return false;
  const seat = seatOf(game, post.userId);
  if (post.caughtUp && (await isKnown(change, post))) return false;
  if (post.caughtUp && post.postedAt < timingOf(game).phaseStartedAt) {
    // Its phase is over, so it is only kept for `/iso`.
    const held = seatEverHeld(game, post.userId);
    return held !== undefined && (await remember(change, post, held)) && seat !== undefined;
  }
  if (seat !== undefined && !(await remember(change, post, seat))) return false;
  if (seat === undefined || !isFloorOpen(game) || !(postingSeats(change).includes(seat) || isCapped(game, seat))) {
    reportStrayPost(change, post, seat);
    return seat !== undefined;
  }
  game.lastActivityAt = now;
  noteSignOfLife(game, seat, "posts", now);
  watchMaximum(change, seat);
  game.floor.postsSinceTally += 1;
  // A long absence would otherwise end in a run of tallies that all read the same.
  if (!post.caughtUp) postTallyIfDue(change);
  return true;
}

/** Link previews and pins also count as updates to Discord, so only a later time of editing is an edit. */
export async function noteUpdate(change: Change, post: SeenPost): Promise<void> {
  const { game, tx } = change;
  const { messageId, userId, editedAt } = post;
  if (game.status !== "running" || editedAt === undefined || post.postedAt < timingOf(game).startedAt) return;
  const seat = seatEverHeld(game, userId);
  if (seat === undefined) return;
  // It may have been posted while the bot was down.
  await remember(change, { ...post, text: undefined }, seat);
  const known = await tx.channelPost.findUniqueOrThrow({ where: { messageId } });
  if (editedAt <= (known.editedAt?.getTime() ?? 0)) return;
  await tx.channelPost.update({ where: { messageId }, data: { editedAt: new Date(editedAt) } });
  logIncident(change, "edit", userId);
  const what = `**${nameOf(change, userId)}** edited a post: ${postLink(game, messageId)}`;
  answerEdit(change, userId, what, known.text ? `It first read:\n${quoted(known.text)}` : undefined);
}

/** Discord does not say who deleted a post, and it may have been a moderator: so this only ever tells the hosts. */
export async function noteDeletions(change: Change, messageIds: string[]): Promise<void> {
  const { game, tx } = change;
  if (game.status !== "running") return;
  const where = { gameId: game.id, messageId: { in: messageIds }, deleted: false };
  const posts = await tx.channelPost.findMany({ where, orderBy: { messageId: "asc" } });
  await tx.channelPost.updateMany({ where, data: { deleted: true } });
  for (const { userId } of posts) logIncident(change, "deletion", userId);
  const authors = [...new Set(posts.map(({ userId }) => userId))].filter((userId) => mayNotify(change, userId));
  if (authors.length === 0) return;
  const names = authors.map((userId) => `**${nameOf(change, userId)}**`).join(", ");
  const what = posts.length === 1 ? `a post by ${names} was` : `${posts.length} posts by ${names} were`;
  const texts = posts.flatMap(({ text }) => (text ? quoted(text) : [])).slice(0, QUOTED_DELETIONS);
  change.tellHosts(paragraphs(`${what} deleted. Discord does not say by whom.`, ...texts));
}

/** Players' words are kept only to be quoted after an edit. */
export async function forgetPostTexts({ db }: Hosting, gameId: number): Promise<void> {
  await db.channelPost.updateMany({ where: { gameId, text: { not: null } }, data: { text: null } });
}

export function removeStruckOut(change: Change): void {
  const { game } = change;
  for (const [seat, { activity }] of game.players.entries()) {
    if (!activity.struckOut || game.held || game.status !== "running") continue;
    activity.struckOut = undefined;
    if (speakingSeats(change).includes(seat)) applyInput(change, { type: "remove", seat, misconduct: true });
  }
}

export function pardon(change: Change, seat: Seat): string {
  const { activity } = playerAt(change.game, seat);
  const name = voiceOf(change).name(seat);
  if (activity.strikes === 0) throw new Refused(`**${name}** has no strike.`);
  activity.strikes -= 1;
  activity.struckOut = undefined;
  intervene(change, { what: "pardon", seat, amount: activity.strikes }, `lifted a strike against ${name}`);
  const text = `A host has lifted a strike against **${name}**, who now has ${counted(activity.strikes, "strike")}.`;
  change.announce({ text });
  return text;
}

function answerEdit(change: Change, userId: string, what: string, original: string | undefined): void {
  const { game } = change;
  const { edits, strikeLimit } = game.setup.houseRules;
  const seat = seatOf(game, userId);
  // A public quotation would give the dead a way to speak.
  const inPlay = seat !== undefined && speakingSeats(change).includes(seat);
  if (edits === "strikes" && inPlay) {
    const { activity } = playerAt(game, seat);
    activity.strikes += 1;
    activity.struckOut = activity.strikes >= strikeLimit;
    const strike = `strike ${activity.strikes} of ${strikeLimit}`;
    const deed = `gave ${nameOf(change, userId)} ${strike} for an edit`;
    intervene(change, { what: "strike", seat, amount: activity.strikes }, deed);
    change.announce({ text: paragraphs(`${what} That is ${strike}.`, original) });
    change.tellHosts(`${what} That is ${strike}. \`/host pardon\` lifts one.`);
    removeStruckOut(change);
  } else if (mayNotify(change, userId)) {
    if (edits === "notice" && inPlay) change.announce({ text: paragraphs(what, original) });
    else change.tellHosts(paragraphs(what, original));
  }
}

function reportStrayPost(change: Change, { userId, messageId, postedAt }: SeenPost, seat: Seat | undefined): void {
  const { game } = change;
  const lockedAt = Math.max(timingOf(game).phaseStartedAt, game.pause?.at ?? 0, game.held?.at ?? 0);
  const phase = phaseName(publicView(change).phase);
  const key = `stray post ${phase} ${userId}`;
  if (game.hostIds.includes(userId) || postedAt < lockedAt + LOCK_DELAY || game.noticeKeys.includes(key)) return;
  logIncident(change, "stray-post", userId);
  const isOut = seat !== undefined && ![...speakingSeats(change), ...postingSeats(change)].includes(seat);
  const why = seat === undefined ? "has no seat" : isOut ? "is out of the game" : "had to be silent";
  const text = `<@${userId}>, who ${why}, got a post past the lock during ${phase}: ${postLink(game, messageId)}`;
  change.tellHosts(text, key);
}

/** History also has the posts that were seen as they came, whose authors may have left their seats since. */
async function isKnown({ tx }: Change, { messageId }: SeenPost): Promise<boolean> {
  return (await tx.channelPost.count({ where: { messageId } })) > 0;
}

/** Says whether the post is new: Discord may send an event twice. */
async function remember(change: Change, post: SeenPost, seat: Seat): Promise<boolean> {
  const { messageId, userId, postedAt, caughtUp } = post;
  const phase = phaseName(caughtUp ? await phaseAt(change, postedAt) : publicView(change).phase);
  // History has only the words that a post has now.
  const editedAt = caughtUp && post.editedAt !== undefined ? new Date(post.editedAt) : undefined;
  const text = editedAt ? undefined : post.text;
  const row = { messageId, gameId: change.game.id, userId, seat, phase, text, editedAt };
  return (await change.tx.channelPost.createMany({ data: [row], skipDuplicates: true })).count > 0;
}

function logIncident(change: Change, what: Incident["what"], userId: string): void {
  const seat = seatOf(change.game, userId);
  change.record({ input: { type: "intervention", what, phase: publicView(change).phase, seat }, events: [] });
}

/** Past the day's limit an incident is only logged, so that one player cannot flood the hosts or the channel. */
function mayNotify({ game }: Change, userId: string): boolean {
  const seat = seatEverHeld(game, userId);
  return seat !== undefined && ++countsToday(game, playerAt(game, seat)).notices <= NOTICES_A_DAY;
}

function nameOf(change: Change, userId: string): string {
  const seat = seatOf(change.game, userId);
  if (seat !== undefined) return voiceOf(change).name(seat);
  return escapeText(change.game.formerPlayers.find((former) => former.userId === userId)?.name ?? "?");
}

function seatEverHeld(game: Game, userId: string): Seat | undefined {
  return seatOf(game, userId) ?? game.formerPlayers.find((former) => former.userId === userId)?.seat;
}

function quoted(text: string): string {
  return `> ${escapeText(shorten(text.trim().replace(/\s+/g, " "), QUOTED_LENGTH))}`;
}
