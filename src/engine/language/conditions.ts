/** Something that is true or false of one player. "The user" is whoever has the ability or passive that asks. */
export type Fact =
  | "alive"
  | "ghost"
  | "user"
  /** On the user's side. A solo player's side is only themself. */
  | "teammate"
  /** Has only roles that fill a team's spare seats. */
  | "plain"
  | "hostile"
  /** Died by the vote. */
  | "eliminated"
  | "in-chat"
  /** In a chat with another living player. */
  | "in-company"
  /** Has carried out a kill order that was not blocked. */
  | "killer"
  /** Fits the role's argument: has that role, is in that group or is that player. In a modifier, has the modified role. */
  | "named"
  | TonightsFact;

/** A condition with one of these, or with a status, is judged only when its effect's turn comes. */
export type TonightsFact =
  | "visiting"
  /** By anyone but the user. */
  | "visited"
  /** A kill order that is neither blocked nor failing ends on them. */
  | "attacked"
  | "dying";

/** A kind of player. Every field that is given must hold; a list holds if any of its entries does. */
export interface Who {
  teams?: string[];
  roles?: string[];
  tags?: string[];
  places?: string[];
  /** In the same place as a living player with one of these roles. */
  with?: string[];
  is?: Fact;
  /** Has this status. */
  marked?: string;
  /** Has this status from the user. */
  markedByUser?: string;
  /** Has an order of this ability standing. */
  ordered?: string;
  anyOf?: Who[];
  not?: Who;
  /** Among whom a selector or a count looks. The living, unless it says otherwise. */
  life?: "living" | "dead" | "any";
  /** Never written in a theme: `is: named` becomes this when the argument is a player. */
  seats?: number[];
}

export interface Headcount {
  of: Who;
  atLeast?: number;
  atMost?: number;
  /** They are at least half of the living. */
  half?: boolean;
}

/** Every field that is given must hold; a list holds if all of its entries do. */
export interface Condition {
  parity?: "odd" | "even";
  user?: Who;
  /** Of either target, where there are two. */
  aimedAt?: Who;
  /** Dead or not dealt. */
  gone?: string[];
  /** The user has learned who has these roles. */
  found?: string[];
  foundDead?: string[];
  count?: Headcount;
  allOf?: Condition[];
  not?: Condition;
}

export interface Availability {
  phase: "day" | "night" | "any";
  parity?: "odd" | "even";
  from?: number;
  until?: number;
}
