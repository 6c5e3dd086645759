import type { GameSetup, GameState } from "../../engine/index.js";
import {
  dealOf,
  type GameRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  seedHashOf,
  setupHashOf,
} from "../../fairness/index.js";
import { storedFormOf } from "../../themes/index.js";
import type { Change, Game, LogEntry, Table } from "../game/index.js";
import { WITHHELD, withoutOrderTexts } from "./order-texts.js";

/** A post of its own that is never edited, unlike the lobby's list. */
export function announceSeedHash(change: Change): void {
  change.announce({
    text: `-# The deal and the dice of this game come from a secret seed, which I reveal at the end. Its SHA-256 hash is \`${seedHashOf(change.game.secret)}\`.`,
  });
}

/** Fixes the setup in public, for the opening post. */
export function commitToSetup({ game, theme }: Table, setup: GameSetup): string {
  game.setupHash = setupHashOf(storedFormOf(theme), setup);
  return `-# To check this game afterwards: start id \`${game.startId}\`, setup hash \`${game.setupHash}\`.`;
}

export function revealSeed(change: Change): void {
  const { game } = change;
  if (!game.state) return;
  change.announce({
    text: `The secret seed was \`${game.secret}\`. With the attached record, \`nightfall verify\` replays the whole game and checks the deal, every roll and the result.`,
    illustration: { record: true },
  });
}

/** Everything needed to replay a game that is over. It names seats, never people, and has no private words. */
export function recordOf({ game, theme }: Table, log: LogEntry[]): GameRecord {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    seed: game.secret,
    seedHash: seedHashOf(game.secret),
    startId: game.startId ?? "",
    setupHash: game.setupHash ?? "",
    theme: { ...storedFormOf(theme) },
    deal: dealOf(dealtState(game, log)),
    log: withoutOrderTexts(log).map(({ sequence, at, rulesVersion, input, events, checkpoint }) => {
      const undone = input.type === "undo" ? log[input.to] : undefined;
      return {
        sequence,
        at: new Date(at).toISOString(),
        rulesVersion,
        input: { ...publicInput(input) },
        events: events.map((event) => ({ ...event })),
        checkpoint: checkpoint && { ...checkpoint },
        restored: undone?.stateBefore && undone.rulesVersion !== rulesVersion ? { ...undone.stateBefore } : undefined,
      };
    }),
    result: game.state?.outcome ? { ...game.state.outcome } : null,
  };
}

/** Of a host's words, only those that were posted in the channel stay. They may mention people. */
function publicInput(input: LogEntry["input"]): LogEntry["input"] {
  if (input.type !== "intervention" || !("text" in input) || !input.text) return input;
  const wasPosted = input.what === "narrate" || input.what === "reword";
  return { ...input, text: wasPosted ? input.text.replace(/\d{17,20}/g, "…") : WITHHELD };
}

/** Teams can change later, but not before the first resolution. */
function dealtState(game: Game, log: LogEntry[]): GameState {
  const state = log.find((entry) => entry.stateBefore)?.stateBefore ?? game.state;
  if (!state) throw new Error(`Game ${game.id} was never dealt.`);
  return state;
}
