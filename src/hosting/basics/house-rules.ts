import { z } from "zod";
import {
  choiceRule,
  counted,
  countRule,
  fold,
  listRules,
  MAX_PLAYERS,
  type Rule,
  readSwitch,
  ruleCalled,
  ruleOf,
  schemaOfRules,
  switchRule,
  type ValuesOf,
} from "../../themes/index.js";
import { Refused } from "./refused.js";
import { describeMinutes } from "./schedule.js";
import { parsePhaseMinutes } from "./typed-length.js";
import { quote } from "./typed-name.js";

const LARGEST = 1000;
const USUAL_REVIEW_MINUTES = 60;
const USUAL_LIFT_MINUTES = 60;

/** Rules about people, which the engine knows nothing of. Among the numbers, 0 is "off". */
const TABLE = {
  edits: choiceRule({
    about: "What editing a post leads to",
    default: "tell-hosts",
    values: {
      "tell-hosts": "The hosts are told",
      notice: "A public notice",
      strikes: "A public strike; enough of them remove the player",
    },
    sentence: (edits, { strikeLimit }) =>
      ({
        "tell-hosts": "The hosts are told of an edited or deleted post.",
        notice: "An edited post gets a public notice. The hosts are told of a deleted one.",
        strikes: `Editing a post is a strike, and you are removed at ${counted(Number(strikeLimit), "strike")}. The hosts are told of a deleted one.`,
      })[edits],
  }),
  strikeLimit: countRule({
    about: "How many strikes remove a player",
    default: 3,
    least: 1,
    most: LARGEST,
    values: amounts([1, 2, 3, 5], "strike"),
    sentence: () => false,
  }),
  textVotes: switchRule({
    about: "Whether a vote may be written in a post",
    default: true,
    values: { on: "A bold vote counts, if I can read it", off: "Only commands and buttons count" },
    // The opening post says how to vote, which also depends on what the bot can read.
    sentence: () => false,
  }),
  eliminate: ruleOf<"on" | "off" | "theme">(
    { about: "Whether I say “eliminate” for a death by vote", default: "theme", sentence: () => false },
    [
      ["on", "Players are eliminated."],
      ["off", "Players are lynched."],
      ["theme", "On in standard Mafia, and off in the other themes."],
    ],
    {
      schema: z.enum(["on", "off", "theme"]),
      takes: "on, off or theme",
      read(typed) {
        const on = readSwitch(typed);
        if (on !== undefined) return on ? "on" : "off";
        return ["theme", "default"].includes(fold(typed)) ? "theme" : undefined;
      },
      show: String,
    },
  ),
  prods: switchRule({
    about: "Whether quiet players are prodded",
    default: true,
    values: { on: "A DM, and later a flag for the hosts", off: "Only when a host asks" },
    sentence: (on) =>
      on && "If you go quiet by day you are prodded, then flagged for replacement. `/away` pauses that.",
  }),
  minPosts: countRule({
    about: "The fewest posts a day",
    default: 0,
    least: 0,
    most: LARGEST,
    values: [["off", "No minimum"], ...amounts([1, 3, 5, 10], "post", " a day")],
    sentence: (posts) => posts > 0 && `Post at least ${counted(posts, "time")} a day.`,
  }),
  maxPosts: countRule({
    about: "The most posts a day",
    default: 0,
    least: 0,
    most: LARGEST,
    values: [["off", "No maximum"], ...amounts([25, 50, 100], "post", " a day")],
    sentence: (posts) => posts > 0 && `Post at most ${counted(posts, "time")} a day.`,
  }),
  enforceMaxPosts: switchRule({
    about: "Whether reaching maxPosts stops a player from posting",
    default: false,
    values: { on: "They cannot post again that day, and vote by button", off: "The hosts are only told" },
    sentence: (on, { maxPosts, liftMaxPosts }) =>
      on &&
      Number(maxPosts) > 0 &&
      `At that limit you can no longer post, and you vote by button.${liftMaxPosts ? ` It is lifted ${describeMinutes(Number(liftMaxPosts))} before the deadline.` : ""}`,
  }),
  liftMaxPosts: ruleOf<number>(
    {
      about: "How long before the deadline an enforced maxPosts is lifted",
      default: USUAL_LIFT_MINUTES,
      sentence: () => false,
    },
    [
      ["off", "It is never lifted"],
      ["15m", "For the last 15 minutes"],
      ["1h", "For the last hour"],
      ["3h", "For the last 3 hours"],
    ],
    lengthOrOff(USUAL_LIFT_MINUTES),
  ),
  tallyEvery: countRule({
    about: "How many posts pass between fresh tallies",
    default: 50,
    least: 0,
    most: LARGEST,
    unit: /posts?$/i,
    values: [["off", "Only the pinned tally"], ...amounts([25, 50, 100], "post", ", and near the deadline")],
    sentence: () => false,
  }),
  offTopic: switchRule({
    about: "An off-topic channel, open to the dead",
    default: false,
    values: { on: "I make one for the game", off: "There is none" },
    sentence: (on) => on && "There is an off-topic channel, where the dead may post too.",
  }),
  spectators: choiceRule({
    about: "What /spectate gives onlookers",
    default: "blind",
    values: {
      off: "Nothing",
      blind: "A chat of their own, with no secrets",
      spoilers: "That, or every secret if they ask",
    },
    sentence: (what) => what === "spoilers" && "Onlookers may ask to see every role and to read the private chats.",
  }),
  deadSpoilers: switchRule({
    about: "Whether the dead may see every secret",
    default: false,
    values: { on: "If they ask, with /spectate", off: "They see only what is public" },
    sentence: (on) => on && "The dead may ask to see every role and to read the private chats.",
  }),
  openChats: switchRule({
    about: "Whether the private chats are opened at the end",
    default: false,
    values: { on: "To everyone who can see the game", off: "They stay private" },
    sentence: (on) =>
      on &&
      "When the game is over, everyone who can see it may read its private chats, and I keep their text for that.",
  }),
  wills: switchRule({
    about: "Whether the dead leave a will",
    default: false,
    values: { on: "A will is posted when its writer dies", off: "There are none" },
    sentence: (on) => on && "You may write a `/will`, which is posted when you die.",
  }),
  ordersAhead: switchRule({
    about: "Whether night orders can be sent by day",
    default: false,
    values: { on: "They wait for nightfall", off: "Only at night" },
    sentence: (on) => on && "You can send your night order ahead by day, with `/act` or the **Act** button.",
  }),
  readyNights: switchRule({
    about: "Whether a night can end early",
    default: false,
    values: { on: "Once every living player has pressed Ready", off: "It runs to its deadline" },
    sentence: (on) => on && "A night ends early once every living player has pressed **Ready**.",
  }),
  idleCycles: countRule({
    about: "Days and nights without input before a pause",
    default: 3,
    least: 0,
    most: LARGEST,
    values: [["off", "The game never pauses itself"], ...amounts([1, 2, 3, 5], "cycle")],
    sentence: (cycles) =>
      cycles > 0 && `The game pauses after ${counted(cycles, "day and night", "days and nights")} with no input.`,
  }),
  maxPlayers: countRule({
    about: "The most players who get a seat",
    default: 0,
    least: 0,
    most: MAX_PLAYERS,
    values: [["off", "No limit but the bot's"], ...amounts([5, 7, 9, 12, 13, 17, 21], "player")],
    sentence: () => false,
  }),
  /** In minutes. */
  review: ruleOf<number>(
    {
      about: "How long a result waits for a host who is not playing",
      default: 0,
      sentence: (minutes) =>
        minutes > 0 && `A host who is not playing may hold each result for up to ${describeMinutes(minutes)}.`,
    },
    [
      ["off", "Results are published at once"],
      ["15m", "15 minutes"],
      ["1h", "An hour"],
      ["6h", "6 hours"],
    ],
    lengthOrOff(USUAL_REVIEW_MINUTES),
  ),
};

export type HouseRules = ValuesOf<typeof TABLE>;

export const HOUSE_RULES = listRules(TABLE);
export const houseRulesSchema = schemaOfRules(TABLE);

function amounts(numbers: number[], unit: string, after = ""): [string, string][] {
  return numbers.map((number) => [String(number), `${counted(number, unit)}${after}`]);
}

/** Undefined if `name` is not a house rule. */
export function changeHouseRule(rules: HouseRules, name: string, typed: string): HouseRules | undefined {
  const rule = ruleCalled(HOUSE_RULES, name);
  if (!rule) return undefined;
  const value = rule.read(typed);
  if (value === undefined) throw new Refused(`${rule.key} cannot be ${quote(typed)}. It takes ${rule.takes}.`);
  const changed: HouseRules = { ...rules, [rule.key]: value };
  if (changed.maxPosts > 0 && changed.minPosts > changed.maxPosts) {
    throw new Refused(`minPosts (${changed.minPosts}) cannot be more than maxPosts (${changed.maxPosts}).`);
  }
  return changed;
}

/** Sentences for the opening post and the rules. */
export function describeHouseRules(rules: HouseRules): string[] {
  return HOUSE_RULES.flatMap(({ key, sentence }) => sentence(rules[key], rules) || []);
}

/** In minutes. `usual` is what "on" means. */
function lengthOrOff(usual: number): Pick<Rule<number>, "schema" | "takes" | "read" | "show"> {
  return {
    schema: z.int().min(0),
    takes: "a length of time, or off",
    read(typed) {
      const on = typed.trim() === "0" ? false : readSwitch(typed);
      return on === undefined ? parsePhaseMinutes(typed) : on ? usual : 0;
    },
    show: (minutes) => (minutes > 0 ? describeMinutes(minutes) : "off"),
  };
}
