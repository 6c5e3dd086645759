import type { Ability } from "./language/abilities.js";
import type { Condition, Who } from "./language/conditions.js";
import type { Effect } from "./language/effects.js";
import type { ModifierRules } from "./language/modifiers.js";
import type { Passive } from "./language/passives.js";

export type * from "./language/abilities.js";
export type * from "./language/conditions.js";
export type * from "./language/effects.js";
export type * from "./language/levers.js";
export type * from "./language/map.js";
export type * from "./language/modifiers.js";
export type * from "./language/passives.js";

/** What the engine needs to know of a theme. Everything here is data: the engine knows no id. */
export interface Ruleset {
  teams: TeamRules[];
  roles: RoleRules[];
  chats: ChatRules[];
  modifiers?: ModifierRules[];
  statuses?: StatusRules[];
  /** Tried in order, before the `win` setting. */
  wins?: WinRule[];
  /** Players who block each other in a ring still visit. Without it, their blocks hold but count as blocked. */
  ringsVisit?: boolean;
  map?: MapRules;
  shop?: ShopRules;
}

/** The optional ones are missing from older games, which play as `all`, with nights and day talk, by heads. */
export interface Settings {
  firstPhase: "day" | "night";
  lynch: "plurality" | "hammer" | "majority";
  tie: "nobody" | "random";
  noLynchVote: "off" | "majority" | "half";
  idleSelfVote: boolean;
  teamKill: "unanimous" | "no-dissent" | "plurality" | "latest";
  win: "parity" | "wipeout" | "last-side";
  revealLynched: Reveal;
  revealKilled: Reveal;
  announceDetective: boolean;
  openCast: boolean;
  /** Of a closed cast. */
  openSizes?: boolean;
  finalTally: "raw" | "weighted";
  stalemateCycles: number;
  multitasking?: "all" | "teams" | "off";
  nights?: boolean;
  dayTalk?: boolean;
  tellCauses?: boolean;
  majorityBy?: "heads" | "weight";
  majorityFromDay?: number;
  /** The engine has no clock, so it hears of that hour by the input `majority-hour`. */
  majorityAfterHours?: number;
  lockedVotes?: boolean;
  noSelfVote?: boolean;
  compulsoryKill?: boolean;
}

export type Reveal = "none" | "team" | "role";

export interface TeamRules {
  id: string;
  /** A `mafia` team has a chat under the team's id. Each member of a `solo` team plays alone. */
  kind: "town" | "mafia" | "solo";
  /** What an investigation says of a member, if not the team's id. */
  reads?: string;
  /** Wins when one member is left with one townsperson. */
  winsLastPair: boolean;
  /** The role that fills the team's spare seats. */
  plain?: string;
  /** Decided together, by the `teamKill` setting. */
  abilities: Ability[];
}

export interface WinRule {
  team: string;
  if: Condition;
  /** The team cannot win by the `win` setting. */
  only?: boolean;
}

export interface RoleRules {
  id: string;
  team: string;
  /** Other teams that the role can be dealt to, as `role@team`. */
  alsoTeams: string[];
  tags: string[];
  abilities: Ability[];
  passives: Passive[];
  /** The role that its player, and their teammates, believe them to have. */
  seems?: string;
  /**
   * What may follow the role's name in brackets. A `role` must be given. With `roles`, the player has one use of each
   * one's abilities, or of those that the role `borrows`. A `text` is written on the card.
   */
  argument?: "group" | "role" | "roles" | "player" | "text";
  borrows?: string[];
}

/** A named mark on a player. */
export interface StatusRules {
  id: string;
  /** Its bearer has these while it lasts. */
  passives?: Passive[];
  /** These fall on its bearer each night, as an order of whoever placed it that is settled before all others. */
  effects?: Effect[];
  /** Whoever placed it can see who bears it. */
  shown?: boolean;
}

export interface ChatRules {
  id: string;
  /** Its members from the start. */
  roles: string[];
  /** It has no members until an effect opens it. */
  opensLater: boolean;
  /** What members learn of each other: their roles and teams unless it says otherwise. */
  reveals?: "roles" | "teams" | "nothing";
  /** There is one such chat for each group of its roles, each user of its effect (who is in it), or each order. */
  per?: "group" | "user" | "order";
  /** It is for one night. The order's user is in it without a name, and no question counts it. */
  interrogation?: boolean;
}

export interface ShopRules {
  items: Item[];
  rewards: Reward[];
}

/** An item with effects is an order that can be given once for each one owned. */
export interface Item extends Ability {
  price: number;
  stopsAttack: boolean;
}

/** What a lynch pays. */
export interface Reward {
  /** The lynched player's team is one of these. */
  teams: string[];
  to: "voters" | "others";
  credits: number;
}

export interface MapRules {
  places: PlaceRules[];
  /** A weapon that destroys places, and the team that has it. */
  weapon?: { team: string };
}

export interface PlaceRules {
  id: string;
  effects: PlaceEffect[];
}

export type PlaceEffect =
  | { type: "mutes"; voters: Who }
  | { type: "doubles"; voters: Who }
  | { type: "patrol"; against: Who; chance: number }
  | { type: "foils"; ability: string; user: Who; target: Who }
  | { type: "no-blockade" }
  | { type: "indestructible" }
  | { type: "never-drawn" };
