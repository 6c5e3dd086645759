import type { Condition, Who } from "./conditions.js";
import type { MapEffect } from "./map.js";

/**
 * On whom an effect falls. A trigger's `target` is its event's other party. `everyone` and `anyone` (one, by lot) are
 * among the other players.
 */
export type Selector = "target" | "self" | "visitors" | "everyone" | "anyone";

interface Common {
  /** An order is rolled once, so effects of one order with the same chance work or fail together. */
  chance?: number;
  if?: Condition;
  on?: Selector;
  /** Narrows `on` to these players. */
  among?: Who;
  /** It happens even if the order fails, so long as the order is not blocked. */
  despiteFailure?: boolean;
}

export type Effect = Common & (Interference | Harm | Question | Change | VoteEffect | Other | MapEffect);

/** Effects that change other orders. They are settled first, by which bears on which. */
export type Interference =
  | { type: "block" }
  /** Every other order that ends on the player fails. Only an `absolute` one stops a kill that pierces. */
  | { type: "stop"; absolute?: boolean }
  | { type: "empower" }
  | { type: "swap" }
  /** The first target of each of the player's orders moves to the order's destination. */
  | { type: "redirect" }
  /** Orders aimed at the user move to the player. */
  | { type: "divert" }
  /** The first target of every other player's order moves to the user. */
  | { type: "attract" }
  /** A `divert` that is settled before all else, moves an order only once, and leaves protection where it is. */
  | { type: "deflect" };

type Harm =
  /** Aimed at `visitors`, or from a trigger, it is a reaction. One that `pierces` meets no defence at all. */
  | { type: "attack"; ignoresProtection: boolean; announced: boolean; pierces?: boolean }
  /** Certain death. */
  | { type: "die" }
  /** Without `charges`, any number of attacks. */
  | { type: "protect"; charges?: number }
  | { type: "guard"; charges?: number; strikesBack?: boolean };

/** What is asked, the form of the answer and who hears it are chosen apart. */
export interface Ask {
  type: "ask";
  about:
    | "reading"
    | "team"
    /** Without modifiers, and every plain role counts as the town's. */
    | "role"
    /** "role@team" */
    | "identity"
    /** Whether the player fits `who`. */
    | "whether"
    /** The visits that the player made. */
    | "visits"
    /** The visits to the player by anyone but the user. */
    | "visitors"
    /** Three other living players by lot, at least one of whom fits `who`. It needs no target. */
    | "suspects";
  who?: Who;
  /** `opposite` and `compared` are for a reading, `shortlist` for a role, and the rest for visits and visitors. */
  form?: "opposite" | "compared" | "shortlist" | "roles" | "kinds" | "abilities" | "any";
  /** The user hears it, unless it is written on their `card` or told to `everyone`. Those take a team or an identity. */
  tells?: "card" | "everyone";
  /** Where there is no answer, nothing is said, in place of "no result". */
  quiet?: boolean;
}

export type Question =
  | Ask
  | { type: "investigate"; trueTeam: boolean }
  | { type: "identify"; only?: string[] }
  | { type: "track" }
  | { type: "watch"; learns: "whether" | "abilities" | "visitors" }
  | { type: "sense" }
  | { type: "detect"; tag: string; names?: string[]; opens?: string };

/** These come after the deaths, and only for those who survive. */
type Change =
  /** `copies` takes the target's present role, or the role and team that the target was dealt. */
  | { type: "become"; role?: string; team?: string; copies?: "role" | "dealt-seat" }
  /** One use of the first ability of this role, or of the one named by `as`. */
  | { type: "give"; role?: string }
  | { type: "chat"; chat: string }
  | { type: "join"; options: JoinOption[] };

export interface JoinOption {
  team: string;
  requires?: Condition;
  /** Opened with those of its roles whom the joiner has found, in place of joining the team's chat. */
  chat?: string;
}

type VoteEffect =
  { type: "silence" } | { type: "double-vote" } | { type: "add-weight"; weight: number } | { type: "defend" };

type Other =
  | { type: "frame"; reads: string }
  | { type: "mimic" }
  | {
      type: "mark";
      status: string;
      /** Phases, counting this one. Without it, for good. */
      lasts?: number;
      /** How often the status's passives can be spent before it is gone. */
      charges?: number;
      /** It is placed with the changes, not before the kills. */
      afterDeaths?: boolean;
      /** The user's earlier marks of this status are taken off everyone. */
      sole?: boolean;
    }
  | { type: "unmark"; status: string }
  /** The player is told `that` it happened, `who` did it, or the order's `as` or `text`. */
  | { type: "notify"; says: "that" | "who" | "as" | "text"; words?: string }
  /** The player has met a goal of their own. */
  | { type: "win" }
  /** A host resolves it. `text` says on the card what it does. */
  | { type: "manual"; text?: string }
  /** Nothing but the order itself. */
  | { type: "visit" };

export type EffectOf<T extends Effect["type"]> = Extract<Effect, { type: T }>;
