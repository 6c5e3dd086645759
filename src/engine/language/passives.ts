import type { Availability, Condition, Who } from "./conditions.js";
import type { Effect } from "./effects.js";
import type { MapPassive } from "./map.js";

/** What sets a trigger off. The other party, where there is one, is the target of its effects. */
export type Occasion =
  | "start"
  /** At the start, and whenever a player comes to have the role. */
  | "role-taken"
  | "dawn"
  /** Once for each other player who visits. */
  | "visited"
  /** Once for each attacker, whether or not they are stopped. */
  | "attacked"
  /** Once for each attacker who gets through. */
  | "killed"
  /** By the vote. The other party cast the latest vote that stands on them. */
  | "eliminated"
  /** Any death but a removal. In a status, the other party is the status's own. */
  | "death"
  /** A removal counts too, except that it makes nobody `die`. */
  | "other-death"
  /** A status's last phase ends. */
  | "expiry";

export interface Trigger {
  type: "trigger";
  /** The name under which its results and notices are told. */
  id?: string;
  on: Occasion;
  /** Of several attackers or visitors, only one, by lot. */
  one?: boolean;
  effects: Effect[];
}

/** Limits that any passive can have. */
interface Limits {
  during?: Availability;
  if?: Condition;
  /** For those that are spent: `stops-kills`, `strong`, `unseen` and `trigger`. */
  uses?: number;
}

export type Passive = Limits &
  (
    | Trigger
    | { type: "reads-as"; reads: string }
    /** Without `team`, their own. */
    | { type: "knows-team"; team?: string }
    | { type: "estranged" }
    | { type: "uncounted" }
    /** A solo player who is a side to be beaten, where `win` is `last-side`. */
    | { type: "hostile" }
    /** Unless one of these teams wins. */
    | { type: "wins-if-alive"; unlessTeams?: string[] }
    | { type: "wins-if-lynched"; endsGame: boolean }
    | { type: "named-when-lynched" }
    | { type: "hides-role" }
    /** Their death shows this role, or in a status the one named by its order's `as`. */
    | { type: "shows-as"; role?: string }
    | { type: "stops-kills" }
    | { type: "extra-life"; lives: number; silences: boolean }
    | { type: "guards"; survives: number; retaliates: number; against?: Who }
    | { type: "survives-lynch"; times: number }
    | { type: "bodyguard"; role: string }
    /** Other players' protection and guarding stop no attack on them. */
    | { type: "unprotectable" }
    /** An order loses its effects on them, except attacks. `wholeOrder`: in life, night orders but kills fail. */
    | { type: "immune"; wholeOrder?: boolean }
    /** Their kill orders pierce, and cannot be blocked. */
    | { type: "strong" }
    /** No question sees their visits. */
    | { type: "unseen" }
    /** From the phase after their death, the orders of this role, or of the argument's, fail. */
    | { type: "enables"; role?: string }
    | { type: "retaliates"; when: "attacked" | "killed"; against: "one" | "all" }
    | { type: "dies-with"; role: string }
    | { type: "vote-weight"; weight: number }
    | { type: "vote-chance"; chance: number; unless?: Who[] }
    /** Added to their total, if any vote is on them. */
    | { type: "votes-against"; amount: number }
    | { type: "breaks-ties" }
    | { type: "must-vote-teammate"; penalty: number }
    | { type: "ghost"; chance: number }
    | { type: "posts-when-dead" }
    /** They can vote but not post, and everyone can see it. */
    | { type: "gagged" }
    /** While they live, their chats are open by day. */
    | { type: "opens-chats" }
    | MapPassive
  );

export type PassiveOf<T extends Passive["type"]> = Extract<Passive, { type: T }>;
