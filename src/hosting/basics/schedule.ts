import { type DateTime, Duration } from "luxon";
import type { Phase, Settings } from "../../engine/index.js";
import { listOf } from "../../themes/index.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MINUTES_IN_DAY = 1440;
export const LONGEST_PHASE_MINUTES = 14 * MINUTES_IN_DAY;

export interface Schedule {
  dayMinutes: number;
  nightMinutes: number;
  /** The length of Day 1, if it has one of its own. */
  firstDayMinutes?: number;
  /** Minutes after midnight at which days end. Without it, phases keep to the time at which the game started. */
  endsAt?: number;
  /** Either kind of phase may be the one that ends at `endsAt`, as in a game that release 0.1.0 began. */
  looseHour?: boolean;
  /** The clock stands still on Saturdays and Sundays. */
  skipWeekends?: boolean;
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

type Nights = Pick<Settings, "nights">;

export function phaseLength(schedule: Schedule, { kind, number }: Phase): number {
  if (kind === "night") return schedule.nightMinutes * MINUTE;
  return ((number === 1 ? schedule.firstDayMinutes : undefined) ?? schedule.dayMinutes) * MINUTE;
}

function cycleMinutes({ dayMinutes, nightMinutes }: Schedule, { nights }: Nights): number {
  return dayMinutes + (nights === false ? 0 : nightMinutes);
}

/** The spacing of the times of day at which days of these lengths come to end: 24 hours for 36/12, 12 for 24/12. */
export function dayEndSpacing(schedule: Schedule, settings: Nights): number {
  return gcd(cycleMinutes(schedule, settings), MINUTES_IN_DAY);
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

export function atMinute(day: DateTime, minuteOfDay: number): number {
  return day
    .set({ hour: Math.floor(minuteOfDay / 60), minute: minuteOfDay % 60, second: 0, millisecond: 0 })
    .toMillis();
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

export function describeSchedule(schedule: Schedule, settings: Nights = {}): string {
  const { dayMinutes, nightMinutes, firstDayMinutes, skipWeekends, zone, startAt } = schedule;
  const night =
    settings.nights === false ? " with no night between them" : ` and nights ${describeMinutes(nightMinutes)}`;
  return [
    `Days last ${describeMinutes(dayMinutes)}${night}${describeHour(schedule, settings)}.`,
    firstDayMinutes !== undefined && `Day 1 lasts ${describeMinutes(firstDayMinutes)}.`,
    skipWeekends && `Saturdays and Sundays (\`${zone}\`) do not count: you can play, but the clock stands still.`,
    startAt !== undefined && `The game starts by itself on ${timestamp(startAt)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const MOST_LISTED_HOURS = 4;

function describeHour(schedule: Schedule, settings: Nights): string {
  const { endsAt, looseHour, zone } = schedule;
  if (endsAt === undefined) return ", counted from the start of the game";
  const hour = describeTimeOfDay(endsAt);
  if (looseHour) return `, lined up with ${hour} (\`${zone}\`)`;
  const spacing = dayEndSpacing(schedule, settings);
  const count = MINUTES_IN_DAY / spacing;
  if (count > MOST_LISTED_HOURS) return `, lined up with ${hour} (\`${zone}\`), though days end at other times too`;
  const hours = Array.from({ length: count }, (_, at) => describeTimeOfDay((endsAt + at * spacing) % MINUTES_IN_DAY));
  return `. Days end at ${listOf(hours, "or")} (\`${zone}\`)`;
}

/** For a host whose lengths cannot keep every day's end at their hour: why, and the nearest lengths that would. */
export function hourWarning(schedule: Schedule, settings: Nights): string | undefined {
  const cycle = cycleMinutes(schedule, settings);
  const over = cycle % MINUTES_IN_DAY;
  if (schedule.endsAt === undefined || over === 0) return undefined;
  const what = settings.nights === false ? "a day is" : "a day and a night add up to";
  const fitting = [schedule.dayMinutes - over, schedule.dayMinutes - over + MINUTES_IN_DAY]
    .filter((minutes) => minutes > 0 && minutes <= LONGEST_PHASE_MINUTES)
    .map((minutes) => `\`day:${typedMinutes(minutes)}\``);
  return `Days cannot all end at ${describeTimeOfDay(schedule.endsAt)}, because ${what} ${describeMinutes(cycle)}, which is not a multiple of 24 hours. They would with ${listOf(fitting, "or")}.`;
}

/** A length as it can be typed. */
function typedMinutes(minutes: number): string {
  return minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`;
}
