import { majorityWait } from "../../engine/index.js";
import { MINUTE } from "../basics/index.js";
import { wallTimeOf } from "./activity.js";
import type { Game } from "./game.js";
import { isCapInForce } from "./post-cap.js";

/** How long before a day's deadline a fresh tally is posted. */
const LAST_TALLIES = [60 * MINUTE, 10 * MINUTE];

/** When a majority starts to end today early, if the day waits for that and lasts until then. */
export function majorityTime(game: Game): number | undefined {
  const { state, timing, floor } = game;
  if (!state || !timing || floor.majorityAt === undefined || majorityWait(state) !== "hour") return undefined;
  const at = wallTimeOf(game, floor.majorityAt);
  return at !== undefined && at < timing.deadline ? at : undefined;
}

export function capLiftTime(game: Game): number | undefined {
  const { liftMaxPosts } = game.setup.houseRules;
  return game.timing && liftMaxPosts > 0 && isCapInForce(game)
    ? game.timing.deadline - liftMaxPosts * MINUTE
    : undefined;
}

/** The next of the tallies before the deadline. One that would fall in the first half of a short day is left out. */
export function lastTallyTime({ state, timing, setup, floor, practice }: Game): number | undefined {
  if (state?.phase.kind !== "day" || !timing || setup.houseRules.tallyEvery === 0 || practice) return undefined;
  const after = Math.max(floor.lastTallyAt ?? 0, (timing.phaseStartedAt + timing.deadline) / 2);
  return LAST_TALLIES.map((lead) => timing.deadline - lead).find((at) => at > after);
}

/** When the sweep next has to act on one of these. The majority's hour is a deadline of sorts, and has its `grace`. */
export function dayWakeTime(game: Game, grace: number): number {
  const never = Number.POSITIVE_INFINITY;
  return Math.min((majorityTime(game) ?? never) + grace, capLiftTime(game) ?? never, lastTallyTime(game) ?? never);
}
