import type { DateTime } from "luxon";
import { clockTimeIn, type PartOfDay } from "./typed-clock.js";
import { daysIn } from "./typed-day.js";
import { tidy } from "./typed-text.js";
import { zonesMeant } from "./typed-zone.js";

/** Typed words, sorted into what they say. Any of them may be missing. */
export interface When {
  day: string;
  part?: PartOfDay;
  time: string;
  zone: string;
}

const FILLERS =
  /(?<= )(at|on|starting|daily|every day|until|till?|by|from|this|the|of|around|about|sharp|o'?clock|@|-)(?= )/g;
const PART = / (?:in +)?(morning|afternoon|evening|night)(?= )/;
const LONGEST_CLOCK_TIME_WORDS = 3;
const MOST_WORDS = 12;

/** Words that sort into the same again. */
export function retyped({ day, part, time, zone }: When): string {
  return [day, part, time, zone].filter(Boolean).join(" ");
}

/** The day may come before or after the time, and a zone straight after the time or last. Every word must be used. */
export function sortWords(text: string, today: DateTime): When | undefined {
  const { words, part } = wordsOf(text);
  if (words.length > MOST_WORDS) return undefined;
  const whole = words.join(" ");
  // `5.10` by itself is a time.
  if (!/(^| )\d\d?\.\d\d$/.test(whole) && daysIn(whole, today)) return { day: whole, part, time: "", zone: "" };
  const ways = waysToSort(words).filter(({ day }) => daysIn(day, today));
  // The lists of zones are asked only if they must be.
  const found = ways.find(({ zone }) => zone === "") ?? ways.find(({ zone }) => zonesMeant(zone).length > 0);
  return found && { ...found, part };
}

function wordsOf(text: string): { words: string[]; part?: PartOfDay } {
  const typed = tidy(text)
    .replace(/^(\d{4}-\d\d-\d\d)t(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?/, "$1 $2 ")
    .replace(/(?<=\d:\d\d):00\b/, "")
    .replace(/(utc|gmt) ?([+-]) ?/, "$1$2")
    .replace(/(\d[ap]m|\d:\d\d)(?=\+|(?![ap]m)[a-z]{3,})/, "$1 ")
    .replace(/[,()!?]|\.$/g, " ")
    .replace(/@(?=\d)/, "")
    .replace(/\b(tonight|tonite)\b/, "today night")
    .replace(/\bthis (?=morning|afternoon|evening)/, "today ");
  const plain = ` ${typed} `.replace(FILLERS, "");
  const part = PART.exec(plain)?.[1] as PartOfDay | undefined;
  return { words: plain.replace(PART, "").split(" ").filter(Boolean), part };
}

/** Later times come first: in `8 jan 20`, the 8 is the day's. */
function waysToSort(words: string[]): When[] {
  const ways: When[] = [];
  const span = (from: number, to?: number): string => words.slice(from, to).join(" ");
  const join = (...parts: string[]): string => parts.filter(Boolean).join(" ");
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - LONGEST_CLOCK_TIME_WORDS); start < end; start++) {
      const [before, time] = [span(0, start), span(start, end)];
      if (!clockTimeIn(time)) continue;
      for (let cut = end; cut <= words.length; cut++) {
        ways.push({ day: join(before, span(end, cut)), time, zone: span(cut) });
        ways.push({ day: join(before, span(cut)), time, zone: span(end, cut) });
      }
    }
  }
  return ways;
}
