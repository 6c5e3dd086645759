import type { Availability } from "./ruleset.js";
import type { Aim, Candidate, GameState, Identity, Outcome, Phase, Result, Seat, Target } from "./state.js";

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
  | ({ type: "died"; seat: Seat; how: "lynched" | "killed"; ghost?: boolean } & Identity)
  | ({ type: "removed"; seat: Seat; misconduct: boolean } & Identity)
  | { type: "revived"; seat: Seat }
  | { type: "survived-lynch"; seat: Seat }
  | { type: "investigation-report"; found: boolean }
  | { type: "kill-report"; role: string; hitMafia: boolean }
  | { type: "place-destroyed"; place: string }
  | { type: "weapon-destroyed" }
  | { type: "game-over"; outcome: Outcome };

export type PrivateNews =
  | ({ type: "result" } & Result)
  | ({ type: "picked"; by: Seat; ability: string } & Aim)
  | { type: "unpicked"; by: Seat; ability: string }
  | { type: "silenced" }
  | { type: "unlocked"; ability: string }
  | { type: "joined"; team: string }
  | { type: "chat-joined"; chat: string; members: { seat: Seat; role: string }[] }
  | { type: "course-set"; by: Seat; to: string }
  | { type: "course-voided"; by: Seat }
  | { type: "arrived" | "turned-back" | "rescued" | "weapon-moved"; to: string }
  | { type: "weapon-found" }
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
  | "item-spent";

export type News = PublicNews | PrivateNews | Trace;
export type GameEvent = News & { audience: Audience };

export interface Stepped {
  state: GameState;
  events: GameEvent[];
}

/** Why an input was turned down. It holds only what its sender may know. */
export type Refusal =
  | { reason: "game-over" | "no-such-seat" | "not-alive" | "not-day" | "no-lynch-off" | "no-vote" | "stale-deadline" }
  | { reason: "target-dead" | "target-alive" | "target-teammate" | "already-out"; target: Seat }
  | { reason: "no-such-ability" | "no-order" | "final" | "used-up" | "target-self"; ability: string }
  | { reason: "no-carrier" | "bad-carrier" | "not-a-mimic"; ability: string }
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
