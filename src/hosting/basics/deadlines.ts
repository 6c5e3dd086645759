import { DateTime } from "luxon";
import type { Phase, Settings } from "../../engine/index.js";
import { atMinute, dayEndSpacing, gcd, MINUTE, MINUTES_IN_DAY, phaseLength, type Schedule } from "./schedule.js";
import { addCounted, countedBetween, isCounted } from "./weekends.js";

/** All that decides when one phase of a game may end. */
export interface PhaseClock {
  schedule: Schedule;
  settings: Pick<Settings, "nights" | "firstPhase">;
  /** When the game started. */
  startedAt: number;
  phase: Phase;
}

/** The times of day at which a phase may end: `anchor`, and every `step` from it. Both are minutes. */
interface Grid {
  anchor: number;
  step: number;
}

/** When a phase that opens at `now` ends: at the time on its grid nearest to its full length, leaving at least half. */
export function nextDeadline(clock: PhaseClock, now: number): number {
  return nearestDeadline(clock, now, phaseLength(clock.schedule, clock.phase));
}

/** Like `nextDeadline`, for a phase with only some time `left`. It is never before the deadline that it had. */
export function resumedDeadline(clock: PhaseClock, now: number, left: number, earlier: number): number {
  const nearest = nearestDeadline(clock, now, left);
  const miss = (deadline: number): number => Math.abs(countedBetween(clock.schedule, now, deadline) - left);
  // An extension puts a deadline off the grid, and a short pause should leave it there.
  return nearest < earlier || miss(earlier) < Math.min(miss(nearest), left / 2) ? earlier : nearest;
}

/** The first deadline that the schedule allows from `earliest` on. */
export function deadlineFrom(clock: PhaseClock, earliest: number): number {
  return onGrid(clock, earliest, earliest);
}

function nearestDeadline(clock: PhaseClock, now: number, length: number): number {
  const slack = Math.min(length, (gridOf(clock)?.step ?? 0) * MINUTE) / 2;
  const after = (counted: number): number => addCounted(clock.schedule, now, counted);
  return onGrid(clock, after(length - slack), after(length));
}

function onGrid(clock: PhaseClock, earliest: number, exact: number): number {
  const { schedule, phase } = clock;
  const grid = gridOf(clock);
  if (!grid) return exact;
  let deadline = firstFrom(grid, schedule.zone, earliest);
  while (!isCounted(schedule, deadline)) deadline = firstFrom(grid, schedule.zone, addCounted(schedule, deadline, 1));
  // A short night does not wait for its usual time, with the channel closed. The next day makes up the difference.
  const isShortNight = phase.kind === "night" && schedule.nightMinutes < grid.step;
  const waitsTooLong = isShortNight && countedBetween(schedule, exact, deadline) > phaseLength(schedule, phase) / 2;
  return waitsTooLong ? exact : deadline;
}

/** None if the game keeps to no hour. */
function gridOf(clock: PhaseClock): Grid | undefined {
  const { schedule, settings, phase } = clock;
  const { endsAt, dayMinutes, nightMinutes } = schedule;
  const spacing = dayEndSpacing(schedule, settings);
  if (endsAt !== undefined && !schedule.looseHour && spacing > 60)
    return { anchor: endsAt + (phase.kind === "night" ? nightMinutes : 0), step: spacing };
  // Days and nights share one grid: 24 hours for 48/24, 12 for 36/12.
  const step = gcd(gcd(dayMinutes, nightMinutes), MINUTES_IN_DAY);
  if (endsAt !== undefined) return { anchor: endsAt, step };
  return step < 60 ? undefined : { anchor: anchorFromStart(clock), step };
}

/** The time of day of the start, moved on by what Day 1 has over other days, so that it gets all of that. */
function anchorFromStart({ schedule, settings, startedAt, phase }: PhaseClock): number {
  const { zone, dayMinutes, firstDayMinutes = dayMinutes } = schedule;
  const start = DateTime.fromMillis(startedAt, { zone });
  const isBeforeDay1 = settings.firstPhase === "night" && phase.kind === "night" && phase.number === 1;
  return start.hour * 60 + start.minute + (isBeforeDay1 ? 0 : firstDayMinutes - dayMinutes);
}

function firstFrom({ anchor, step }: Grid, zone: string, earliest: number): number {
  const from = DateTime.fromMillis(earliest, { zone });
  const minuteOfDay = ((anchor % MINUTES_IN_DAY) + MINUTES_IN_DAY) % MINUTES_IN_DAY;
  if (step <= 60) {
    // Short steps run on elapsed time, so that a repeated hour is not skipped.
    const origin = atMinute(from, minuteOfDay);
    return origin + Math.ceil((earliest - origin) / (step * MINUTE)) * step * MINUTE;
  }
  for (let minute = minuteOfDay % step; ; minute += step) {
    const candidate = atMinute(from.plus({ days: Math.floor(minute / MINUTES_IN_DAY) }), minute % MINUTES_IN_DAY);
    if (candidate >= earliest) return candidate;
  }
}
