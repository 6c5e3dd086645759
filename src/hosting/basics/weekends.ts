import { DateTime } from "luxon";
import type { Schedule } from "./schedule.js";

type Calendar = Pick<Schedule, "zone" | "skipWeekends">;

// "Counted" time is the time on a game's clock. If weekends are skipped, it stands still from the first moment of
// Saturday to the first of Monday, in the game's zone.

/** The week that holds `at`, by the first moments of its days. */
function weekOf(zone: string, at: number): { monday: number; saturday: number; nextMonday: number } {
  const monday = DateTime.fromMillis(at, { zone }).startOf("week");
  const dayStart = (days: number): number => monday.plus({ days }).startOf("day").toMillis();
  return { monday: monday.toMillis(), saturday: dayStart(5), nextMonday: dayStart(7) };
}

/** Negative if `to` is the earlier. */
export function countedBetween(calendar: Calendar, from: number, to: number): number {
  if (!calendar.skipWeekends) return to - from;
  if (to < from) return -countedBetween(calendar, to, from);
  let counted = 0;
  for (let at = from; at < to; ) {
    const { saturday, nextMonday } = weekOf(calendar.zone, at);
    counted += Math.max(0, Math.min(to, saturday) - at);
    at = nextMonday;
  }
  return counted;
}

/** The moment when `length` has been counted since `from`. A negative length counts back. */
export function addCounted(calendar: Calendar, from: number, length: number): number {
  if (!calendar.skipWeekends || length === 0) return from + length;
  if (length > 0) {
    const { saturday, nextMonday } = weekOf(calendar.zone, from);
    const room = Math.max(0, saturday - from);
    return length <= room ? from + length : addCounted(calendar, nextMonday, length - room);
  }
  const { monday, saturday } = weekOf(calendar.zone, from - 1);
  const end = Math.min(from, saturday);
  return end + length >= monday ? end + length : addCounted(calendar, monday, length + end - monday);
}

/** Whether the clock is running as it reaches `at`. It is at Friday's midnight, and is not at Sunday's. */
export function isCounted(calendar: Calendar, at: number): boolean {
  return countedBetween(calendar, at - 1, at) > 0;
}
