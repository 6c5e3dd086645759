import { byNearness, fold } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { Refused } from "./refused.js";

/** Something that a person can pick by typing. */
export interface Named<T> {
  value: T;
  /** As shown in suggestions; plain text. */
  label: string;
  /** What a suggestion submits. */
  token: string;
  /** Other names that it answers to. */
  aliases?: string[];
}

export interface Suggestion {
  name: string;
  value: string | number;
}

const LISTED = 8;
/** Discord's limit. Its client sometimes sends a suggestion's label, cut to this, in place of its value. */
const SUGGESTION_LENGTH = 100;

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  // Dropping a lone lead surrogate keeps an emoji from being cut in half.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Echoes what somebody typed, safely. */
export function quote(text: string): string {
  return `“${escapeText(shorten(text.trim().replace(/\s+/g, " "), 60))}”`;
}

/** The closest kind of match wins: a suggestion's token, the very name, the name folded, then its beginning. */
export function matches<T>(options: Named<T>[], text: string): Named<T>[] {
  const typed = text.trim();
  const folded = fold(typed);
  const tests: ((option: Named<T>) => boolean)[] = [
    (option) => option.token === typed,
    (option) => option.label === typed || shorten(option.label, SUGGESTION_LENGTH) === typed,
    (option) => namesOf(option).some((name) => (folded ? fold(name) === folded : name === typed)),
    (option) => folded !== "" && namesOf(option).some((name) => fold(name).startsWith(folded)),
    (option) => folded !== "" && option.label.split(/\s+/).some((word) => fold(word) === folded),
  ];
  for (const test of tests) {
    const found = options.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}

/** The one option that `text` means, or a refusal that says what it could have been. */
export function pick<T>(options: Named<T>[], text: string, what: string): T {
  const found = matches(options, text);
  if (found[0] && found.length === 1) return found[0].value;
  if (found.length > 1) throw new Refused(`${quote(text)} fits more than one ${what}: ${list(found)}. Which one?`);
  throw new Refused(`There is no ${what} called ${quote(text)}.${hint(options, text)}`);
}

function hint<T>(options: Named<T>[], text: string): string {
  if (options.length === 0) return "";
  if (options.length <= LISTED) return ` You can choose from: ${list(options)}.`;
  // A list that is cut short must not leave out what was meant.
  const ranked = byNearness(text, options, (option) => [...namesOf(option), ...option.label.split(/\s+/)]);
  const close = ranked.flatMap(({ option, isClose }) => (isClose ? [option] : []));
  return ` You can choose from: ${list([...new Set([...close, ...options])])}.`;
}

function namesOf<T>(option: Named<T>): string[] {
  return [option.label, ...(option.aliases ?? [])];
}

export function suggest<T>(options: Named<T>[], text: string): Suggestion[] {
  const typed = fold(text);
  const best = matches(options, text);
  const containing = options.filter((option) => namesOf(option).some((name) => fold(name).includes(typed)));
  return [...new Set([...best, ...containing])].map((option) => ({ name: option.label, value: option.token }));
}

function list<T>(options: Named<T>[]): string {
  const shown = options.slice(0, LISTED).map((option) => escapeText(option.label));
  return shown.join(", ") + (options.length > LISTED ? ` and ${options.length - LISTED} more` : "");
}
