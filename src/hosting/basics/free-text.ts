import { escapeText } from "../../wording/index.js";
import { Refused } from "./refused.js";

const MOST_LINES = 30;

/** Tidies what someone wrote. A command's option has one line, so `\n` in it starts another. */
export function readFreeText(typed: string, limit: number): string {
  const text = typed
    .replaceAll("\\n", "\n")
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
  if (text === "") throw new Refused("There are no words in that, so I did nothing.");
  if (text.length > limit) throw new Refused(`That has ${text.length} characters, and the limit is ${limit}.`);
  const lines = text.split("\n");
  return [...lines.slice(0, MOST_LINES - 1), lines.slice(MOST_LINES - 1).join(" ")].join("\n").trimEnd();
}

/** Sets a person's words apart, so that they cannot pass for the bot's. */
export function blockQuote(text: string): string {
  return escapeText(text).replace(/^/gm, "> ");
}
