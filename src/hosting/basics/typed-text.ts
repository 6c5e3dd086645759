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
