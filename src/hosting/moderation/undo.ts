import { type GameState, type Input, isHostInput, type Seat } from "../../engine/index.js";
import { phaseName } from "../../wording/index.js";
import type { Caller } from "../basics/index.js";
import { button, type Hosting, type Post, paragraphs, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import {
  dropWritingsSince,
  effectiveEntries,
  giveGrace,
  intervene,
  isEngineInput,
  markInformed,
  namesOf,
  noteForTheEnd,
  openPhase,
  playerAt,
  publicView,
  readEntries,
  readInputs,
  speakingSeats,
  viewOf,
  voiceOf,
} from "../game/index.js";
import {
  askAgainWhoIsReady,
  briefPlayers,
  deadlineLine,
  News,
  sendCard,
  tellOfSplits,
  unreadyTheAffected,
  updateChats,
} from "../play/index.js";
import { removeStruckOut } from "./conduct.js";
import { endPauseFor, requireHeld } from "./review.js";
import { resultsForDawn, rulingLines } from "./rulings.js";
import { announceSpoiledReturn, returnWarning, spoiledReturners } from "./spoilers.js";
import { isSecretLever, leverText, seatsToldOf } from "./undo-words.js";

const STAYS_READ = "What people have read stays read: deaths, reveals, results and the chat of the dead.";

const VOIDED: Partial<Record<Input["type"], string>> = {
  vote: "change of vote",
  unvote: "change of vote",
  buy: "purchases",
  give: "gifts",
  award: "award",
};

interface Undoable {
  sequence: number;
  input: Input;
  stateBefore: GameState;
  /** The inputs that came after it, which go with it. */
  since: Input[];
  /** For the host: it is a change by hand of which the channel never heard. */
  secret?: string;
}

/** Of one game, or of the newest in a channel. */
export async function requireNotRevealed(
  { db }: Hosting,
  where: { id: number } | { channelId: string },
): Promise<void> {
  const game = await db.game.findFirst({ where, orderBy: { id: "desc" }, select: { status: true } });
  if (game?.status !== "ended") return;
  throw new Refused("The game is over and its roles have been revealed, so nothing can be undone.");
}

async function lastUndoable(change: Change): Promise<Undoable> {
  const { tx, game } = change;
  const entries = effectiveEntries(await readInputs(tx, game.id));
  const at = entries.findLastIndex((entry) => entry.hasState);
  const { sequence = -1 } = entries[at] ?? {};
  const [{ input, stateBefore, events = [] } = {}] = await readEntries(tx, game.id, {
    from: sequence,
    to: sequence,
    states: true,
  });
  if (!input || !stateBefore || !isEngineInput(input)) {
    throw new Refused("There is no resolution or removal to take back.");
  }
  const later = entries.slice(at + 1).map((entry) => entry.input);
  const secret = isSecretLever(input, events) ? leverText(voiceOf(change), input) : undefined;
  return { sequence, input, stateBefore, since: later.filter(isEngineInput), secret };
}

/** A secret change goes back in secret, unless the table has to hear that votes go with it. */
function isQuiet({ secret, since }: Undoable): boolean {
  return secret !== undefined && !since.some(isVoting);
}

/** Asks for a confirmation. It shows no secret but a host's own change. */
export async function proposeUndo(change: Change): Promise<Post> {
  const { game } = change;
  if (game.held) {
    return {
      title: `Reopen ${phaseName(publicView(change).phase)}?`,
      text: paragraphs(
        "Its result has not been published. Reopening throws that result away and gives the phase a new deadline.",
        decidingVote(change, game.held.input),
      ),
      controls: [button("Reopen the phase", ["reopen", game.id, game.held.at], "danger")],
    };
  }
  const last = await lastUndoable(change);
  if (last.secret && change.caller) markInformed(game, change.caller.userId);
  if (isQuiet(last)) {
    return {
      title: "Undo?",
      text: paragraphs(
        `This takes back ${last.secret}. The channel is not told. Orders sent since are void, and I tell their senders. What people have read stays read.`,
        lostRulings(change, last),
      ),
      controls: [button("Undo", ["undo", game.id, last.sequence, 0, "quiet"], "danger")],
    };
  }
  const spoiled = spoiledReturners(change, last.stateBefore);
  return {
    title: "Undo?",
    text: paragraphs(
      `This takes back ${last.secret ?? describe(change, last)}, and says ${last.secret ? "in public that a private change is undone" : "so in public"}. Votes and orders sent since are void, and I tell their senders.`,
      decidingVote(change, last.input),
      lostRulings(change, last),
      `⚠️ ${STAYS_READ} If nobody changes a vote or an order, the same result follows.`,
      returnWarning(change, spoiled),
    ),
    controls: [button("Undo", ["undo", game.id, last.sequence, spoiled.length], "danger")],
  };
}

export async function undo(
  change: Change,
  host: Caller,
  confirmedSequence: number,
  warnedOf = 0,
  quietly = false,
): Promise<string> {
  const { game, now } = change;
  const last = await lastUndoable(change);
  if (
    game.held ||
    last.sequence !== confirmedSequence ||
    isQuiet(last) !== quietly ||
    spoiledReturners(change, last.stateBefore).length > warnedOf
  ) {
    throw new Refused("The game has moved on since you asked. Use `/host undo` again to see what it would take back.");
  }
  const what = describe(change, last);
  const [before, wereIn] = [viewOf(change, { is: "host" }), speakingSeats(change)];
  noteForTheEnd(change, `undid ${what}`);
  change.record({ input: { type: "undo", to: last.sequence }, events: [] });
  const undone = game.state ?? last.stateBefore;
  game.state = last.stateBefore;
  const rewritten = dropWritingsSince(game, last.sequence);
  const view = publicView(change);
  const turned = phaseName(view.phase) !== phaseName(before.phase);
  if (turned) openPhase(change, Math.max(now, host.sentAt));
  const back = speakingSeats(change).filter((seat) => !wereIn.includes(seat));
  const voters = sendersOf(last.since.filter(isVoting));
  const voice = voiceOf(change);
  change.queue({ kind: "access" });
  if (!quietly) {
    change.announce({
      title: "A host has turned the game back",
      text: paragraphs(
        `<@${host.userId}> has taken back ${what}. ${deadlineLine(game, view)}`,
        back.length > 0 && `**Back in the game:** ${namesOf(voice, back)}`,
        decidingVote(change, last.input),
        voters.length > 0 && `**Changes of vote since then are void:** ${namesOf(voice, voters)}`,
        `The votes and orders that stood just before it stand again. ${STAYS_READ}`,
      ),
      ping: { players: true },
    });
    change.queue({ kind: "board", board: "tally" });
    askAgainWhoIsReady(change);
  }
  updateChats(change, before);
  for (const seat of back) welcomeBack(change, seat);
  for (const seat of seatsToldOf(last.input)) {
    const text = `A host has taken back a change to your seat in <#${game.channelId}>. \`/role\` shows what stands now.`;
    change.tell(playerAt(game, seat).userId, { text });
  }
  for (const { seat, role, team } of viewOf(change, { is: "host" }).seats)
    if (role !== before.seats[seat]?.role || team !== before.seats[seat]?.team || rewritten.includes(seat))
      sendCard(change, seat);
  tellSenders(change, [last.input, ...last.since]);
  briefPlayers(change, before, new News(change, []), turned);
  unreadyTheAffected(change, undone);
  tellOfSplits(change, undone);
  return `I have taken back ${last.secret ?? what}.`;
}

/** The undo of a result that is still held: the engine never saw it, so there is no state to bring back. */
export function reopenHeld(change: Change, host: Caller, token: string | undefined): string {
  const { game, now } = change;
  const held = requireHeld(game, token);
  const { input } = held;
  const wasPaused = endPauseFor(change, held);
  game.held = undefined;
  openPhase(change, Math.max(now, host.sentAt));
  const view = publicView(change);
  const phase = phaseName(view.phase);
  intervene(change, { what: "reopen" }, `reopened ${phase} while its result was held`);
  change.queue({ kind: "access" });
  change.announce({
    text: paragraphs(
      `<@${host.userId}> has reopened ${phase} without publishing a result. ${deadlineLine(game, view)}`,
      wasPaused && "The pause is over.",
      decidingVote(change, input),
      input.type === "remove" && `**${voiceOf(change).name(input.seat)}** stays in the game.`,
    ),
    ping: { players: true },
  });
  change.queue({ kind: "board", board: "tally" });
  askAgainWhoIsReady(change);
  tellSenders(change, [input]);
  removeStruckOut(change);
  const kept =
    rulingLines(change).length > 0 ? " The rulings for its dawn still stand, and `/host status` lists them." : "";
  return `${phase} is open again.${kept}`;
}

export function welcomeBack(change: Change, seat: Seat): void {
  const { game, now } = change;
  const player = playerAt(game, seat);
  giveGrace(game, player, now);
  announceSpoiledReturn(change, seat);
  const text = `**You are back in the game** in <#${game.channelId}>. Please keep what you read among the dead to yourself.`;
  if (!player.leftServer) change.tell(player.userId, { text });
}

function describe(table: Table, { input, stateBefore }: Undoable): string {
  const voice = voiceOf(table);
  if (input.type === "remove") return `the removal of ${voice.name(input.seat)}`;
  if (input.type === "revive") return `the revival of ${voice.name(input.seat)}`;
  if (input.type === "kill") return `the death of ${voice.name(input.seat)}`;
  if (isHostInput(input)) return `a private change that a host made on ${phaseName(stateBefore.phase)}`;
  // Whose order it was is a secret.
  if (input.type === "act") return `an order given on ${phaseName(stateBefore.phase)}, and all that came of it`;
  return `the end of ${phaseName(stateBefore.phase)}`;
}

function lostRulings({ game }: Table, { sequence, since }: Undoable): string | false {
  const loses = since.some(({ type }) => type === "rule") || resultsForDawn(game).some((it) => it.sequence >= sequence);
  return loses && "The rulings and results that hosts have since set for the coming dawn go with it.";
}

// Left standing, it would be a majority in an open day.
function decidingVote(table: Table, input: Input): string | false {
  if (input.type !== "vote") return false;
  return `**${voiceOf(table).name(input.by)}**'s deciding vote goes with it, and may be cast again.`;
}

function tellSenders(change: Change, voided: Input[]): void {
  const { game } = change;
  for (const seat of sendersOf(voided)) {
    const own = voided.filter((input) => sendersOf([input]).includes(seat));
    const what = [...new Set(own.map(({ type }) => VOIDED[type] ?? "orders"))];
    const text = `A host has turned the game in <#${game.channelId}> back, which voids your latest ${what.join(" and ")}. \`/role\` shows what stands now.`;
    change.tell(playerAt(game, seat).userId, { text });
  }
}

function isVoting({ type }: Input): boolean {
  return type === "vote" || type === "unvote";
}

function sendersOf(inputs: Input[]): Seat[] {
  return [...new Set(inputs.flatMap(partiesTo))];
}

/** Whoever receives credits has to hear that they are gone, too. */
function partiesTo(input: Input): Seat[] {
  if (input.type === "give") return [input.by, input.to];
  if (input.type === "award") return [input.to];
  return "by" in input ? [input.by] : [];
}
