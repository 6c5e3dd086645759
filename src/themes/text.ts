import { distance as editDistance } from "fastest-levenshtein";

/** One command may hold dozens of typed names against thousands of a theme's, so short texts are folded once. */
const REMEMBERED = { texts: 20_000, length: 100 };
const folded = new Map<string, string>();

/** The most pairs of letters that one search for a near name compares. */
const LETTER_PAIRS = 4_000_000;

/** Case, accents, spaces and punctuation ignored; letters of every script kept. */
export function fold(text: string): string {
  const known = folded.get(text);
  if (known !== undefined) return known;
  const result = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\p{L}\p{N}\p{M}]/gu, "")
    .normalize("NFC");
  if (folded.size >= REMEMBERED.texts) folded.clear();
  if (text.length <= REMEMBERED.length) folded.set(text, result);
  return result;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], word: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A sentence that points from a mistyped word to the nearest option, or lists the options if none is near. */
export function suggestion(typed: string, options: readonly string[], mostListed = 12): string {
  const [nearest] = byNearness(typed, options, (option) => [option]);
  if (!nearest) return "There are none to choose from.";
  if (nearest.isClose) return `Did you mean "${nearest.option}"?`;
  return options.length <= mostListed ? `Expected ${listOf(options, "or")}.` : `The nearest is "${nearest.option}".`;
}

/**
 * The options, with the one whose name is nearest to what was typed first. A close one is within a slip of it. Among
 * thousands of names, only their beginnings are compared.
 */
export function byNearness<T>(
  typed: string,
  options: readonly T[],
  namesOf: (option: T) => string[],
): { option: T; isClose: boolean }[] {
  const names = options.map(namesOf);
  const letters = Math.floor(Math.sqrt(LETTER_PAIRS / names.reduce((count, { length }) => count + length, 1)));
  const word = fold(typed).slice(0, Math.min(60, letters));
  const distanceTo = (name: string): number => editDistance(word, fold(name).slice(0, letters));
  return options
    .map((option, at) => ({ option, distance: Math.min(...(names[at] ?? []).map(distanceTo)) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ option, distance }) => ({ option, isClose: distance <= Math.max(2, word.length / 3) }));
}
