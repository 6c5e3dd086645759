import type { OrderKind } from "../../engine/index.js";
import { ORDER_OPTIONS, type TypedOrder } from "../play/index.js";

/** A message that may be an order, less its politeness. */
export interface WrittenOrder {
  /** Such as "protect ann", or just "ann". */
  words: string;
  /** Those that were written out, as in `/act ability:protect`. */
  options: TypedOrder & { game?: string };
  /** It began with `/act`. */
  isCommand: boolean;
  /** It was put as a question or a wish, so it needs confirming. */
  isHedged: boolean;
}

/** What players call an ability of each kind, whatever its name in the theme. */
export const VERBS: Partial<Record<OrderKind, string[]>> = {
  killing: ["kill", "nk", "nightkill", "shoot", "murder", "attack", "stab", "vig", "eliminate"],
  protective: ["protect", "save", "heal", "doc", "guard", "shield"],
  investigative: ["investigate", "check", "inspect", "cop", "scan", "invest"],
  blocking: ["block", "roleblock", "rb"],
};

const COMMAND =
  /^(?:[/!.\\] ?(?:act|action|order|target)|act|(?:action|night action|order|target)(?= ?:))(?![\p{L}\p{N}])[\s:]*/iu;
const POLITE = /^(?:(?:hi|hey|hello|ok|okay|actually|please|pls|tonight|n\d+|night \d+)\b[\s,:!.]*)+/i;
const INTENT =
  /^(?:(?:i|we)(?:['’]?ll| will| shall|['’]?m going to| am going to|['’]?re going to| want to| wanna|['’]?d like to| would like to| choose to)?|let['’]?s)\s+/i;
const HEDGE = /^(?:(?:can|could|may|should|shall) (?:i|we|you)|maybe|perhaps|i think|i guess|what if)\s+/i;
const CLOSING = /(?:[\s,]+(?:please|pls|plz|tonight|thanks|thank you|thx|ty|instead))*[\s.!?]*$/i;
/** A team's chat may go by DM, where this is a proposal to the others. */
const PROPOSAL = /^(?:we|let['’]?s)\b/i;
const NEGATION = /\b(?:not|never|dont|wont|cant|didnt)\b|n['’]t\b/i;
const LONGEST_WORDS = 300;

/** Takes off what a phone or a forum habit puts around a whole message. */
export function bare(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/\*\*|\[\/?b\]/gi, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[`*_"“]{1,3}(.*?)[`*_"”]{1,3}$/, "$1")
    .trim();
}

/** Splits `bob carrier:ann` into what comes before any option's name, and the options. */
export function splitOptions(text: string, names: readonly string[]): [string, Record<string, string>] {
  if (names.length === 0) return [text.trim(), {}];
  const [first = "", ...parts] = text.split(new RegExp(`(?:^|\\s)(${names.join("|")})\\s*:`, "i"));
  const options: Record<string, string> = {};
  for (let at = 0; at < parts.length; at += 2) {
    const [name, value] = [parts[at]?.toLowerCase() ?? "", parts[at + 1]?.trim()];
    if (value) options[name] = value;
  }
  return [first.trim(), options];
}

/** Undefined for what cannot be an order, whoever is playing. */
export function readOrder(message: string): WrittenOrder | undefined {
  const text = bare(message);
  const isCommand = COMMAND.test(text);
  const [start, options] = splitOptions(text.replace(COMMAND, ""), [...ORDER_OPTIONS, "game"]);
  if (start === "" && !isCommand && !options.ability) return undefined;
  if (start.length > LONGEST_WORDS || (!isCommand && NEGATION.test(start))) return undefined;
  const asked = start.replace(POLITE, "");
  const words = asked.replace(HEDGE, "").replace(POLITE, "").replace(INTENT, "").replace(CLOSING, "");
  return {
    words: words || start,
    options,
    isCommand,
    isHedged: HEDGE.test(asked) || PROPOSAL.test(asked) || start.includes("?"),
  };
}
