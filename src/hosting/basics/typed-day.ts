import { createRequire } from "node:module";
import { DateTime, Info } from "luxon";
import { minutesIn } from "./typed-length.js";

const require = createRequire(import.meta.url);
const WEEKDAYS = Info.weekdays("long", { locale: "en" });
const MONTHS = Info.months("long", { locale: "en" });

/** The days that some words could mean. */
export interface DaysMeant {
  /** Each as its first moment. */
  days: DateTime[];
  /** With several: why, as the rest of a sentence that starts with the words. */
  doubt?: string;
  /** A weekday alone is next week's once its hour has passed, and no day at all is tomorrow. */
  orLaterBy?: 1 | 7;
}

/** Reads lower-case words with no commas and none of `on`, `the`, `of` and `this`. `today` is that day's start. */
export function daysIn(typed: string, today: DateTime): DaysMeant | undefined {
  if (typed === "") return { days: [today], orLaterBy: 1 };
  const ahead = daysAhead(typed);
  if (ahead !== undefined) return { days: [today.plus({ days: ahead })] };
  const words = typed.split(" ");
  const weekdayWord = words.find((word) => weekdayOf(word));
  const weekday = weekdayOf(weekdayWord ?? "");
  const rest = words.toSpliced(words.indexOf(weekdayWord ?? ""), weekday ? 1 : 0).join(" ");
  if (!weekday) return datesIn(rest, today);

  const coming = today.plus({ days: (weekday + 7 - today.weekday) % 7 });
  if (rest === "" || rest === "coming") return { days: [coming], orLaterBy: 7 };
  if (rest === "next week") return { days: [today.plus({ days: 7 + weekday - today.weekday })] };
  if (rest === "next") {
    const later = coming.plus({ days: 7 });
    return coming.equals(today)
      ? { days: [later] }
      : { days: [coming, later], doubt: "could be this week or the next" };
  }
  const dates = datesIn(rest, today);
  const [date] = dates?.days ?? [];
  const agreeing = dates?.days.filter((day) => day.weekday === weekday) ?? [];
  if (!date || agreeing.length > 0) return dates && { ...dates, days: agreeing };
  const nearest = date.plus({ days: ((weekday + 10 - date.weekday) % 7) - 3 });
  return {
    days: [...(dates?.days ?? []), nearest < today ? nearest.plus({ days: 7 }) : nearest],
    doubt: `names two days, since ${describeDay(date, "d MMMM")} is a ${WEEKDAYS[date.weekday - 1]}`,
  };
}

export function describeDay(day: DateTime, format = "cccc d MMMM"): string {
  return day.toFormat(format, { locale: "en" });
}

function daysAhead(typed: string): number | undefined {
  if (typed === "today") return 0;
  if (/^(day after )?(tomm?orr?ow|tmrw?)$/.test(typed)) return typed.startsWith("day") ? 2 : 1;
  const days = /^in .*(d|days?|w|weeks?)$/.test(typed) ? (minutesIn(typed.slice(3)) ?? Number.NaN) / 1440 : undefined;
  return Number.isInteger(days) && Number(days) < 1000 ? days : undefined;
}

/** From 1, or 0 if the word starts none of the names. */
function numberOf(word: string, names: string[]): number {
  return word.length < 3 ? 0 : names.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
}

function weekdayOf(word: string): number {
  return numberOf(word.replace(/\.$/, "").replace(/^weds$/, "wed"), WEEKDAYS);
}

function datesIn(typed: string, today: DateTime): DaysMeant | undefined {
  const ordinal = /^(\d\d?)(?:st|nd|rd|th)$/.exec(typed)?.[1];
  const [, first, second, year] = /^(\d\d?)[/.-](\d\d?)(?:[/.-](\d{4}|\d\d)?)?$/.exec(typed) ?? [];
  let found: (DateTime | undefined)[];
  if (ordinal) {
    const months = [0, 1, 2].map((months) => today.startOf("month").plus({ months }));
    const days = months.map((month) => dateOf(today, Number(ordinal), month.month, month.year));
    found = [days.find((day) => day && day >= today)];
  } else if (first) {
    // chrono would read `5/1` the American way without asking.
    const fullYear = year === undefined ? undefined : Number(year.padStart(4, "20"));
    const [a, b] = [Number(first), Number(second)];
    found = [dateOf(today, a, b, fullYear), a === b ? undefined : dateOf(today, b, a, fullYear)];
  } else found = [writtenDate(typed, today)];
  const days = found.filter((day) => day !== undefined);
  return days.length > 0 ? { days, doubt: "could be day or month first" } : undefined;
}

/** Without a year, the next such date. */
function dateOf(today: DateTime, day: number, month: number, year?: number): DateTime | undefined {
  const hasPassed = month < today.month || (month === today.month && day < today.day);
  const date = DateTime.fromObject({ year: year ?? today.year + Number(hasPassed), month, day }, { zone: today.zone });
  return date.isValid ? date : undefined;
}

/** `January 11th`, `8 jan 2027` or `2027-01-31`. chrono skips words that it does not know, so it must take them all. */
function writtenDate(typed: string, today: DateTime): DateTime | undefined {
  const spelt = typed
    .replace(/[a-z]{3,}\.?/g, (word) => MONTHS[numberOf(word.replace(".", ""), MONTHS) - 1] ?? word)
    .replace(/^(\d\d?)\. ?(?=[A-Z])/, "$1 ");
  if (!/[A-Z]|^\d{4}[/.-]/.test(spelt)) return undefined;
  // Loaded at its first use, to keep an idle bot small.
  const chrono = require("chrono-node/en") as typeof import("chrono-node/en");
  const [read] = chrono.parse(spelt, new Date(today.year, today.month - 1, today.day, 12));
  if (read?.text !== spelt || read.end || !read.start.isCertain("day")) return undefined;
  if (read.start.isCertain("hour") || read.start.isCertain("timezoneOffset")) return undefined;
  const year = read.start.isCertain("year") ? Number(read.start.get("year")) : undefined;
  // In `jan 8 20` and `jan 8 2000`, the last number is an hour.
  if (year !== undefined && !/(?<!\d)20[2-9]\d(?!\d)/.test(spelt)) return undefined;
  return dateOf(today, Number(read.start.get("day")), Number(read.start.get("month")), year);
}
