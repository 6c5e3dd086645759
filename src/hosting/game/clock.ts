import { addCounted, HOUR, nextDeadline, type PhaseClock, phaseLength } from "../basics/index.js";
import { watchFromDawn } from "./activity.js";
import type { Change } from "./change.js";
import type { Timing } from "./details.js";
import type { Game } from "./game.js";
import { publicView } from "./people.js";
import { nextReadyCheck } from "./ready-checks.js";

export const AUDIT_INTERVAL = HOUR;
const LONGEST_REMINDER_LEAD = 3 * HOUR;

export function timingOf(game: Game): Timing {
  if (!game.timing) throw new Error(`Game ${game.id} has no deadline.`);
  return game.timing;
}

export function currentPhaseLength(change: Change): number {
  return timingOf(change.game).length ?? phaseLength(change.game.setup.schedule, publicView(change).phase);
}

export function phaseClock(change: Change, startedAt: number = timingOf(change.game).startedAt): PhaseClock {
  const { phase, settings } = publicView(change);
  return { schedule: change.game.setup.schedule, settings, startedAt, phase };
}

/** Starts the clock for the phase that the engine is now in. */
export function openPhase(change: Change, at: number): void {
  const { game } = change;
  const startedAt = game.timing?.startedAt ?? at;
  const deadline = nextDeadline(phaseClock(change, startedAt), at);
  const auditAt = game.timing?.auditAt ?? at + AUDIT_INTERVAL;
  game.timing = { startedAt, phaseStartedAt: at, madeUpTo: at, deadline, auditAt };
  setDeadline(change, deadline);
  watchFromDawn(change, change.now);
}

/** Like `setDeadline`, but a reminder that has been given is not given again at once. */
export function moveDeadline(change: Change, deadline: number): void {
  const timing = timingOf(change.game);
  const reminded = timing.remindAt === undefined;
  setDeadline(change, deadline);
  if (reminded && (timing.remindAt ?? 0) <= change.now) timing.remindAt = undefined;
}

export function setDeadline(change: Change, deadline: number): void {
  const timing = timingOf(change.game);
  timing.deadline = deadline;
  const lead = Math.min(currentPhaseLength(change) / 4, LONGEST_REMINDER_LEAD);
  timing.remindAt = addCounted(change.game.setup.schedule, deadline, -lead);
  // After a pause or an outage, players get the chance to take Ready back.
  if (timing.ready?.checkAt !== undefined)
    timing.ready.checkAt = nextReadyCheck(timing, currentPhaseLength(change), change.now);
}
