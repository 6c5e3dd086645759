import { escapeText } from "../../wording/index.js";

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  // Dropping a lone lead surrogate keeps an emoji from being cut in half.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Echoes what somebody typed, safely. */
export function quote(text: string): string {
  return `“${escapeText(shorten(text.trim().replace(/\s+/g, " "), 60))}”`;
}

/** No day, time or length of time needs more characters than this. */
export const LONGEST_TIME = 120;

/** In lower case, with single spaces, and with a phone's quotation marks and dashes as a keyboard's. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replaceAll("’", "'")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ");
}
