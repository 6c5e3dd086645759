import type { Availability } from "./ruleset.js";
import type { Aim, Candidate, GameState, Identity, Outcome, Phase, Result, Seat, Target } from "./state.js";
import type { Cause } from "./story/facts.js";

export type Audience = { to: "everyone" } | { to: "seat"; seat: Seat } | { to: "chat"; chat: string } | { to: "hosts" };

export interface Wagon {
  target: Candidate;
  voters: Seat[];
}

export type PublicNews =
  | { type: "voted"; by: Seat; target: Candidate }
  | { type: "unvoted"; by: Seat }
  | { type: "phase-began"; phase: Phase }
  | {
      type: "day-ended";
      phase: Phase;
      by: "deadline" | "majority";
      wagons: Wagon[];
      /** Those who got a vote against them for not voting. */
      idle: Seat[];
      totals?: { target: Candidate; total: number }[];
    }
  | { type: "night-ended"; phase: Phase }
  | ({ type: "died"; seat: Seat; how: "lynched" | "killed"; ghost?: boolean; cause?: Cause } & Identity)
  | ({ type: "removed"; seat: Seat; misconduct: boolean } & Identity)
  | { type: "revived"; seat: Seat }
  /** Somebody's role or team is told to everyone, at the start or by a dying player's power. */
  | ({ type: "disclosed"; seat: Seat } & Identity)
  | { type: "gagged"; seat: Seat }
  | { type: "survived-lynch"; seat: Seat }
  | { type: "investigation-report"; found: boolean }
  | { type: "kill-report"; role: string; hitMafia: boolean }
  | { type: "place-destroyed"; place: string }
  | { type: "weapon-destroyed" }
  /** These two, and a death's `cause`, come only under `tellCauses`. */
  | { type: "saved" }
  | { type: "place-saved"; place: string }
  | { type: "game-over"; outcome: Outcome };

export type PrivateNews =
  | ({ type: "result" } & Result)
  | ({ type: "picked"; by: Seat; ability: string } & Aim)
  | { type: "unpicked"; by: Seat; ability: string }
  | { type: "silenced" }
  | { type: "unlocked"; ability: string }
  | { type: "joined"; team: string }
  /** They have a new role or team, and need a new card. */
  | { type: "changed"; role: string; team: string }
  /** Each member comes with what the chat reveals. An `unnamed` one is there too. */
  | { type: "chat-joined"; chat: string; members: ({ seat: Seat } & Identity)[]; unnamed?: boolean }
  /** A host has taken `seat` out of the chat, or without one, whoever hears it. */
  | { type: "chat-left"; chat: string; seat?: Seat }
  /** A host's change has voided their order. */
  | { type: "order-dropped"; ability: string }
  /** Their earlier order is gone, since they have only one a night. */
  | { type: "order-replaced"; ability: string }
  /** What became, at nightfall, of an order that they sent ahead. */
  | ({ type: "ahead-entered"; ability: string } & Aim)
  | { type: "ahead-lapsed"; ability: string; refusal: Refusal }
  /** The lot gave a compulsive order for them. */
  | ({ type: "order-drawn"; ability: string } & Aim)
  /** The lot settled a team's compulsory kill. */
  | ({ type: "kill-drawn"; ability: string } & Aim)
  /** They are close to elimination, and have this lasting order to give or change. */
  | { type: "last-call"; ability: string; target?: Target }
  | { type: "course-set"; by: Seat; to: string }
  | { type: "course-voided"; by: Seat }
  | { type: "arrived" | "turned-back" | "rescued" | "weapon-moved"; to: string }
  | { type: "weapon-found" }
  /** These three come only under `tellCauses`. */
  | { type: "strike-stopped" | "shield-held"; place: string }
  | { type: "withstood"; livesLeft?: number }
  | { type: "order-came-to"; ability: string; target: Seat; came: "killed" | "no-kill" | "worked" | "failed" }
  | { type: "blockades"; places: string[] }
  | { type: "traffic"; place: string; entered: Seat[]; left: Seat[] }
  | { type: "paid"; amount: number; balance: number; from: Seat | "host" | "lynch" }
  | { type: "item-spent"; item: string }
  | { type: "vote-voided"; target: Seat }
  /** `seat` is the order's target, or the partner who sent it. */
  | { type: "order-voided"; ability: string; seat: Seat; revived?: boolean };

/** One step of a resolution, for the hosts. */
export interface Trace {
  type: "trace";
  what: TraceKind;
  by?: Seat;
  target?: Target;
  ability?: string;
  /** The third party: who blocked, protected or took the blow. */
  other?: Seat;
  /** An order's second player. For `redirected`, where the order went from `target`. */
  second?: Seat;
  /** The third party's ability. */
  cause?: string;
  status?: string;
  /** A new role with its team, a gift's role, or a chat. */
  gained?: string;
  amount?: number;
  roll?: { chance: number; rolled: number };
}

export type TraceKind =
  | "ordered"
  | "no-agreement"
  | "absent"
  | "rolled"
  | "immune"
  | "blocked"
  | "protected"
  | "intercepted"
  | "life-lost"
  | "killed"
  | "retaliated"
  | "followed"
  | "framed"
  | "silenced"
  | "doubled"
  | "weighted"
  | "defended"
  | "vote-rolled"
  | "vote-counted"
  | "penalty-counted"
  | "penalty-earned"
  /** `amount` more or fewer votes on `target`, by their own passive. */
  | "handicap-counted"
  | "spared"
  | "tie-broken"
  | "tie-drawn"
  | "tie-stood"
  | "mimicked"
  | "deflected"
  | "unmet"
  | "guarded"
  | "joined"
  | "placed"
  | "moved"
  | "turned-back"
  | "blockaded"
  | "patrolled"
  | "foiled"
  | "stationed"
  | "place-shielded"
  | "place-saved"
  | "rescued"
  | "perished"
  | "raided"
  | "paid"
  | "bought"
  | "item-spent"
  /** `other`'s `cause` moved `by`'s order from `target` to `second`. */
  | "redirected"
  /** `by`'s order failed: on `other`'s `cause`, for want of its enabler `other`, or by its own terms. */
  | "failed"
  /** `by`'s own order lapsed, as they carried the team's kill or a party to it died at dusk. */
  | "lapsed"
  | "empowered"
  /** `target`'s passive, or their `status`, stopped `by`'s attack. */
  | "withstood"
  /** `by` caused `target`'s certain death, by an `ability` or a `status`. */
  | "doomed"
  | "marked"
  | "unmarked"
  /** `target` has `gained` a new "role@team" through `by`. */
  | "changed"
  /** `by` gave `target` a use of the ability of the role `gained`. */
  | "gifted"
  /** `by` brought `target` into the chat `gained`. */
  | "invited"
  | "goal-met"
  /** A host did this to `target`, who `gained` a "role@team" or a chat, or lost that chat. */
  | "slain"
  | "recast"
  | "admitted"
  | "dismissed"
  | "rewritten"
  | "equipped"
  | "unequipped"
  /** A host cancelled `by`'s order. */
  | "cancelled"
  /** `by`'s manual order went through, for a host to resolve. */
  | "collected";

export type News = PublicNews | PrivateNews | Trace;
export type GameEvent = News & { audience: Audience };

export interface Stepped {
  state: GameState;
  events: GameEvent[];
}

/** Why an input was turned down. It holds only what its sender may know. */
export type Refusal =
  | { reason: "game-over" | "no-such-seat" | "not-alive" | "not-day" | "no-lynch-off" | "no-vote" | "stale-deadline" }
  | { reason: "self-vote" | "vote-locked" }
  | { reason: "target-dead" | "target-alive" | "target-teammate" | "already-out"; target: Seat }
  | { reason: "no-such-ability" | "no-order" | "final" | "used-up" | "target-self"; ability: string }
  | { reason: "no-carrier" | "bad-carrier" | "not-a-mimic"; ability: string }
  | { reason: "once-a-day" | "cooling-down" | "nobody-to-reach"; ability: string }
  /** `needs-` is for a part of the order that is missing, and `takes-no-` for one that does not belong. */
  | { reason: "needs-target" | "needs-second" | "needs-text" | "same-player" | "text-too-long"; ability: string }
  | { reason: "takes-no-target" | "takes-no-second" | "takes-no-text"; ability: string }
  | { reason: "not-night" | "no-ruling" | "no-such-role" | "fixed-chat" }
  | { reason: "unchanged" | "in-chat" | "not-in-chat"; target: Seat }
  | { reason: "needs-role"; ability: string; among?: string[] }
  | { reason: "ghost" | "no-map" | "no-such-place" | "no-travel-at-night" }
  | { reason: "no-shop" | "no-such-item" | "bad-amount" | "gift-to-self" }
  | { reason: "too-few-credits"; needed: number; balance: number }
  | { reason: "target-ghost" | "no-shared-chat"; target: Seat }
  | { reason: "place-destroyed" | "indestructible" | "weapon-home"; target: string }
  | { reason: "locked" | "weapon-destroyed" | "weapon-settled"; ability: string }
  | { reason: "wrong-time"; ability: string; when: Availability }
  | { reason: "wrong-kind"; ability: string; takes: "player" | "role" | "place" | "team" }
  | { reason: "not-among" | "not-copyable"; ability: string; among: string[] }
  | { reason: "twice-in-a-row" | "once-only"; ability: string; target: Target };

export interface RefusedInput {
  refusal: Refusal;
}
