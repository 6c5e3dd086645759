import type { Availability, Condition, Who } from "./conditions.js";
import type { Effect } from "./effects.js";

/** What an order looks like to someone who sees only its nature. */
export type OrderKind = "investigative" | "protective" | "killing" | "blocking" | "moving" | "other";

export interface Ability {
  id: string;
  when: Availability;
  target: TargetRule;
  effects: Effect[];
  /** Without it, that of its first effect. Only an attack of the kind `killing` is a kill order. */
  kind?: OrderKind;
  /**
   * An order is carried out at its phase's deadline, unless it is `instant`, waits for `nightfall` after the day's
   * deaths, or is a lasting order that waits for its user to be `eliminated` or for their `death`.
   */
  timing?: "instant" | "nightfall" | "eliminated" | "death";
  /** How often in a game it may be ordered. */
  uses?: number;
  /** How many rounds must pass after any order of the user's own. */
  cooldown?: number;
  /** The owner is told when it comes to hold. */
  requires?: Condition;
  /** If any of these holds where the order ends, it has no effect but is still a visit. */
  fails?: Condition[];
  /** The members of this chat who have the ability give one order between them. */
  sharedWith?: string;
  /** The order also names a role, as `as`: any, or one of `among`. */
  namesRole?: { among?: string[] };
  /** The order also carries a `text`. */
  takesText?: boolean;
  /** Among orders that interfere, the lowest goes first. Without it, that of its effects. */
  rank?: number;
  /** Its rank where it is in no loop, if that differs. */
  rankOutsideLoops?: number;
  copyable: boolean;
  /** Nothing moves it. */
  undeflectable: boolean;
  unblockable?: boolean;
  noVisit?: boolean;
  /** It is not the player's one order of the night. */
  free?: boolean;
  /** With no order at the deadline, the lot picks one. */
  compulsive?: boolean;
  /** It has no effect on a team's kill, and does not see it. */
  personal?: boolean;
  final: boolean;
  optional: boolean;
  /** Never written in a theme: the other abilities that a combined order uses. */
  combinedWith?: Ability[];
}

export interface TargetRule {
  kind: "player" | "role" | "place" | "team" | "none";
  self: boolean;
  status: "living" | "dead" | "any";
  /** The only ids that may be named. */
  among?: string[];
  /** Goes by the orders of this ability. */
  repeat: "allowed" | "not-twice" | "never";
  /** Goes by all of the user's own orders: not whom they named in the `last-round`, or `ever`. */
  notNamed?: "last-round" | "ever";
  /** With 2, the order names two different players, and both are its targets. */
  count?: number;
  /** The order names a second player, who may be anyone living and is not a target. */
  destination?: boolean;
  /** With `kind: none`: the order goes to the player who fits this, and cannot be given without one. */
  implied?: Who;
}

/** An ability in one player's hands. */
export interface Grant {
  ability: Ability;
  source: "role" | "team" | "item" | "gift";
  /** Stands for the ability's id in lots and orderings. */
  position: number;
}
