import { eventsFor, step } from "../../engine/index.js";
import { announce, phaseName } from "../../wording/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { button, MINUTE, type Post, paragraphs, Refused, timestamp } from "../basics/index.js";
import type { Change, Game, Table } from "../game/index.js";
import {
  admitToSecrets,
  type Held,
  hostsWithoutSeat,
  intervene,
  isNightHeld,
  loadTable,
  publicView,
  requireImpartialHost,
  reviewMinutes,
  voiceOf,
  waitsForHost,
} from "../game/index.js";
import { applyInput, storyDraw } from "../play/index.js";
import { removeStruckOut } from "./conduct.js";
import { giveNote } from "./host-notes.js";
import { manualOrderLines } from "./manual-orders.js";
import { pause } from "./pauses.js";
import { explainEvents } from "./resolution-log.js";
import { resultsForDawn, rulingLines } from "./rulings.js";

export const WORDING_LENGTH = 1500;

/** `token` comes from a button, which must not act on a later result than the one it was shown with. */
export function requireHeld(game: Game, token?: string): Held {
  const { held } = game;
  if (held && (token === undefined || token === String(held.at))) return held;
  if (token !== undefined) throw new Refused("That result is no longer waiting.");
  throw new Refused(
    game.setup.houseRules.review > 0 || game.state?.byHand
      ? "No result is waiting for review."
      : "This game publishes results at once. The `review` rule is set before the start, with `/setup rule`.",
  );
}

/** Shows a host the held result, which bars them from a seat. */
export async function openReview(hosting: Hosting, gameId: number, caller: Caller): Promise<Post> {
  const { game } = await loadTable(hosting, gameId);
  requireImpartialHost(game, caller);
  requireHeld(game);
  return reviewPost(await admitToSecrets(hosting, gameId, caller));
}

/** Secret. */
export function reviewPost(table: Table): Post {
  const { game, theme } = table;
  const held = requireHeld(game);
  const stepped = game.state && step(theme, game.state, held.input);
  if (!stepped || "refusal" in stepped) throw new Error(`Game ${game.id} holds an input that the engine refuses.`);
  const voice = voiceOf(table);
  const after = publicView({ theme, game: { ...game, state: stepped.state } });
  const news = eventsFor(theme, stepped.state, { is: "public" }, stepped.events);
  const passages = announce(voice, after, news, storyDraw(game), held.wording);
  const steps = explainEvents(voice, stepped.events);
  const id = [game.id, held.at];
  const [manual, rulings] = [manualOrderLines(table, stepped.events), rulingLines(table)];
  const isNight = isNightHeld(game);
  return {
    title: `Review of ${phaseName(publicView(table).phase)}`,
    text: paragraphs(
      whatComesNext(game, held),
      manual.length > 0 ? ["**Manual orders**", ...manual] : waitsForHost(game) && "Nobody gave a manual order.",
      rulings.length > 0 && ["**Rulings for dawn**", ...rulings],
      isNight && "-# `/host seat kill`, `/host seat role`, `/host chat` and `/host tell` now join this dawn.",
      ...passages.map(({ title, text }) => `**${title}**\n${text}`),
      steps.length > 0 && ["**Why (not published)**", ...steps],
    ),
    controls: [
      button("Publish", ["publish", ...id], "primary"),
      button("Reword…", ["reword", ...id]),
      ...(isNight ? [button("Cancel an order…", ["cancel-order", ...id])] : []),
      ...(rulings.length > 0 ? [button("Take back…", ["unrule", ...id])] : []),
      button("Reopen the phase", ["reopen", ...id], "danger"),
    ],
  };
}

function whatComesNext(game: Game, held: Held): string {
  if (isPausedFor(game, held)) return "The game is paused until you publish this.";
  if (game.pause) return "This waits while the game is paused.";
  const when = timestamp(held.publishAt);
  return waitsForHost(game)
    ? `If no host has published this by ${when}, I pause the game.`
    : `I publish this by myself on ${when}.`;
}

function isPausedFor({ pause }: Game, { pausedAt }: Held): boolean {
  return pause !== undefined && pause.at === pausedAt && pause.until === undefined;
}

/** A pause that only waited for a host ends when one deals with the result. Says whether there was one. */
export function endPauseFor(change: Change, held: Held): boolean {
  if (!isPausedFor(change.game, held)) return false;
  change.game.pause = undefined;
  intervene(change, { what: "resume" }, "resumed the game");
  return true;
}

/** When a review's time has run out. A night with manual abilities would be wrong without its host. */
export function endReview(change: Change): void {
  const { game, now } = change;
  if (!waitsForHost(game)) {
    publishHeld(change);
    return;
  }
  const phase = phaseName(publicView(change).phase);
  // If a host only resumes the game, the wait begins again.
  Object.assign(requireHeld(game), { pausedAt: now, publishAt: now + reviewMinutes(game) * MINUTE });
  pause(change, "paused the game for lack of a host", `No host has resolved ${phase} yet, so I have paused the game.`);
  const reviewers = hostsWithoutSeat(game);
  const text = `Your game in <#${game.channelId}> is paused until a host without a seat publishes the result of ${phase}.`;
  for (const userId of game.hostIds) {
    if (reviewers.includes(userId))
      change.tell(userId, { text, controls: [button("Review", ["review", game.id], "primary")] });
    else change.tell(userId, { text: `${text} \`/host cohost\` adds another.` });
  }
}

/** Replaces the story, or with no text brings the theme's back. The plain facts under it stay. */
export function rewordHeld(game: Game, token: string | undefined, wording: string | undefined): void {
  requireHeld(game, token).wording = wording?.trim();
}

export function publishHeld(change: Change, token?: string): string {
  const { game } = change;
  const held = requireHeld(game, token);
  const phase = phaseName(publicView(change).phase);
  if (endPauseFor(change, held)) change.announce({ text: `A host has resolved ${phase}, so the pause is over.` });
  for (const { seat, wording, authorId } of resultsForDawn(game)) giveNote(change, seat, wording, authorId);
  if (held.wording) intervene(change, { what: "reword", text: held.wording }, `reworded the story of ${phase}`);
  game.held = undefined;
  applyInput(change, held.input, held);
  removeStruckOut(change);
  return `The result of ${phase} is published.`;
}
