import anyAscii from "any-ascii";
import { fold } from "../../themes/index.js";

// These are for people's typing only. Ids are made with `fold`, which therefore never changes.

/** Joiners, fillers and the empty Braille cell, which show as nothing. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\p{Cc}]/gu;
/** Letters in boxes and circles, which Unicode counts as symbols. */
const BOXED = /[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}]/gu;
const SPECIAL_LATIN = /(?![a-z])\p{Script=Latin}/gu;
const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
/** Each Latin letter, with what passes for it in one case or the other. */
const PASSES_FOR = new Map(
  "aаα bвβ cс dԁ eеε hнη jј kкκ li1іιӏ mмμ nν o0оο pрρ sѕ tтτ xхχ yуυ zζ"
    .split(" ")
    .flatMap(([letter = "", ...others]) => others.map((other) => [other, letter] as const)),
);
const PASSES = new RegExp(`[${[...PASSES_FOR.keys()].join("")}]`, "g");

export function isInvisible(text: string): boolean {
  return /^[\s\p{M}]*$/u.test(text.replace(INVISIBLE, ""));
}

/** As `fold`, and with `ø`, `ł`, `ß` and small capitals as the letters of an English keyboard. Other scripts stay. */
export function plainLetters(text: string): string {
  if (/^[ -~]*$/.test(text)) return fold(text);
  return fold(fold(text.replace(INVISIBLE, "").replace(BOXED, anyAscii)).replace(SPECIAL_LATIN, anyAscii));
}

/** The ways in which a name may be typed: `Søren` as `soren` or `soeren`, and `Иван` as `ivan`. */
export function spellingsOf(name: string): string[] {
  if (/^[ -~]*$/.test(name)) return [fold(name)];
  const plain = plainLetters(name);
  const spelledOut = name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[äöüøå]/g, (letter) => SPELLED_OUT[letter] ?? letter);
  return [...new Set([fold(name), plain, plainLetters(spelledOut), fold(anyAscii(plain))])];
}

/** The same for two names that a reader could take for each other, such as `Bill`, `BiII` and a Cyrillic `Вill`. */
export function appearanceOf(name: string): string {
  const letters = plainLetters(name).replace(PASSES, (letter) => PASSES_FOR.get(letter) ?? letter);
  return letters || name.replace(INVISIBLE, "").trim();
}

/** `xX_TheGreyHeron99` has the words `x`, `X`, `The`, `Grey`, `Heron` and `99`. */
export function wordsOf(name: string): string[] {
  return name
    .normalize("NFKC")
    .split(/[\s\p{P}\p{Sm}\p{Extended_Pictographic}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/u)
    .filter((word) => plainLetters(word) !== "");
}
