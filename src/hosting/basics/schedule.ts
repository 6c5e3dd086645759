import { DateTime, Duration } from "luxon";
import type { Phase, Settings } from "../../engine/index.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const MINUTES_IN_DAY = 1440;

export interface Schedule {
  dayMinutes: number;
  nightMinutes: number;
  /** Minutes after midnight at which phases end. Without it, the time at which the game started. */
  endsAt?: number;
  zone: string;
  /** When the lobby starts the game by itself. */
  startAt?: number;
}

export const DEFAULT_SCHEDULE: Schedule = { dayMinutes: MINUTES_IN_DAY, nightMinutes: MINUTES_IN_DAY, zone: "UTC" };

export const PRESETS: { id: string; about: string; dayMinutes: number; nightMinutes: number }[] = [
  { id: "24/24", about: "24-hour days and nights", dayMinutes: 1440, nightMinutes: 1440 },
  { id: "48/24", about: "48-hour days, 24-hour nights", dayMinutes: 2880, nightMinutes: 1440 },
  { id: "12/12", about: "12-hour days and nights", dayMinutes: 720, nightMinutes: 720 },
  { id: "live", about: "10-minute days, 3-minute nights", dayMinutes: 10, nightMinutes: 3 },
];

export function phaseLength(schedule: Schedule, kind: Phase["kind"]): number {
  return (kind === "day" ? schedule.dayMinutes : schedule.nightMinutes) * MINUTE;
}

/**
 * When a phase that opens at `now` ends: the time on the host's schedule nearest to its full length.
 * That always leaves at least half of it.
 */
export function nextDeadline(schedule: Schedule, startedAt: number, kind: Phase["kind"], now: number): number {
  const full = now + phaseLength(schedule, kind);
  return onSchedule(schedule, startedAt, full - (gridMinutes(schedule) * MINUTE) / 2) ?? full;
}

/** The time on the host's schedule nearest to giving back what was `left`, and never less than half of that. */
export function resumedDeadline(schedule: Schedule, startedAt: number, now: number, left: number): number {
  const slack = Math.min(left, gridMinutes(schedule) * MINUTE) / 2;
  return onSchedule(schedule, startedAt, now + left - slack) ?? now + left;
}

/** The first time on the host's schedule that is not before `earliest`; none if the game keeps to no hour. */
export function onSchedule(schedule: Schedule, startedAt: number, earliest: number): number | undefined {
  const step = gridMinutes(schedule);
  if (schedule.endsAt === undefined && step < 60) return undefined;
  const start = DateTime.fromMillis(startedAt, { zone: schedule.zone });
  const anchor = schedule.endsAt ?? start.hour * 60 + start.minute;
  const from = DateTime.fromMillis(earliest, { zone: schedule.zone });
  if (step <= 60) {
    // Short steps run on elapsed time, so that a repeated hour is not skipped.
    const origin = atMinute(from, anchor);
    return origin + Math.ceil((earliest - origin) / (step * MINUTE)) * step * MINUTE;
  }
  for (let minute = anchor % step; ; minute += step) {
    const candidate = atMinute(from.plus({ days: Math.floor(minute / MINUTES_IN_DAY) }), minute % MINUTES_IN_DAY);
    if (candidate >= earliest) return candidate;
  }
}

export function atMinute(day: DateTime, minuteOfDay: number): number {
  return day
    .set({ hour: Math.floor(minuteOfDay / 60), minute: minuteOfDay % 60, second: 0, millisecond: 0 })
    .toMillis();
}

/** The spacing of the times at which a phase can end: 24 hours for 48/24, 12 for 36/12. */
function gridMinutes({ dayMinutes, nightMinutes }: Schedule): number {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  return gcd(gcd(dayMinutes, nightMinutes), MINUTES_IN_DAY);
}

/** A time that Discord shows in each reader's own zone. */
export function timestamp(at: number): string {
  const seconds = Math.floor(at / 1000);
  return `<t:${seconds}:f> (<t:${seconds}:R>)`;
}

export function describeMinutes(minutes: number): string {
  const duration = Duration.fromObject({ minutes }, { locale: "en" });
  const shown = minutes > 72 * 60 ? duration.shiftTo("days", "hours", "minutes") : duration.shiftTo("hours", "minutes");
  return shown.toHuman({ showZeros: false, listStyle: "narrow" });
}

export function describeTimeOfDay(minuteOfDay: number): string {
  return Duration.fromObject({ minutes: minuteOfDay }).toFormat("hh:mm");
}

export function describeSchedule(schedule: Schedule, { nights }: Pick<Settings, "nights"> = {}): string {
  const night =
    nights === false ? " with no night between them" : ` and nights ${describeMinutes(schedule.nightMinutes)}`;
  const lengths = `Days last ${describeMinutes(schedule.dayMinutes)}${night}`;
  const hour =
    schedule.endsAt === undefined
      ? "counted from the start of the game"
      : `lined up to end at ${describeTimeOfDay(schedule.endsAt)} (\`${schedule.zone}\`)`;
  const start = schedule.startAt === undefined ? "" : ` The game starts by itself on ${timestamp(schedule.startAt)}.`;
  return `${lengths}, ${hour}.${start}`;
}
