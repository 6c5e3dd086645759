import { distance } from "fastest-levenshtein";
import { fold } from "../../themes/index.js";
import { plainLetters, spellingsOf, wordsOf } from "./typed-letters.js";
import { shorten } from "./typed-text.js";

/** Something that a person can pick by typing. */
export interface Named<T> {
  value: T;
  /** As shown in suggestions; plain text. */
  label: string;
  /** What a suggestion submits. */
  token: string;
  /** Other names that it answers to. */
  aliases?: string[];
  /** People choose their own names, so any part of one finds them. */
  person?: {
    /** Names that are theirs only if they could be nobody else's, such as earlier nicknames. */
    lesserNames: string[];
    /** Those who had the seat before. */
    predecessors: Predecessor[];
  };
}

export interface Predecessor {
  label: string;
  token: string;
  names: string[];
}

export interface Match<T> {
  found: Named<T>[];
  /** By a whole name, its beginning or words, letters inside it, or the name of a seat's former holder. */
  how: "whole" | "part" | "inner" | "former" | "none";
}

/** Discord's limit. Its client sometimes sends a suggestion's label, cut to this, in place of its value. */
const SUGGESTION_LENGTH = 100;
const LONGEST_TYPED = 300;
const LONGEST_MISSPELT = 60;

/** How typed words can stand to one name. */
class Typed {
  readonly text: string;
  readonly folded: string;
  readonly plain: string;

  constructor(typed: string) {
    this.text = typed
      .trim()
      .slice(0, LONGEST_TYPED)
      .replace(/^(?:<@!(\d+)>|@?(\d{17,20}))$/, "<@$1$2>");
    // The digits of a mention are no part of anyone's name.
    const letters = /^<@\d+>$/.test(this.text) ? "" : this.text;
    this.folded = fold(letters);
    this.plain = plainLetters(letters);
  }

  readonly isExactly = (name: string): boolean => (this.folded ? fold(name) === this.folded : name === this.text);
  readonly isWhole = (name: string): boolean => this.isExactly(name) || this.spelt(name, (it, typed) => it === typed);
  readonly beginsExactly = (name: string): boolean => this.folded !== "" && fold(name).startsWith(this.folded);
  readonly begins = (name: string): boolean => this.spelt(name, (it, typed) => it.startsWith(typed));
  readonly isWordOf = (name: string): boolean => name.split(/\s+/).some((word) => this.spelt(word, Object.is));
  readonly isPartOf = (name: string): boolean => this.begins(name) || this.isWordOf(name) || this.isRunOfWords(name);

  /** Two letters are inside too many names to mean one, except in scripts where a letter is a syllable. */
  readonly isInside = (name: string): boolean => {
    if (this.plain === "") return /\p{Extended_Pictographic}/u.test(this.text) && name.includes(this.text);
    const isTelling = this.plain.length >= 3 || /[\p{Script=Han}\p{Script=Hangul}\u3040-\u30ff]/u.test(this.plain);
    return isTelling ? this.spelt(name, (it, typed) => it.includes(typed)) : wordsOf(name).some(this.begins);
  };

  private isRunOfWords(name: string): boolean {
    if (!this.spelt(name, (it, typed) => it.includes(typed))) return false;
    const words = wordsOf(name);
    return words.some((_, from) =>
      words.slice(from).some((_, more) => this.isWhole(words.slice(from, from + more + 1).join(""))),
    );
  }

  private spelt(name: string, test: (spelling: string, typed: string) => boolean): boolean {
    return this.plain !== "" && spellingsOf(name).some((spelling) => test(spelling, this.plain));
  }
}

export function namesOf<T>(option: Named<T>): string[] {
  return [option.label, ...(option.aliases ?? [])];
}

/** The closest kind of match wins. Where only a part was typed and it fits several, those to `prefer` win. */
export function matchName<T>(options: Named<T>[], text: string, prefer: readonly T[] = []): Match<T> {
  const typed = new Typed(text);
  const first = (...tests: ((option: Named<T>) => boolean)[]): Named<T>[] =>
    tests.reduce<Named<T>[]>((found, test) => (found.length > 0 ? found : options.filter(test)), []);
  const preferred = (found: Named<T>[]): Named<T>[] =>
    found.some(({ value }) => prefer.includes(value)) ? found.filter(({ value }) => prefer.includes(value)) : found;
  const lesser = (option: Named<T>): string[] => option.person?.lesserNames ?? [];
  const former = (option: Named<T>): string[] => option.person?.predecessors.flatMap(({ names }) => names) ?? [];

  const whole = first(
    (it) => it.token === typed.text || it.token === text.trim(),
    (it) => it.label === typed.text || shorten(it.label, SUGGESTION_LENGTH) === typed.text,
    (it) => namesOf(it).some(typed.isExactly),
    (it) => namesOf(it).some(typed.isWhole),
  );
  if (whole.length > 0) return { found: whole, how: "whole" };

  const isLesserName = (it: Named<T>): boolean => lesser(it).some(typed.isWhole);
  const isFormerName = (it: Named<T>): boolean =>
    former(it).some(typed.isWhole) || (it.person?.predecessors.some(({ token }) => token === typed.text) ?? false);
  if (options.some(isFormerName))
    return { found: options.filter((it) => isFormerName(it) || isLesserName(it)), how: "former" };
  // A nickname that was held for a minute must not capture what everyone types for somebody else.
  if (options.some(isLesserName))
    return { found: options.filter((it) => isLesserName(it) || namesOf(it).some(typed.isPartOf)), how: "whole" };

  const parts = preferred(
    first(
      (it) =>
        it.person ? [...namesOf(it), ...former(it)].some(typed.isPartOf) : namesOf(it).some(typed.beginsExactly),
      (it) => typed.isWordOf(it.label),
      (it) => namesOf(it).some(typed.begins),
    ),
  );
  const inner = (): Named<T>[] =>
    preferred(first((it) => !!it.person && [...namesOf(it), ...lesser(it), ...former(it)].some(typed.isInside)));
  const found = parts.length > 0 ? parts : inner();
  const fits = parts.length > 0 ? typed.isPartOf : typed.isInside;
  if (found.length === 0) return { found, how: "none" };
  if (found.some((it) => former(it).some(fits) && !namesOf(it).some(fits))) return { found, how: "former" };
  return { found, how: parts.length > 0 ? "part" : "inner" };
}

/** The former holders of this seat whom the words could mean. */
export function predecessorsMeant<T>({ person }: Named<T>, text: string): Predecessor[] {
  const typed = new Typed(text);
  const fits = (name: string): boolean => typed.isWhole(name) || typed.isPartOf(name) || typed.isInside(name);
  return person?.predecessors.filter(({ token, names }) => token === typed.text || names.some(fits)) ?? [];
}

/** The options that have the words anywhere in a name. */
export function containing<T>(options: Named<T>[], text: string): Named<T>[] {
  const typed = plainLetters(text);
  const holds = (name: string): boolean => spellingsOf(name).some((spelling) => spelling.includes(typed));
  return options.filter((option) => [...namesOf(option), ...(option.person?.lesserNames ?? [])].some(holds));
}

/** The options that are fewest slips away, of a name or one of its words, or else those that contain the words. */
export function nearMisses<T>(options: Named<T>[], text: string): Named<T>[] {
  const { plain } = new Typed(text);
  if (plain.length < 3 || plain.length > LONGEST_MISSPELT) return [];
  const allowed = plain.length < 6 ? 1 : plain.length < 11 ? 2 : 3;
  const slips = options.map((option) => {
    const words = [...option.label.split(/[\s_]+/), ...(option.person ? wordsOf(option.label) : [])];
    const names = [...namesOf(option), ...(option.person?.lesserNames ?? []), ...words];
    const spellings = names.flatMap(spellingsOf).filter(({ length }) => Math.abs(length - plain.length) <= allowed);
    return Math.min(...spellings.map((spelling) => slipsBetween(plain, spelling)));
  });
  const fewest = slips.reduce((least, count) => Math.min(least, count), allowed);
  const near = options.filter((_, at) => slips[at] === fewest);
  return near.length > 0 ? near : containing(options, text);
}

/** Two neighbours in the wrong order are one slip of the thumb, though they are two edits. */
function slipsBetween(typed: string, name: string): number {
  const edits = distance(typed, name);
  if (edits !== 2) return edits;
  const at = typed.split("").findIndex((letter, place) => letter !== name[place]);
  return `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}` === name ? 1 : edits;
}
