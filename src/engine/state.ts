import type { Settings } from "./ruleset.js";

/** Raised whenever the same inputs could play out differently. */
export const RULES_VERSION = 1;

export type Seat = number;
/** A seat, or the id of a role, place or team. */
export type Target = Seat | string;
export type Candidate = Seat | "nobody";
/** "role" or "role@team". */
export type RoleRef = string;
/** One role, or one of several by lot. */
export type Slot = RoleRef[];

export interface Phase {
  kind: "day" | "night";
  number: number;
}

export interface GameSetup {
  /** 64 hex digits. */
  seed: string;
  settings: Settings;
  cast: Slot[];
  assigned?: { seat: Seat; role: RoleRef }[];
  start?: Phase;
  /** In a theme with a map: where these players, and the weapon, start in place of a lot. */
  places?: { seat: Seat; place: string }[];
  weaponAt?: string;
  credits?: { seat: Seat; credits: number }[];
}

export type Input =
  | { type: "vote"; by: Seat; target: Candidate }
  | { type: "unvote"; by: Seat }
  | { type: "act"; by: Seat; ability: string; target: Target; carrier?: Seat; as?: string }
  | { type: "withdraw"; by: Seat; ability: string }
  | { type: "remove"; seat: Seat; misconduct?: boolean }
  | { type: "revive"; seat: Seat }
  | { type: "travel"; by: Seat; to: string }
  | { type: "buy"; by: Seat; item: string }
  | { type: "give"; by: Seat; to: Seat; credits: number }
  | { type: "award"; to: Seat; credits: number }
  | { type: "deadline"; phase: Phase };

export type InputOf<T extends Input["type"]> = Extract<Input, { type: T }>;

/** Plain JSON. Steps share whatever they leave unchanged, so nothing in a state is ever altered in place. */
export interface GameState {
  version: number;
  seed: string;
  settings: Settings;
  phase: Phase;
  /** The slots that were dealt, in the theme's order. */
  cast: Slot[];
  teamSizes: { team: string; size: number }[];
  players: Player[];
  /** The dead stay listed, since they still know who the others are. */
  chats: Chat[];
  /** In the order cast. */
  votes: Vote[];
  /** Players whose vote a removal voided today. */
  excused: Seat[];
  /** By seat and position, whoever sent theirs first. */
  orders: Order[];
  /** Phases in a row that ended with nobody leaving the game. */
  quietPhases: number;
  map?: MapState;
  outcome?: Outcome;
}

export interface MapState {
  destroyed: string[];
  /** As of the latest dusk. */
  blockaded: string[];
  /** Today's travel orders, one to a party. */
  journeys: { by: Seat; to: string }[];
  weapon?: WeaponState;
}

export interface WeaponState {
  at: string;
  destroyed: boolean;
  /** Found, and due to move by the next dusk. */
  exposed: boolean;
}

export interface Player {
  seat: Seat;
  role: string;
  team: string;
  status: "alive" | "dead" | "removed";
  misconduct?: boolean;
  /** Dead, but still posts, votes and gives orders. */
  ghost?: boolean;
  /** Only the living are anywhere. */
  place?: string;
  credits?: number;
  inventory?: { item: string; count: number }[];
  /** Has met a goal of their own, whatever their team does. */
  won?: boolean;
  /** What was made public when they left the game. */
  revealed?: Identity;
  /** Who shared a chat with them when they left, so that they learn of nobody who joins later. */
  lastCompany?: Seat[];
  livesLost?: number;
  lynchesSurvived?: number;
  /** Effects on the next count of the votes. */
  marks?: Marks;
  /** Earlier orders, kept only while a limit depends on them. */
  history?: PastOrder[];
  results?: Result[];
  learned?: ({ seat: Seat } & Identity)[];
}

export interface Identity {
  role?: string;
  team?: string;
}

export interface Marks {
  silenced?: boolean;
  doublings?: number;
  extraWeight?: number;
  defended?: boolean;
  penalty?: number;
}

export interface Chat {
  id: string;
  members: Seat[];
}

export interface Vote {
  by: Seat;
  target: Candidate;
}

export interface Aim {
  target: Target;
  carrier?: Seat;
  as?: string;
}

export interface Order extends Aim {
  by: Seat;
  ability: string;
  /** The ability's place among its owner's, which stands for its id in lots and orderings. */
  position: number;
}

export interface PastOrder {
  ability: string;
  phase: Phase;
  target: Target;
  as?: string;
}

/** `no-result` and `absent` aside, the effect that was asked says what an answer means. */
export type Answer = string | boolean | Seat[] | string[];

export interface Result {
  ability: string;
  phase: Phase;
  /** As the player named it. */
  target: Target;
  as?: string;
  /** What kind of thing `result` is. */
  kind:
    | "no-result"
    | "absent"
    | "reading"
    | "role"
    | "visited"
    | "visitors"
    | "abilities"
    | "was-visited"
    | "acts"
    | "tag"
    | "weapon"
    | "worked";
  /** The tag that was looked for. */
  tag?: string;
  result: Answer;
}

export interface Outcome {
  winners: Seat[];
  reason: "team" | "solo" | "goal" | "nobody-left" | "stalemate";
  team?: string;
}
