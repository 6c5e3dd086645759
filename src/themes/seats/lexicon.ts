import type { Modifier, Role, Team, Theme } from "../schema/theme.js";
import { fold } from "../text.js";

/** What a run of typed words can mean. */
export interface Meaning {
  role?: Role;
  team?: Team;
  modifier?: Modifier;
}

export interface Lexicon {
  /** By folded spelling. In a modifier's, # stands for its number. */
  meanings: Map<string, Meaning>;
  longest: number;
}

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** The n in `n-shot`, or the N in "Night-N". */
export const NUMBER_SLOT = /(?<![\p{L}\p{N}])n(?![\p{L}\p{N}])/iu;

const lexicons = new WeakMap<Theme, Lexicon>();

/** A name made only of signs is its own key. */
export function keyOf(spelling: string): string {
  return fold(spelling) || spelling.trim();
}

/** An id beats another entry's name, and a name beats an alias, so an inherited alias never hides a theme's own role. */
export function lexiconOf(theme: Theme): Lexicon {
  const known = lexicons.get(theme);
  if (known) return known;
  const meanings = new Map<string, Meaning>();
  const enter = <Kind extends keyof Meaning>(kind: Kind, entries: NonNullable<Meaning[Kind]>[]): void => {
    const spellings = [
      ...entries.map((entry) => [entry.id, entry] as const),
      ...entries.map((entry) => [entry.name, entry] as const),
      ...entries.flatMap((entry) => (entry.aliases ?? []).map((alias) => [alias, entry] as const)),
    ];
    for (const [spelling, entry] of spellings) {
      const numbered = kind === "modifier" && NUMBER_SLOT.test(entry.id);
      const key = numbered ? spelling.split(NUMBER_SLOT).map(fold).join("#") : keyOf(spelling);
      meanings.set(key, { [kind]: entry, ...meanings.get(key) });
    }
  };
  enter("role", theme.roles);
  enter("team", theme.teams);
  enter("modifier", theme.modifiers ?? []);
  const lexicon = { meanings, longest: Math.max(...[...meanings.keys()].map(({ length }) => length)) };
  lexicons.set(theme, lexicon);
  return lexicon;
}

export function meaningOf(theme: Theme, text: string): Meaning {
  return lexiconOf(theme).meanings.get(keyOf(text)) ?? {};
}

export function numberOf(word: string): number | undefined {
  return /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(fold(word)) + 1 || undefined;
}

/** The meaning of the longest run of words at the start of `words`. */
export function longestMatch(
  theme: Theme,
  words: readonly string[],
): (Meaning & { length: number; number?: number }) | undefined {
  const { meanings, longest } = lexiconOf(theme);
  let found: ReturnType<typeof longestMatch>;
  let [plain, numbered] = ["", ""];
  let number: number | undefined;
  for (const [index, word] of words.entries()) {
    const counts = number === undefined && numberOf(word) !== undefined;
    if (counts) number = numberOf(word);
    plain += fold(word);
    numbered += counts ? "#" : fold(word);
    if (Math.min(plain.length, numbered.length) > longest) break;
    const [meaning, withNumber] = [meanings.get(plain), number === undefined ? undefined : meanings.get(numbered)];
    if (meaning) found = { ...meaning, length: index + 1 };
    else if (withNumber) found = { ...withNumber, number, length: index + 1 };
  }
  return found;
}

/** By its id, its name or an alias. */
export function roleCalled(theme: Theme, typed: string): Role | undefined {
  return meaningOf(theme, typed).role;
}

/** The modifier that this text names, where no role has that name: `2-shot` for "two shot", `n-shot` for "X-Shot". */
export function modifierCalled(theme: Theme, text: string): string | undefined {
  const words = text.match(/\p{N}+|[\p{L}\p{M}]+/gu) ?? [];
  const counted = words.map((word) => (/^[nx]$/i.test(word) ? "1" : word));
  const match = longestMatch(theme, counted);
  if (!match?.modifier || match.role || match.length < words.length) return undefined;
  const isNumbered = match.number !== undefined && match.number >= 1 && counted.every((word, at) => word === words[at]);
  return isNumbered ? match.modifier.id.replace(NUMBER_SLOT, String(match.number)) : match.modifier.id;
}
