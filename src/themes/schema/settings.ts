import { z } from "zod";
import type { Settings } from "../../engine/index.js";
import { choiceRule, countRule, laterRule, listRules, type Rule, schemaOfRules, switchRule } from "../rule.js";
import { counted } from "../text.js";

function stalemateSentence(cycles: number): string {
  if (cycles === 0) return "The game never ends in a stalemate.";
  return `${counted(cycles, "day and night", "days and nights")} in a row without a death ${cycles === 1 ? "is" : "are"} a draw.`;
}

/** The rules that the engine plays by. Each value is a sentence that stands alone, since the opening post is made of them. */
const TABLE: { [Key in keyof Required<Settings>]: Rule<Settings[Key]> } = {
  firstPhase: choiceRule({
    about: "Which phase opens the game",
    default: "day",
    values: {
      day: "The game opens with a day.",
      night: "The game opens with a night.",
    },
  }),
  lynch: choiceRule({
    about: "How a day is decided",
    default: "plurality",
    values: {
      plurality: "Whoever has the most votes at the deadline is lynched.",
      hammer: "A majority ends the day at once; otherwise the most votes at the deadline decide.",
      majority: "A majority ends the day at once; without one, nobody is lynched.",
    },
  }),
  tie: choiceRule({
    about: "What a tied vote does",
    default: "nobody",
    values: {
      nobody: "A tie lynches nobody.",
      random: "A tie is settled by lot.",
    },
  }),
  noLynchVote: choiceRule({
    about: "Whether players may vote for nobody",
    default: "off",
    values: {
      off: "There is no “no lynch” vote in this game.",
      majority: "You may vote for nobody. Ending a day that way takes a majority.",
      half: "You may vote for nobody. Ending a day that way takes half of the living.",
    },
    sentence(needs, { lynch }) {
      if (needs === "off") return "There is no “no lynch” vote in this game.";
      const byHalf = needs === "half" && lynch !== "plurality";
      return `You may vote for nobody, with \`/nolynch\`.${byHalf ? " If half of the living do, the day ends." : ""}`;
    },
  }),
  idleSelfVote: switchRule({
    about: "Whether not voting costs a vote",
    default: true,
    values: {
      true: "Anyone with no vote at the deadline gets a vote against them.",
      false: "Not voting costs nothing.",
    },
  }),
  teamKill: choiceRule({
    about: "How a team agrees on its kill",
    default: "no-dissent",
    values: {
      unanimous: "A team kills only if every living member names the same player.",
      "no-dissent": "A team must agree on its victim. A member who names nobody goes along with the rest.",
      plurality: "A team kills the player most of them name; a tie kills nobody.",
      latest: "A team kills the player named in the last order that any of them sends.",
    },
  }),
  win: choiceRule({
    about: "When the Mafia win",
    default: "wipeout",
    values: {
      parity: "The Mafia win once they equal or outnumber the town.",
      wipeout: "A side wins by outliving all the others.",
      "last-side":
        "The town wins when no hostile player is left. The last hostile side wins once it is half of the living.",
    },
  }),
  revealLynched: choiceRule({
    about: "What a lynch reveals",
    default: "team",
    values: {
      none: "A lynch reveals nothing about the player.",
      team: "A lynch reveals the player's team.",
      role: "A lynch reveals the player's role.",
    },
  }),
  revealKilled: choiceRule({
    about: "What any other death reveals",
    default: "none",
    values: {
      none: "Other deaths reveal nothing.",
      team: "Other deaths reveal the player's team.",
      role: "Other deaths reveal the player's role.",
    },
  }),
  announceDetective: switchRule({
    about: "Whether dawn reports on investigations",
    default: false,
    values: {
      true: "Dawn says whether an investigation found Mafia.",
      false: "Investigations stay private.",
    },
  }),
  openCast: switchRule({
    about: "Whether the roles in play are public",
    default: true,
    values: {
      true: "The roles in play are public.",
      false: "Only the sizes of the teams are public.",
    },
  }),
  openSizes: laterRule(
    switchRule({
      about: "Whether a closed game tells the sizes of its teams",
      default: true,
      values: {
        true: "A closed game tells how many Mafia it has.",
        false: "The roles in play are secret, and so are the sizes of the teams.",
      },
    }),
  ),
  finalTally: choiceRule({
    about: "What the day's result shows",
    default: "raw",
    values: {
      raw: "The day's result shows the votes as cast, and no hidden totals.",
      weighted: "The day's result also shows each counted total.",
    },
  }),
  stalemateCycles: countRule({
    about: "Days and nights without a death before a draw",
    default: 5,
    least: 0,
    most: 100,
    values: [0, 3, 5, 10].map((cycles) => [String(cycles), stalemateSentence(cycles)]),
    sentence: stalemateSentence,
  }),
  multitasking: laterRule(
    choiceRule({
      about: "How many orders a player gives in a night",
      default: "all",
      values: {
        all: "A player may use all of their abilities in one night.",
        teams: "A player gives one order of their own a night, and may also carry out their team's kill.",
        off: "A player gives one order a night, and carrying out their team's kill takes its place.",
      },
    }),
  ),
  nights: laterRule(
    switchRule({
      about: "Whether there are nights",
      default: true,
      values: {
        true: "A night follows each day.",
        false: "There are no nights: each day follows the last.",
      },
    }),
  ),
  dayTalk: laterRule(
    switchRule({
      about: "Whether private chats are open by day",
      default: true,
      values: {
        true: "Private chats are open by day and by night.",
        false: "Private chats are open only by night.",
      },
    }),
  ),
  tellCauses: laterRule(
    switchRule({
      about: "Whether stories tell how players died",
      default: false,
      values: {
        true: "The story tells when someone was saved, and usually how a victim died, but never who acted.",
        false: "The story gives away nothing about how anyone died.",
      },
    }),
  ),
  majorityBy: laterRule(
    choiceRule({
      about: "How votes count toward a majority",
      default: "heads",
      values: {
        heads: "Each voter counts once toward a majority.",
        weight: "Votes count by their weight toward a majority.",
      },
    }),
  ),
  majorityFromDay: laterRule(
    countRule({
      about: "The first day that a majority can end early",
      default: 1,
      least: 1,
      most: 100,
      unit: /^d(ay)?/i,
      values: [1, 2, 3, 4].map((day) => [String(day), `From Day ${day}`]),
      sentence: (day, { lynch }) =>
        lynch !== "plurality" && `Until Day ${day}, every day runs to its deadline, even with a majority.`,
    }),
  ),
  majorityAfterHours: laterRule(
    countRule({
      about: "Hours of each day before a majority can end it",
      default: 0,
      least: 0,
      most: 720,
      unit: /h(ours?|rs?)?$/i,
      values: [0, 6, 12, 24].map((hours) => [String(hours), hours ? `After ${hours} hours` : "From the start"]),
      sentence: (hours, { lynch }) =>
        lynch !== "plurality" &&
        `A majority cannot end a day until ${counted(hours, "hour")} after it opens. If there is one at that time, the day ends then.`,
    }),
  ),
  lockedVotes: laterRule(
    switchRule({
      about: "Whether votes lock when one mistake could lose the game",
      default: false,
      values: {
        true: "When one mistake could lose the game for the town, you are told so, and that day's votes are final.",
        false: "A vote can always be changed.",
      },
    }),
  ),
  noSelfVote: laterRule(
    switchRule({
      about: "Whether voting for yourself is barred",
      default: false,
      values: { true: "You cannot vote for yourself.", false: "You may vote for yourself." },
    }),
  ),
  compulsoryKill: laterRule(
    switchRule({
      about: "Whether a Mafia team must kill each night",
      default: false,
      values: {
        true: "A Mafia team must try to kill. If it has not settled on a target by the deadline, the lot does.",
        false: "A team may choose not to kill.",
      },
    }),
  ),
};

export const SETTINGS = listRules(TABLE);
export const settings = schemaOfRules(TABLE);

/** Only those that are given, with no defaults. */
export const changedSettings = z.strictObject(
  Object.fromEntries(Object.entries(settings.shape).map(([key, schema]) => [key, schema.unwrap().optional()])),
) as z.ZodType<Partial<Settings>>;

/** Empty where there is nothing to tell. */
export function settingSentence(values: Settings, key: keyof Settings): string {
  const rule: Rule<unknown> = TABLE[key];
  return rule.sentence(values[key], { ...values }) || "";
}
