import { DateTime, Info } from "luxon";
import { Refused } from "./refused.js";
import { atMinute, DAY, MINUTE } from "./schedule.js";
import { quote } from "./typed-name.js";

const LONGEST_PHASE_MINUTES = 14 * 1440;
const FURTHEST_START = 60 * DAY;
const UNITS: [RegExp, number][] = [
  [/^(w|wks?|weeks?)$/, 10_080],
  [/^(d|days?)$/, 1440],
  [/^(h|hrs?|hours?)$/, 60],
  [/^(m|mins?|minutes?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1 / 60],
];
const AMOUNT = /(\d+(?:[.,]\d{1,2})?)\s*([a-z]+)(?:\s*,|\s+and\b)?\s*/g;

function tidy(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
}

/** Minutes in `1d12h`, `36 hours`, `1.5 days` and the like. */
export function parseMinutes(text: string): number {
  const typed = tidy(text)
    .replace(/^(an?|one) /, "1 ")
    .replace(/^(\d+ ?h) ?(\d\d)$/, "$1$2m");
  if (/^\d+$/.test(typed))
    throw new Refused(`${quote(text)} needs a unit: \`${typed}d\`, \`${typed}h\` or \`${typed}m\`?`);
  let minutes = 0;
  const leftOver = typed.replace(AMOUNT, (whole: string, amount: string, unit: string) => {
    const size = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
    if (size === undefined) return whole;
    minutes += Number(amount.replace(",", ".")) * size;
    return "";
  });
  if (typed === "" || leftOver !== "") {
    throw new Refused(`${quote(text)} is not a length of time. Try \`24h\`, \`1d12h\` or \`10 minutes\`.`);
  }
  return minutes;
}

export function parsePhaseMinutes(text: string): number {
  const minutes = parseMinutes(text);
  if (minutes < 1 || minutes > LONGEST_PHASE_MINUTES) {
    throw new Refused(`${quote(text)} is out of range: it must be from one minute to two weeks.`);
  }
  return Math.round(minutes);
}

/** Minutes after midnight in `8pm`, `8:30 p.m.`, `20:00`, `20h` or `noon`. */
export function parseTimeOfDay(text: string): number {
  const typed = tidy(text);
  if (typed === "noon" || typed === "midday") return 720;
  if (typed === "midnight" || typed === "24:00") return 0;
  const [, hours, minutes = "00", half] = /^(\d\d?)(?:[:.h]?(\d\d))? ?(?:h|([ap])\.? ?m?\.?)?$/.exec(typed) ?? [];
  const hour = Number(hours);
  if (hours === undefined || Number(minutes) > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) {
    throw new Refused(`${quote(text)} is not a time of day. Try \`8pm\` or \`20:00\`.`);
  }
  const couldBeEvening = !half && !typed.includes("h") && hour >= 1 && hour <= 12 && !/^\d\d[:.]?\d\d$/.test(typed);
  if (couldBeEvening && !hours.startsWith("0")) {
    throw new Refused(
      `Is ${quote(text)} morning or evening? Type \`${hour}:${minutes}am\` or \`${hour}:${minutes}pm\`.`,
    );
  }
  return ((half ? hour % 12 : hour) + (half === "p" ? 12 : 0)) * 60 + Number(minutes);
}

/** A moment ahead: `8pm`, `tomorrow 20:00`, `friday at 8pm`, `2027-01-31 20:00` or `in 2 hours`. */
export function parseMoment(text: string, zone: string, now: number): number {
  const clock = DateTime.fromMillis(now, { zone });
  return ahead(readMoment(text, withPlainDay(text, clock), clock), text, zone, now);
}

function ahead(
  moment: number | undefined,
  text: string,
  zone: string,
  now: number,
  examples = "`8pm`, `friday 20:00` or `in 2 hours`",
): number {
  if (moment === undefined) throw new Refused(`${quote(text)} is not a day and time. Try ${examples}.`);
  if (moment <= now) throw new Refused(`${quote(text)} has already passed in \`${zone}\`.`);
  if (moment > now + FURTHEST_START) throw new Refused(`${quote(text)} is more than 60 days away.`);
  return moment;
}

/** Like `parseMoment`, but a length of time will do, and so will a day alone, which means its end. */
export function parseReturn(text: string, zone: string, now: number): number {
  const clock = DateTime.fromMillis(now, { zone });
  const typed = withPlainDay(text, clock).replace(/^for /, "");
  // Here `20h` is 20 hours, not 8pm.
  const isLength = /^(\d+([.,]\d+)? ?|(an?|one) )(w|d|h|m(?!id))/.test(typed);
  const isDay = /^(\d{4}-\d\d-\d\d|today|tonight|tomorrow|(mon|tue|wed|thu|fri|sat|sun)[a-z]*)$/.test(typed);
  const moment = readMoment(text, isLength ? `in ${typed}` : isDay ? `${typed} 23:59` : typed, clock);
  return ahead(moment, text, zone, now, "`friday`, `tomorrow 8pm`, `5 jan` or `3 days`");
}

/** Makes `this friday` a plain `friday`, and `5 jan` or `January 5th` the next such date. */
function withPlainDay(text: string, now: DateTime): string {
  const typed = tidy(text).replace(/^(until |on |this )+/, "");
  if (/^next (mon|tue|wed|thu|fri|sat|sun)/.test(typed)) {
    throw new Refused(
      `${quote(text)} could be this week or the next. Type the day alone, or a date such as \`5 jan\`.`,
    );
  }
  const dayFirst = typed.replace(/^([a-z]{3,})\.? (\d\d?(?:st|nd|rd|th)?)(?=,? |$)/, "$2 $1");
  const [, day, word = "", year, rest] =
    /^(\d\d?)(?:st|nd|rd|th|\.)? ?(?:of )?([a-z]{3,})\.?(?:,? (20[2-9]\d))?,?( .*|)$/.exec(dayFirst) ?? [];
  const month =
    Info.months("long", { locale: "en" }).findIndex((name) => word && name.toLowerCase().startsWith(word)) + 1;
  if (month === 0) return typed;
  const hasPassed = month < now.month || (month === now.month && Number(day) < now.day);
  return `${year ?? now.year + Number(hasPassed)}-${String(month).padStart(2, "0")}-${day?.padStart(2, "0")}${rest}`;
}

/** `text` is as it was typed, for a refusal to quote. */
function readMoment(text: string, typed: string, now: DateTime): number | undefined {
  if (typed.startsWith("in ")) return now.toMillis() + Math.round(parseMinutes(typed.slice(3)) * MINUTE);
  if (/^\d+[/.]\d+[/.]|^\d+\/\d+/.test(typed)) {
    throw new Refused(`${quote(text)} could be day or month first. Type the date as in \`2027-01-31 8pm\`.`);
  }
  const [, date, word, time = ""] = /^(?:(\d{4}-\d\d-\d\d)[ t]?|([a-z]{3,}),? )?(?:at )?(.*)$/.exec(typed) ?? [];
  const weekday = Info.weekdays("long", { locale: "en" }).findIndex(
    (name) => word && name.toLowerCase().startsWith(word),
  );
  const day = date ? DateTime.fromISO(date, { zone: now.zone }) : now.plus({ days: word === "tomorrow" ? 1 : 0 });
  const knownWord = word === undefined || weekday >= 0 || ["today", "tonight", "tomorrow"].includes(word);
  if (!day.isValid || !knownWord || !/\d|noon|mid/.test(time)) return undefined;
  const minute = parseTimeOfDay(time);
  if (date || (word && weekday < 0)) return atMinute(day, minute);
  const first = weekday < 0 ? now : now.plus({ days: (weekday + 8 - now.weekday) % 7 });
  const soonest = atMinute(first, minute);
  return soonest > now.toMillis() ? soonest : atMinute(first.plus({ days: weekday < 0 ? 1 : 7 }), minute);
}
