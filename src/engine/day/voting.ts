import type { Refusal } from "../events.js";
import { isAlive, maySpeak } from "../lookup.js";
import type { GameState, InputOf, Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { areVotesLocked } from "./tally.js";

export function castVote(turn: Turn, { by, target }: InputOf<"vote">): Refusal | undefined {
  const { state } = turn;
  const refusal = whyNoVote(state, by);
  if (refusal) return refusal;
  if (target === "nobody") {
    if (state.settings.noLynchVote === "off") return { reason: "no-lynch-off" };
  } else {
    const candidate = state.players[target];
    if (!candidate) return { reason: "no-such-seat" };
    if (!isAlive(candidate)) return { reason: "target-dead", target };
    if (target === by && state.settings.noSelfVote) return { reason: "self-vote" };
  }
  const standing = state.votes.find((vote) => vote.by === by);
  if (standing && standing.target !== target && areVotesLocked(state)) return { reason: "vote-locked" };
  // Repeating a vote keeps its place on the wagon.
  if (standing?.target !== target)
    state.votes = [...(standing ? state.votes.filter((vote) => vote !== standing) : state.votes), { by, target }];
  turn.announce({ type: "voted", by, target });
  return undefined;
}

export function withdrawVote(turn: Turn, { by }: InputOf<"unvote">): Refusal | undefined {
  const { state } = turn;
  const refusal = whyNoVote(state, by);
  if (refusal) return refusal;
  if (!state.votes.some((vote) => vote.by === by)) return { reason: "no-vote" };
  if (areVotesLocked(state)) return { reason: "vote-locked" };
  state.votes = state.votes.filter((vote) => vote.by !== by);
  turn.announce({ type: "unvoted", by });
  return undefined;
}

/** Voids the votes by and on a player who left in mid-day. */
export function voidVotes(turn: Turn, seat: Seat): void {
  const { state } = turn;
  const stranded = state.votes.filter(({ by, target }) => target === seat && by !== seat).map(({ by }) => by);
  state.votes = state.votes.filter(({ by, target }) => by !== seat && target !== seat);
  state.excused = [...state.excused, ...stranded];
  for (const voter of stranded) turn.tell(voter, { type: "vote-voided", target: seat });
}

function whyNoVote(state: GameState, by: Seat): Refusal | undefined {
  const voter = state.players[by];
  if (!voter) return { reason: "no-such-seat" };
  if (!maySpeak(voter)) return { reason: "not-alive" };
  return state.phase.kind === "day" ? undefined : { reason: "not-day" };
}
