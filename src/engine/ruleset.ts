import type { MapEffect, MapPassive } from "./map/rules.js";

/** What the engine needs to know of a theme. Everything here is data: the engine knows no id. */
export interface Ruleset {
  teams: TeamRules[];
  roles: RoleRules[];
  chats: ChatRules[];
  map?: MapRules;
  shop?: ShopRules;
}

export interface Settings {
  firstPhase: "day" | "night";
  lynch: "plurality" | "hammer" | "majority";
  tie: "nobody" | "random";
  noLynchVote: "off" | "majority" | "half";
  idleSelfVote: boolean;
  teamKill: "unanimous" | "no-dissent" | "plurality";
  win: "parity" | "wipeout";
  revealLynched: Reveal;
  revealKilled: Reveal;
  announceDetective: boolean;
  openCast: boolean;
  finalTally: "raw" | "weighted";
  stalemateCycles: number;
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
  /** Decided together, by the `teamKill` setting. */
  abilities: Ability[];
}

export interface RoleRules {
  id: string;
  team: string;
  /** Other teams that the role can be dealt to, as `role@team`. */
  alsoTeams: string[];
  tags: string[];
  abilities: Ability[];
  passives: Passive[];
}

export interface ChatRules {
  id: string;
  roles: string[];
  /** It has no members until an effect opens it. */
  opensLater: boolean;
}

/** A kind of player. Every field that is given must hold; a list holds if any of its entries does. */
export interface Who {
  teams?: string[];
  roles?: string[];
  tags?: string[];
  places?: string[];
  /** In the same place as a living player with one of these roles. */
  with?: string[];
  is?: "alive" | "ghost";
}

/** Every field that is given must hold; a list holds if all of its entries do. */
export interface Condition {
  parity?: "odd" | "even";
  user?: Who;
  aimedAt?: Who;
  /** Dead or not dealt. */
  gone?: string[];
  /** The user has learned who has these roles. */
  found?: string[];
  foundDead?: string[];
}

export interface JoinOption {
  team: string;
  requires?: Condition;
  /** Opened with those of its roles whom the joiner has found, in place of joining the team's chat. */
  chat?: string;
}

export interface Ability {
  id: string;
  when: Availability;
  target: TargetRule;
  effects: Effect[];
  /** How often in a game it may be ordered. */
  uses?: number;
  /** The owner is told when it comes to hold. */
  requires?: Condition;
  /** The members of this chat who have the ability give one order between them. */
  sharedWith?: string;
  copyable: boolean;
  undeflectable: boolean;
  final: boolean;
  optional: boolean;
}

export interface Availability {
  phase: "day" | "night" | "any";
  parity?: "odd" | "even";
  from?: number;
  until?: number;
}

export interface TargetRule {
  kind: "player" | "role" | "place" | "team";
  self: boolean;
  status: "living" | "dead" | "any";
  /** The only ids that may be named. */
  among?: string[];
  repeat: "allowed" | "not-twice" | "never";
}

/** An order is rolled once, so effects of one order with the same chance work or fail together. */
export type Effect = { chance?: number; if?: Condition; on?: "target" | "self" } & (
  | { type: "attack"; ignoresProtection: boolean; announced: boolean }
  | { type: "protect" }
  | { type: "guard" }
  | { type: "block" }
  | { type: "frame"; reads: string }
  | { type: "silence" }
  | { type: "double-vote" }
  | { type: "add-weight"; weight: number }
  | { type: "defend" }
  | { type: "investigate"; trueTeam: boolean }
  | { type: "identify"; only?: string[] }
  | { type: "track" }
  | { type: "watch"; learns: "whether" | "abilities" | "visitors" }
  | { type: "sense" }
  | { type: "detect"; tag: string; names?: string[]; opens?: string }
  | { type: "deflect" }
  | { type: "mimic" }
  | { type: "join"; options: JoinOption[] }
  | MapEffect
);

export type Passive =
  | { type: "reads-as"; reads: string }
  | { type: "knows-team"; team: string }
  | { type: "estranged" }
  | { type: "uncounted" }
  | { type: "named-when-lynched" }
  | { type: "extra-life"; lives: number; silences: boolean }
  | { type: "survives-lynch"; times: number }
  | { type: "bodyguard"; role: string }
  | { type: "immune" }
  | { type: "retaliates"; when: "attacked" | "killed"; against: "one" | "all" }
  | { type: "vote-weight"; weight: number }
  | { type: "vote-chance"; chance: number; unless?: Who[] }
  | { type: "breaks-ties" }
  | { type: "must-vote-teammate"; penalty: number }
  | { type: "wins-if-lynched"; endsGame: boolean }
  | { type: "dies-with"; role: string }
  | { type: "guards"; survives: number; retaliates: number; against?: Who }
  | { type: "ghost"; chance: number }
  | MapPassive;

export type EffectOf<T extends Effect["type"]> = Extract<Effect, { type: T }>;
export type PassiveOf<T extends Passive["type"]> = Extract<Passive, { type: T }>;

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

/** An ability in one player's hands. */
export interface Grant {
  ability: Ability;
  source: "role" | "team" | "item";
  /** Stands for the ability's id in lots and orderings. */
  position: number;
}
