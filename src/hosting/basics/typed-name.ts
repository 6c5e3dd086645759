import { byNearness, listOf } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { Question } from "./question.js";
import { Refused } from "./refused.js";
import { containing, matchName, type Named, namesOf, nearMisses, predecessorsMeant } from "./typed-match.js";
import { quote } from "./typed-text.js";

export type { Named } from "./typed-match.js";
export { quote, shorten } from "./typed-text.js";

export interface Suggestion {
  name: string;
  value: string | number;
}

export interface Care<T> {
  /** Those that would be accepted. They win when a part of a name fits several, and never against a whole name. */
  prefer?: readonly T[];
  /** What follows cannot be taken back, so letters from the middle of a name are not enough. */
  final?: boolean;
}

const LISTED = 8;
const MOST_NEAR_MISSES = 4;

/** The options that `text` could mean. */
export function matches<T>(options: Named<T>[], text: string, prefer?: readonly T[]): Named<T>[] {
  return matchName(options, text, prefer).found;
}

/** The one option that `text` means. Otherwise it asks, or refuses and says what it could have been. */
export function pick<T>(options: Named<T>[], text: string, what: string, { prefer, final }: Care<T> = {}): T {
  const { found, how } = matchName(options, text, prefer);
  const [only, another] = found;
  if (how === "former") throw question(`${successions(found, text)} ${didYouMean(found)}`, text, found);
  if (another) throw question(`${quote(text)} fits more than one ${what}: ${list(found)}. Which one?`, text, found);
  if (only && how === "inner" && final)
    throw question(
      `That cannot be taken back, so I will not guess from ${quote(text)}. ${didYouMean(found)}`,
      text,
      found,
    );
  if (only) return only.value;

  const unknown = `There is no ${what} called ${quote(text)}.`;
  const near = nearMisses(options, text);
  const offered = prefer?.length ? options.filter(({ value }) => prefer.includes(value)) : options;
  const choices = offered.length > 0 && `can choose from: ${list(nearestFirst(offered, text, near))}.`;
  if (near.length === 0 || near.length > MOST_NEAR_MISSES)
    throw new Refused(choices ? `${unknown} You ${choices}` : unknown);
  const others = offered.some((option) => !near.includes(option)) ? ` If not, you ${choices}` : "";
  throw question(`${unknown} ${didYouMean(near)}${others}`, text, near);
}

function question<T>(message: string, typed: string, options: Named<T>[]): Question {
  const readings = options.slice(0, LISTED).map(({ label, token }) => ({ label, text: token }));
  return new Question(message, typed, readings);
}

function didYouMean<T>(options: Named<T>[]): string {
  const names = options.slice(0, LISTED).map(({ label }) => `**${escapeText(label)}**`);
  return `Did you mean ${listOf(names, "or")}?`;
}

function successions<T>(options: Named<T>[], text: string): string {
  const sentences = options.flatMap((option) =>
    predecessorsMeant(option, text).map(
      ({ label }) => `${escapeText(option.label)} has replaced ${escapeText(label)}.`,
    ),
  );
  return sentences.slice(0, LISTED).join(" ");
}

/** A list that is cut short must not leave out what was meant. */
function nearestFirst<T>(options: Named<T>[], text: string, near: Named<T>[]): Named<T>[] {
  if (options.length <= LISTED) return options;
  const ranked = byNearness(text, options, (option) => [...namesOf(option), ...option.label.split(/\s+/)]);
  const close = ranked.flatMap(({ option, isClose }) => (isClose ? [option] : []));
  return [...new Set([...near.filter((option) => options.includes(option)), ...close, ...options])];
}

export function suggest<T>(options: Named<T>[], text: string): Suggestion[] {
  const found = [...new Set([...matches(options, text), ...containing(options, text)])];
  return found.map((option) => ({ name: option.label, value: option.token }));
}

function list<T>(options: Named<T>[]): string {
  const shown = options.slice(0, LISTED).map((option) => escapeText(option.label));
  return shown.join(", ") + (options.length > LISTED ? ` and ${options.length - LISTED} more` : "");
}
