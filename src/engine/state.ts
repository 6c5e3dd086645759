import type { HostInput, Ruling, Settings, SpecialOrder, Who } from "./ruleset.js";
import type { Chronicle } from "./story/facts.js";

/** Raised whenever the same inputs could play out differently. */
export const RULES_VERSION = 1;

export type Seat = number;
/** A seat, or the id of a role, place or team. */
export type Target = Seat | string;
export type Candidate = Seat | "nobody";
/** A seat as it is written: "role", "role@team", or in full "1-shot macho finder(cop)+doctor@mafia". */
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
  /** The theme's named setup that is played. The ruleset given to the engine already has its rules. */
  named?: string;
  /** All that a setup drawn between casts could have dealt. Players are then shown neither the cast nor this. */
  pool?: RoleRef[];
  /** The teams' sizes would tell which cast was drawn. */
  secretSizes?: boolean;
  /** In a theme with a map: where these players, and the weapon, start in place of a lot. */
  places?: { seat: Seat; place: string }[];
  weaponAt?: string;
  credits?: { seat: Seat; credits: number }[];
  specials?: { seat: Seat; takes: SpecialOrder }[];
}

export type Input =
  | HostInput
  | { type: "vote"; by: Seat; target: Candidate }
  | { type: "unvote"; by: Seat }
  | { type: "majority-hour"; phase: Phase }
  /** With `ahead`, it is sent by day for the coming night. */
  | ({ type: "act"; by: Seat; ability: string; ahead?: boolean } & Aim)
  | { type: "withdraw"; by: Seat; ability: string; ahead?: boolean }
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
  pool?: RoleRef[];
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
  // An optional field must also be named in `copyOfState`.
  /** The latest day on which the hour for majorities came. */
  majorityHourOn?: number;
  /** The latest day on which votes were locked. */
  votesLockedOn?: number;
  map?: MapState;
  chronicle?: Chronicle;
  outcome?: Outcome;
  /** Sent by day for the coming night, oldest first. */
  ahead?: OrderAhead[];
  /** What the hosts have decided for the coming dawn. */
  rulings?: Ruling[];
  /** The game has, or could come to have, a manual ability. It stays set, so that it shows nothing of who lives. */
  byHand?: boolean;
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
  /** As written, with modifiers and without the team. `roleOf` makes a role of it. */
  role: string;
  team: string;
  /** Once the role or team has been changed by an effect. */
  dealt?: { role: string; team: string };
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
  /** The phase in which they left, and whether by the vote. */
  left?: { phase: Phase; eliminated?: boolean };
  /** What was made public while they played. */
  disclosed?: Identity;
  statuses?: Status[];
  /** A manual ability that a host has given the seat, whatever its role. */
  special?: SpecialOrder;
  /** Orders that wait for their user's death. */
  lasting?: Order[];
  /** Roles of whose first ability they have been given a use. */
  gifts?: string[];
  /** The positions of their passives, once for each use spent. */
  spent?: number[];
  /** Which sorts of kill order they have carried out. */
  killed?: ("own" | "team")[];
  /** What their next reading is compared with. */
  lastReading?: string;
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

export interface Status {
  id: string;
  by: Seat;
  /** The other party of the order that placed it. */
  other?: Seat;
  as?: string;
  /** Phases left, counting this one. */
  lasts?: number;
  charges?: number;
}

export interface Marks {
  /** Has been reminded of their lasting order today. */
  warned?: boolean;
  silenced?: boolean;
  doublings?: number;
  extraWeight?: number;
  defended?: boolean;
  penalty?: number;
}

export interface Chat {
  /** A team's or a chat's id, and after a colon what tells it from others of its kind. `chatKind` gives the first. */
  id: string;
  members: Seat[];
  /** The user of the effect that opened it. */
  owner?: Seat;
}

export interface Vote {
  by: Seat;
  target: Candidate;
}

/** The longest `text` that an order can carry. */
export const MAX_ORDER_TEXT = 300;

export interface Aim {
  target?: Target;
  /** A second target, or a destination. */
  second?: Seat;
  carrier?: Seat;
  as?: string;
  text?: string;
}

export interface Order extends Aim {
  by: Seat;
  ability: string;
  /** The ability's place among its owner's, which stands for its id in lots and orderings. */
  position: number;
  /** It uses a gift, not the player's own ability of that id. */
  gift?: boolean;
}

export interface OrderAhead extends Aim {
  by: Seat;
  ability: string;
}

export interface PastOrder {
  ability: string;
  phase: Phase;
  target?: Target;
  second?: Seat;
  as?: string;
  /** It spent a gift, not a use. */
  gift?: boolean;
}

/** `no-result` and `absent` aside, the effect that was asked says what an answer means. */
export type Answer = string | boolean | Seat[] | string[];

export interface Result {
  ability: string;
  phase: Phase;
  /** As the player named it, or whom a trigger asked about. A notice has none. */
  target?: Target;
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
    | "worked"
    /** True or false: whether the target fits `who`. */
    | "whether"
    /** "first", "same" or "different". */
    | "compared"
    /** "role@team" */
    | "identity"
    /** Three roles. */
    | "shortlist"
    /** Three seats, of which at least one fits `who`. */
    | "suspects"
    | "visitor-roles"
    | "visitor-kinds"
    | "visited-roles"
    | "visit-kinds"
    | "visit-abilities"
    | "has-visited"
    /** A notice of someone else's `ability`: true, its users, a role, or a text. */
    | `notice-${"that" | "who" | "as" | "text"}`;
  who?: Who;
  /** The theme's own words for a notice. */
  words?: string;
  /** The tag that was looked for. */
  tag?: string;
  result: Answer;
}

export interface Outcome {
  winners: Seat[];
  reason: "team" | "solo" | "goal" | "nobody-left" | "stalemate" | "host";
  team?: string;
}
