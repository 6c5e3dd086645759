export const END_OF_DAY = 1440;
const NOON = 720;
/** Hours before this one belong to the night before. */
const DAWN = 6 * 60;

export type PartOfDay = "morning" | "afternoon" | "evening" | "night";

export interface ClockTime {
  /** After midnight. The midnight that ends the day is `END_OF_DAY`. */
  minute: number;
  /** Whether it says which half of the day it is in, is read on the 24-hour clock, or could be either. */
  half: "said" | "implied" | "open";
}

/** `8pm`, `8:30 p.m.`, `20:00`, `20h`, `noon` or `24:00`, in lower case. */
export function clockTimeIn(typed: string): ClockTime | undefined {
  if (/^(12(:00)? ?)?(noon|midday)$/.test(typed)) return { minute: NOON, half: "said" };
  if (/^((12(:00)? ?)?midnight|24([:.h]?00)?h|24[:.h]?00)$/.test(typed)) return { minute: END_OF_DAY, half: "said" };
  const [, hours, minutes, half] = /^(\d\d?)(?:[:.h]?([0-5]\d))? ?(?:h|([ap])\.? ?m?\.?)?$/.exec(typed) ?? [];
  const hour = Number(hours);
  if (hours === undefined || hour > 23) return undefined;
  const minute = hour * 60 + Number(minutes ?? 0);
  // `20:00 pm` says the same thing twice.
  if (half === "p" && hour > 12 && minutes) return { minute, half: "said" };
  if (half)
    return hour < 1 || hour > 12 ? undefined : { minute: (minute % NOON) + (half === "p" ? NOON : 0), half: "said" };
  if (hour === 0 || hour > 12) return { minute, half: "said" };
  const is24Hour = typed.includes("h") || hours.startsWith("0") || (hours.length === 2 && minutes !== undefined);
  return { minute, half: is24Hour ? "implied" : "open" };
}

/** What it could be, in minutes from the start of the named day: `friday night at 1` is past that day's end. */
export function minutesMeant({ minute, half }: ClockTime, part?: PartOfDay): number[] {
  const [early, late] = [minute % NOON, (minute % NOON) + NOON];
  if (part === undefined) return half === "open" ? [early, late] : [minute];
  if (part === "morning") return [half === "said" ? minute : early];
  if (part === "afternoon") return [half === "said" ? minute : late];
  if (half === "said") return [minute < NOON ? minute + END_OF_DAY : minute];
  if (part === "evening") return [early < 60 ? early + END_OF_DAY : late];
  return [early < DAWN ? early + END_OF_DAY : late];
}

/** As `8:30pm`, which reads back the same. */
export function twelveHour(minute: number): string {
  const hour = Math.floor(minute / 60) % 24;
  return `${hour % 12 || 12}:${String(minute % 60).padStart(2, "0")}${hour < 12 ? "am" : "pm"}`;
}
