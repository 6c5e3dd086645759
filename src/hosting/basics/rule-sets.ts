import type { Settings } from "../../engine/index.js";
import type { HouseRules } from "./house-rules.js";
import type { Schedule } from "./schedule.js";

/** A named way to play, laid over a theme's settings and the usual house rules. It leaves the cast alone. */
export interface RuleSet {
  /** Games store it, so it never changes. */
  id: string;
  name: string;
  about: string;
  settings: Partial<Settings>;
  houseRules: Partial<HouseRules>;
  lengths: Pick<Schedule, "dayMinutes" | "nightMinutes">;
}

function hours(day: number, night: number): RuleSet["lengths"] {
  return { dayMinutes: day * 60, nightMinutes: night * 60 };
}

const HAMMER_AND_FULL_REVEALS: Partial<Settings> = {
  lynch: "hammer",
  noLynchVote: "majority",
  idleSelfVote: false,
  teamKill: "latest",
  revealLynched: "role",
  revealKilled: "role",
};

export const THEME_RULES: RuleSet = {
  id: "theme",
  name: "The theme's own",
  about: "The rules that the theme was written for",
  settings: {},
  houseRules: {},
  lengths: hours(24, 24),
};

export const RULE_SETS: RuleSet[] = [
  THEME_RULES,
  {
    id: "original",
    name: "Original",
    about: "Days run to their deadline, not voting costs a vote, and the dead may see all",
    settings: {
      lynch: "plurality",
      tie: "nobody",
      noLynchVote: "off",
      idleSelfVote: true,
      teamKill: "no-dissent",
      revealLynched: "team",
      revealKilled: "none",
    },
    houseRules: { deadSpoilers: true },
    lengths: hours(24, 24),
  },
  {
    id: "forum",
    name: "Forum standard",
    about: "Long days that a majority ends, roles shown at death, and a kill every night",
    settings: { ...HAMMER_AND_FULL_REVEALS, tie: "nobody", noSelfVote: true, compulsoryKill: true },
    houseRules: { ordersAhead: true },
    lengths: hours(48, 24),
  },
  {
    id: "quick",
    name: "Quick game",
    about: "Short phases that can end early, roles shown at death, and ties settled by lot",
    settings: { ...HAMMER_AND_FULL_REVEALS, tie: "random" },
    houseRules: { ordersAhead: true, readyNights: true },
    lengths: hours(12, 12),
  },
];

export function ruleSetOf({ ruleSet }: { ruleSet?: string }): RuleSet {
  return RULE_SETS.find(({ id }) => id === ruleSet) ?? THEME_RULES;
}
