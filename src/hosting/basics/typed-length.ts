import { Question } from "./question.js";
import { Refused } from "./refused.js";
import { LONGEST_TIME, quote, tidy } from "./typed-text.js";

const LONGEST_PHASE_MINUTES = 14 * 1440;
const UNITS: [RegExp, number][] = [
  [/^(w|wks?|weeks?)$/, 10_080],
  [/^(d|days?)$/, 1440],
  [/^(h|hrs?|hours?)$/, 60],
  [/^(m|mins?|minutes?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1 / 60],
];
const AMOUNT = /(\d+(?:[.,]\d{1,2})?)\s*([a-z]+)(?:\s*,|\s+and\b)?\s*/g;
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Minutes in `1d12h`, `36 hours`, `1.5 days`, `half an hour` and the like. */
export function minutesIn(text: string): number | undefined {
  if (text.trim().length > LONGEST_TIME) return undefined;
  const typed = tidy(text)
    .replace(/^half an? /, "0.5 ")
    .replace(/^an? /, "1 ")
    .replace(/[a-z]+(?= )/g, (word) => String(NUMBERS.indexOf(word) + 1 || word))
    .replace(/^(\d+) ([a-z]+) and a half$/, "$1.5 $2")
    .replace(/^(\d+ ?h) ?(\d\d)$/, "$1$2m");
  if (typed === "" || typed.length > LONGEST_TIME) return undefined;
  let minutes = 0;
  const leftOver = typed.replace(AMOUNT, (whole: string, amount: string, unit: string) => {
    const size = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
    if (size === undefined) return whole;
    minutes += Number(amount.replace(",", ".")) * size;
    return "";
  });
  return leftOver === "" ? minutes : undefined;
}

export function parseMinutes(text: string): number {
  const typed = tidy(text);
  if (/^\d{1,6}$/.test(typed)) {
    const readings = ["days", "hours", "minutes"].map((unit) => ({
      label: `${typed} ${typed === "1" ? unit.slice(0, -1) : unit}`,
      text: `${typed}${unit[0]}`,
    }));
    throw new Question(`${quote(text)} needs a unit: \`${typed}d\`, \`${typed}h\` or \`${typed}m\`?`, text, readings);
  }
  const minutes = minutesIn(text);
  if (minutes === undefined)
    throw new Refused(`${quote(text)} is not a length of time. Try \`24h\`, \`1d12h\` or \`10 minutes\`.`);
  return minutes;
}

export function parsePhaseMinutes(text: string): number {
  const minutes = parseMinutes(text);
  if (minutes < 1 || minutes > LONGEST_PHASE_MINUTES) {
    throw new Refused(`${quote(text)} is out of range: it must be from one minute to two weeks.`);
  }
  return Math.round(minutes);
}
