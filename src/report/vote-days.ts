import { type Candidate, eventsFor, type GameEvent, type GameState, type Seat } from "../engine/index.js";
import type { Theme } from "../themes/index.js";
import { type Dialect, dialectOf } from "../wording/index.js";

/** One entry of a game's log. */
export interface Moment {
  sequence: number;
  at: number;
  events: readonly GameEvent[];
}

export interface VoteMove {
  sequence: number;
  at: number;
  /** A vote is void once its voter or its target has left the game. */
  kind: "vote" | "unvote" | "void";
  by: Seat;
  target: Candidate;
  /** The heads on `target` after this move. */
  count: number;
}

export interface VoteDay {
  number: number;
  moves: VoteMove[];
  /** The latest entry of the log that told of it. */
  lastSequence: number;
  ended: boolean;
  /** Those who got a vote against them for not voting. */
  idle: Seat[];
  lynched?: Seat;
  /** Was lynched, and lived. */
  survived?: Seat;
  /** The theme's words for what a vote does. */
  dialect: Dialect;
}

/** Every day's votes in order. It reads public events only, so whatever is made from it may be shown to anyone. */
export function voteDays(theme: Theme, state: GameState, log: readonly Moment[]): VoteDay[] {
  const days: VoteDay[] = [];
  const standing = new Map<Seat, Candidate>();
  let day: VoteDay | undefined;
  for (const { sequence, at, events } of log) {
    const note = (kind: VoteMove["kind"], by: Seat, target: Candidate): void => {
      if (kind === "vote") standing.set(by, target);
      else standing.delete(by);
      const count = [...standing.values()].filter((other) => other === target).length;
      day?.moves.push({ sequence, at, kind, by, target, count });
    };
    for (const event of eventsFor(theme, state, { is: "public" }, events)) {
      if (event.type === "phase-began") {
        standing.clear();
        day =
          event.phase.kind === "day"
            ? {
                number: event.phase.number,
                moves: [],
                lastSequence: sequence,
                ended: false,
                idle: [],
                dialect: dialectOf(theme),
              }
            : undefined;
        if (day) days.push(day);
      }
      if (!day) continue;
      day.lastSequence = sequence;
      if (event.type === "voted") note("vote", event.by, event.target);
      if (event.type === "unvoted") note("unvote", event.by, standing.get(event.by) ?? "nobody");
      if (event.type === "day-ended") day.idle = event.idle;
      if (event.type === "day-ended" || event.type === "game-over") day.ended = true;
      if (event.type === "survived-lynch") day.survived = event.seat;
      if (event.type === "died" && event.how === "lynched") day.lynched = event.seat;
      if ((event.type === "died" || event.type === "removed") && !day.ended) {
        for (const [by, target] of standing) if (by === event.seat || target === event.seat) note("void", by, target);
      }
    }
  }
  return days;
}
