import { counted, fold, listOf } from "../themes/index.js";
import { Refused } from "./refused.js";
import { describeMinutes } from "./schedule.js";
import { quote } from "./typed-name.js";
import { parsePhaseMinutes } from "./typed-time.js";

/** Rules about people, which the engine knows nothing of. Among the numbers, 0 is "off". */
export interface HouseRules {
  edits: "tell-hosts" | "notice" | "strikes";
  strikeLimit: number;
  prods: boolean;
  minPosts: number;
  maxPosts: number;
  offTopic: boolean;
  idleCycles: number;
  /** Minutes for which a result waits for a host. */
  review: number;
}

export const DEFAULT_HOUSE_RULES: HouseRules = {
  edits: "tell-hosts",
  strikeLimit: 3,
  prods: true,
  minPosts: 0,
  maxPosts: 0,
  offTopic: false,
  idleCycles: 3,
  review: 0,
};

interface HouseRule {
  key: keyof HouseRules;
  about: string;
  /** For a number or a length of time, suggestions. */
  values: { value: string; about: string }[];
}

function rule(key: keyof HouseRules, about: string, values: [value: string, about: string][]): HouseRule {
  return { key, about, values: values.map(([value, meaning]) => ({ value, about: meaning })) };
}

function amounts(numbers: number[], unit: string, after = ""): [string, string][] {
  return numbers.map((number) => [String(number), `${counted(number, unit)}${after}`]);
}

export const HOUSE_RULES: HouseRule[] = [
  rule("edits", "What editing a post leads to", [
    ["tell-hosts", "The hosts are told"],
    ["notice", "A public notice"],
    ["strikes", "A public strike; enough of them remove the player"],
  ]),
  rule("strikeLimit", "How many strikes remove a player", amounts([1, 2, 3, 5], "strike")),
  rule("prods", "Whether quiet players are prodded", [
    ["on", "A DM, and later a flag for the hosts"],
    ["off", "Only when a host asks"],
  ]),
  rule("minPosts", "The fewest posts a day", [["off", "No minimum"], ...amounts([1, 3, 5, 10], "post", " a day")]),
  rule("maxPosts", "The most posts a day", [["off", "No maximum"], ...amounts([25, 50, 100], "post", " a day")]),
  rule("offTopic", "An off-topic channel, open to the dead", [
    ["on", "I make one for the game"],
    ["off", "There is none"],
  ]),
  rule("idleCycles", "Days and nights without input before a pause", [
    ["off", "The game never pauses itself"],
    ...amounts([1, 2, 3, 5], "cycle"),
  ]),
  rule("review", "How long a result waits for a host who is not playing", [
    ["off", "Results are published at once"],
    ["15m", "15 minutes"],
    ["1h", "An hour"],
    ["6h", "6 hours"],
  ]),
];

const OFF = ["off", "no", "false", "none", "never"];
const ON = ["on", "yes", "true"];
const USUAL_REVIEW_MINUTES = 60;
const LARGEST = 1000;

/** The current values, as a host would type them. */
export function houseRuleValues(rules: HouseRules): Record<string, string> {
  const typed = Object.entries(rules).map(([key, value]) => [key, value === true ? "on" : String(value || "off")]);
  return { ...Object.fromEntries(typed), review: rules.review ? describeMinutes(rules.review) : "off" };
}

/** Undefined if `name` is not a house rule. */
export function changeHouseRule(rules: HouseRules, name: string, typed: string): HouseRules | undefined {
  const found = HOUSE_RULES.find(({ key }) => fold(key) === fold(name));
  if (!found) return undefined;
  const changed: HouseRules = { ...rules, [found.key]: readValue(found, typed) };
  if (changed.maxPosts > 0 && changed.minPosts > changed.maxPosts) {
    throw new Refused(`minPosts (${changed.minPosts}) cannot be more than maxPosts (${changed.maxPosts}).`);
  }
  return changed;
}

function readValue({ key, values }: HouseRule, typed: string): string | number | boolean {
  const word = fold(typed);
  const wrong = (takes: string): Refused => new Refused(`${key} cannot be ${quote(typed)}. It takes ${takes}.`);
  if (key === "edits") {
    const options = values.map(({ value }) => value);
    const meant = options.find((option) => fold(option) === word);
    if (meant === undefined) throw wrong(listOf(options, "or"));
    return meant;
  }
  if (key === "prods" || key === "offTopic") {
    if (![...ON, ...OFF].includes(word)) throw wrong("on or off");
    return ON.includes(word);
  }
  if (key !== "strikeLimit" && (OFF.includes(word) || typed.trim() === "0")) return 0;
  if (key === "review") return ON.includes(word) ? USUAL_REVIEW_MINUTES : parsePhaseMinutes(typed);
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
  if (number < 1 || number > LARGEST) {
    throw wrong(`a whole number from 1 to ${LARGEST}${key === "strikeLimit" ? "" : ", or off"}`);
  }
  return number;
}

/** Sentences for the opening post and the rules. */
export function describeHouseRules(rules: HouseRules): string[] {
  const { edits, strikeLimit, prods, minPosts, maxPosts, offTopic, idleCycles, review } = rules;
  const lines = [
    {
      "tell-hosts": "The hosts are told of an edited or deleted post.",
      notice: "An edited post gets a public notice. The hosts are told of a deleted one.",
      strikes: `Editing a post is a strike, and you are removed at ${counted(strikeLimit, "strike")}. The hosts are told of a deleted one.`,
    }[edits],
    prods && "If you go quiet by day you are prodded, then flagged for replacement. `/away` pauses that.",
    minPosts > 0 && `Post at least ${counted(minPosts, "time")} a day.`,
    maxPosts > 0 && `Post at most ${counted(maxPosts, "time")} a day.`,
    offTopic && "There is an off-topic channel, where the dead may post too.",
    idleCycles > 0 && `The game pauses after ${counted(idleCycles, "day and night", "days and nights")} with no input.`,
    review > 0 && `A host who is not playing may hold each result for up to ${describeMinutes(review)}.`,
  ];
  return lines.filter((line) => line !== false);
}
