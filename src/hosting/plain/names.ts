import { fold } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { matchName, type Named, pick, Question, quote, Refused } from "../basics/index.js";

/** What the words at a name's place in a sentence could mean. */
export interface NameReading<T> {
  found: Named<T>[];
  /** A `guess` is never acted on. It is also what several readings are. */
  how: "whole" | "part" | "guess";
}

const LONGEST_NAME = 100;
const MOST_WORDS = 5;
/** Shorter words are the beginning of too many names. */
const SHORTEST_PART = 3;
const ASIDE = /[,;.!?(—–]|\s-\s|\s(?:because|bc|cause|since|for|as|please|pls|tonight|today|again|now|lol)\b/gi;
const DOUBT = /^\W*(?:if|unless|or|and|maybe|not|no|jk)\b|^\s*\?/i;

/** Reads text that should be a name and nothing else. */
export function readName<T>(options: Named<T>[], text: string, legal?: T[]): NameReading<T> {
  const typed = text.trim().replace(/^<@!/, "<@");
  if (typed === "" || typed.length > LONGEST_NAME) return { found: [], how: "guess" };
  const { found, how } = matchName(options, typed, legal);
  if (how === "whole") return { found, how: found.length === 1 ? "whole" : "guess" };
  const isPart = how === "part" && found.length === 1 && fold(typed).length >= SHORTEST_PART;
  return { found, how: isPart ? "part" : "guess" };
}

/** Reads a name that may have more words after it, such as a reason. A slip of the finger gives a guess. */
export function readLeadingName<T>(options: Named<T>[], text: string, legal?: T[]): NameReading<T> {
  const start = text.slice(0, 2 * LONGEST_NAME);
  const cuts = [
    start.length,
    ...[...start.matchAll(ASIDE)]
      .map(({ index }) => index)
      .slice(0, MOST_WORDS)
      .reverse(),
  ];
  for (const cut of cuts) {
    const reading = readName(options, start.slice(0, cut), legal);
    if (reading.found.length === 0) continue;
    const aside = start.slice(cut);
    const other = readName(options, aside.replace(/^\W*(?:(?:or|and)\b)?/i, ""));
    // In "Mr. Rogers", the first word may be a part of one name and the second of another.
    const isRival = reading.how === "part" && other.how === "part" && other.found[0] !== reading.found[0];
    if (other.how === "whole" || isRival)
      return { found: [...new Set([...reading.found, ...other.found])], how: "guess" };
    return DOUBT.test(aside) ? { ...reading, how: "guess" } : reading;
  }
  const words = start.split(/\s+/).slice(0, MOST_WORDS);
  const named = words.flatMap((_, at) => {
    const readings = [words.slice(0, at + 1).join(" "), words[at] ?? ""].map((it) => readName(options, it));
    return readings.flatMap(({ found, how }) => (how === "whole" ? found : []));
  });
  const found = named.length > 0 ? [...new Set(named)] : nearMisses(options, start.slice(0, cuts.at(-1)));
  return { found, how: "guess" };
}

/** The words that may be the name, without the reason or the marks that follow it. */
export function namesIn(text: string): string[] {
  const start = text.slice(0, LONGEST_NAME).replace(/^@/, "");
  const [name = ""] = start.split(ASIDE);
  return [...new Set([name, start].map((it) => it.replace(/[\s_.!]+$/, "")))].filter(Boolean);
}

/** Whether a word in talk is long enough to be taken for the name that it fits. */
export function isTelling<T>(text: string, { found, how }: NameReading<T>): boolean {
  return found.length > 0 && (how === "whole" || fold(text).length >= SHORTEST_PART);
}

export function nearMisses<T>(options: Named<T>[], text: string): Named<T>[] {
  if (text.length > LONGEST_NAME) return [];
  try {
    const value = pick(options, text, "name");
    return options.filter((option) => option.value === value);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const tokens = error instanceof Question ? error.readings.map((reading) => reading.text) : [];
    return options.filter(({ token }) => tokens.includes(token));
  }
}

/** Says so, if the text names someone who has been replaced. */
export function succession<T>(options: Named<T>[], text: string): string | undefined {
  const { found, how } = matchName(options, text);
  const [only, another] = found;
  return how === "former" && only && !another ? `${escapeText(only.label)} has replaced ${quote(text)}.` : undefined;
}
