import type { Input } from "../../engine/index.js";
import { phaseName } from "../../wording/index.js";
import type { Game } from "./game.js";

/** The bots let a phase's opening post be read first. */
const BOTS_HESITATE = 3000;
/** How long before the deadline the bots stop waiting for the person's vote. */
export const LAST_CALL = 10_000;

export function botsHavePlayed({ practice, state }: Game): boolean {
  return state !== undefined && practice?.playedPhase === phaseName(state.phase);
}

/** When the bots of a practice game next have something to do. */
export function practiceWakeTime(game: Game): number {
  const { practice, timing } = game;
  if (!practice || !timing) return Number.POSITIVE_INFINITY;
  if (practice.cue) return practice.cue.at;
  if (!botsHavePlayed(game)) return timing.phaseStartedAt + BOTS_HESITATE;
  return practice.waitingVotes.length > 0 ? timing.deadline - LAST_CALL : Number.POSITIVE_INFINITY;
}

/** Lets the bots know that the person has made a move. */
export function cueBots({ practice, players, state }: Game, input: Input, now: number): void {
  if (!practice || !("by" in input) || players[input.by]?.isBot) return;
  const main: Input["type"] = state?.phase.kind === "day" ? "vote" : "act";
  if (!practice.cue || practice.cue.what === "errand")
    practice.cue = { what: input.type === main ? "move" : "errand", at: now };
}
