import { DateTime } from "luxon";
import { listOf } from "../../themes/index.js";
import { Question } from "./question.js";
import { Refused } from "./refused.js";
import { atMinute, DAY, MINUTE } from "./schedule.js";
import { clockTimeIn, END_OF_DAY, minutesMeant, type PartOfDay, twelveHour } from "./typed-clock.js";
import { type DaysMeant, daysIn, describeDay } from "./typed-day.js";
import { minutesIn, parseMinutes } from "./typed-length.js";
import { LONGEST_TIME, quote, tidy } from "./typed-text.js";
import { retyped, sortWords, type When } from "./typed-when.js";
import { whichZone, zonesMeant } from "./typed-zone.js";
import { clockOf } from "./zone-data.js";

const FURTHEST_START = 60 * DAY;
const SMALL_HOURS_END = 6;
const USUAL_HOURS: Record<PartOfDay | "day", number[]> = {
  day: [9, 12, 18, 20, 22],
  morning: [8, 9, 10, 11],
  afternoon: [13, 14, 15, 16, 17],
  evening: [18, 19, 20, 21, 22],
  night: [19, 20, 21, 22, 23],
};

/** A moment ahead: `8pm`, `tomorrow 20:00`, `6 PM on Thursday EST`, `in 2 hours` or one of Discord's timestamps. */
export function parseMoment(text: string, zone: string, now: number): number {
  const read = (): number | undefined => {
    const when = sortWords(text, todayIn(zone, now));
    return when && momentOf(text, when, zone, now);
  };
  // `2h` is two o'clock here, so a length without `in` comes last.
  const moment = (): number | undefined =>
    stampIn(text) ?? after(text, /^in (?=\S)/, now) ?? read() ?? after(text, /^\+? ?/, now);
  return ahead(text, moment, zone, now, "`8pm`, `friday 20:00` or `in 2 hours`");
}

/** Like `parseMoment`, but `20h` is a length of time, and a day alone means its end. */
export function parseReturn(text: string, zone: string, now: number): number {
  const read = (): number | undefined => {
    const when = sortWords(text, todayIn(zone, now));
    const isWholeDay = when?.time === "" && when.day !== "" && when.part !== "morning" && when.part !== "afternoon";
    return when && momentOf(text, isWholeDay ? { ...when, time: "23:59" } : when, zone, now);
  };
  const moment = (): number | undefined => stampIn(text) ?? after(text, /^((until|for|in) )*/, now) ?? read();
  return ahead(text, moment, zone, now, "`friday`, `tomorrow 8pm`, `5 jan` or `3 days`");
}

/** Discord's `<t:1799784000:F>`, or the pair of them that the bot writes. */
export function stampIn(text: string): number | undefined {
  const seconds = /^`?<t:(\d{1,12})(?::[a-z])?>`?(?: \(?<t:\1(?::[a-z])?>\)?)?$/.exec(tidy(text))?.[1];
  return seconds === undefined ? undefined : Number(seconds) * 1000;
}

export function todayIn(zone: string, now: number): DateTime {
  return DateTime.fromMillis(now, { zone }).startOf("day");
}

function ahead(text: string, read: () => number | undefined, zone: string, now: number, examples: string): number {
  const moment = text.length > LONGEST_TIME ? undefined : read();
  if (moment === undefined) throw new Refused(`${quote(text)} is not a day and time. Try ${examples}.`);
  if (moment <= now) {
    const clock = describeDay(DateTime.fromMillis(now, { zone }), "HH:mm 'on' cccc d MMMM");
    throw new Refused(`${quote(text)} has already passed. In \`${zone}\`, it is now ${clock}.`);
  }
  if (moment > now + FURTHEST_START) throw new Refused(`${quote(text)} is more than 60 days away.`);
  return moment;
}

function after(text: string, opening: RegExp, now: number): number | undefined {
  const typed = tidy(text).replace(/^(.*) from now$/, "in $1");
  if (!opening.test(typed)) return undefined;
  const length = typed.replace(opening, "");
  const minutes = /^in \d+$/.test(typed) ? parseMinutes(length) : minutesIn(length);
  return minutes === undefined ? undefined : now + Math.round(minutes * MINUTE);
}

/** Asks about one doubt at a time. Each answer is the whole text again, with that part beyond doubt. */
function momentOf(text: string, when: When, gameZone: string, now: number): number | undefined {
  const places = when.zone ? zonesMeant(when.zone) : [{ zone: gameZone, label: gameZone }];
  const own = places.length > 1 ? places.find(({ zone }) => clockOf(zone) === clockOf(gameZone)) : undefined;
  const moments = (own ? [own] : places).map(({ zone }) => momentIn(text, when, zone, now));
  if (new Set(moments).size > 1) throw whichZone(text, when.zone, places, (zone) => retyped({ ...when, zone }));
  return moments[0];
}

function momentIn(text: string, when: When, zone: string, now: number): number | undefined {
  const today = todayIn(zone, now);
  const meant = daysIn(when.day, today);
  const [day, otherDay] = meant?.days ?? [];
  if (!meant || !day || retyped(when) === "") return undefined;
  if (otherDay) throw whichDay(text, when, meant);
  const time = clockTimeIn(when.time);
  const at = (minute: number): number => {
    const on = (days: number): number =>
      atMinute(day.plus({ days: days + Math.floor(minute / END_OF_DAY) }), minute % END_OF_DAY);
    // At half past midnight, `tonight at 2` is the night that is under way.
    const isThisNight = minute > END_OF_DAY && minute < END_OF_DAY + SMALL_HOURS_END * 60 && day.equals(today);
    if (isThisNight && meant.orLaterBy !== 7 && on(-1) > now) return on(-1);
    return on(0) > now || !meant.orLaterBy ? on(0) : on(meant.orLaterBy);
  };
  const usual = USUAL_HOURS[when.part ?? "day"].map((hour) => hour * 60);
  const minutes = time ? minutesMeant(time, when.part) : [...usual, ...(when.part === "night" ? [END_OF_DAY] : [])];
  const [first, ...others] = minutes.filter((minute) => at(minute) > now);
  if (first === undefined && !time && day >= today) return undefined;
  if (first === undefined || (time && others.length === 0)) return at(first ?? minutes[0] ?? 0);
  throw whichTime(text, when, [first, ...others]);
}

function whichDay(text: string, when: When, { days, doubt }: DaysMeant): Question {
  const readings = days.map((day) => ({
    label: describeDay(day),
    text: retyped({ ...when, day: day.toFormat("yyyy-MM-dd") }),
  }));
  const choices = readings.map(({ label }) => label);
  return new Question(`${quote(text)} ${doubt}. Do you mean ${listOf(choices, "or")}?`, text, readings);
}

export function whichTime(text: string, when: When, minutes: number[]): Question {
  const times = minutes.map((minute) => (minute === END_OF_DAY ? "midnight" : twelveHour(minute)));
  const readings = times.map((time) => ({ label: time, text: retyped({ ...when, time }) }));
  const message = when.time
    ? `Is ${quote(text)} morning or evening? Say ${times.map((time) => `\`${time}\``).join(" or ")}.`
    : `${quote(text)} needs a time of day too, such as \`${times.at(-2) ?? times[0]}\`. Which do you mean?`;
  return new Question(message, text, readings);
}
