// The state holds these, so they cannot take its types: a seat is a number here.

type When = { kind: "day" | "night"; number: number };

/** Where several things killed one player, the first of these is told. */
export const CAUSES = [
  "weapon",
  "last-stand",
  "patrol",
  "sacrifice",
  "team",
  "item",
  "attack",
  "power",
  "link",
] as const;

/** How a player died, with no word of who acted. */
export interface Cause {
  kind: (typeof CAUSES)[number];
  /** Whose kill it was, for `team`. */
  killers?: string;
  item?: string;
  place?: string;
}

/** A cause with the secrets that go with it. */
export interface Hand extends Cause {
  by?: number;
  /** Whom they died for, or with. */
  other?: number;
  ability?: string;
  status?: string;
  struckBack?: boolean;
}

export interface Fate {
  seat: number;
  phase: When;
  how: "vote" | "killed" | "ruling" | "removed";
  /** Empty unless they were killed. */
  hands: Hand[];
}

export const OCCASIONS = [
  "nightfall",
  "deaths",
  "sudden",
  "quietNight",
  "saved",
  "lynch",
  "survived",
  "noLynch",
  "placeLost",
  "placeSaved",
  "weaponLost",
] as const;

export const DAY_SHAPES = [
  "landslide",
  "close",
  "tie",
  "switch",
  "idle",
  "upset",
  "hammer",
  "silent",
  "abstain",
] as const;
export type DayShape = (typeof DAY_SHAPES)[number];

export const STAGES = ["early", "middle", "late"] as const;

/** One thing to tell a story about. All of it is public. */
export interface Scene {
  phase: When;
  on: (typeof OCCASIONS)[number];
  stage: (typeof STAGES)[number];
  /** It happened while the phase was open. */
  midway?: boolean;
  seats?: number[];
  /** The team that all of them were shown to be on. */
  team?: string;
  place?: string;
  cause?: Cause;
  day?: DayShape[];
  /** It is all that a night without deaths has to tell. */
  quiet?: boolean;
}

/** What a game remembers for its stories. No rule of play looks at it. */
export interface Chronicle {
  /** The latest, so that no story is told twice. */
  scenes: Scene[];
  /** Secret until the end. In the order of leaving. */
  fates: Fate[];
  /** Today's latest vote, if it moved from one candidate to another. */
  lastSwitch?: { from: number | "nobody"; to: number | "nobody" };
}

/** An attack that reached a player. */
export interface BlowStruck {
  /** Of the action that it came from. */
  label?: string;
  target: number;
  /** The target, or whoever took it for them. */
  victim: number;
  fatal: boolean;
  hand: Hand;
}

/** An order whose giver cannot know beforehand what it will do. */
export interface Gamble {
  label: string;
  by: number;
  ability: string;
  target: number;
  attacks: boolean;
  worked: boolean;
}
