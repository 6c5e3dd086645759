import { matches } from "../conditions.js";
import { living, passivesOf } from "../lookup.js";
import { doublingsOfPlace, isMuted } from "../map/terrain.js";
import type { Candidate, Seat, Vote } from "../state.js";
import type { Turn } from "../turn.js";

export interface Count {
  /** Each candidate's counted total. */
  totals: Map<Candidate, number>;
  /** The votes that were cast and not silenced. */
  heard: Vote[];
}

export function countVotes(turn: Turn, idle: readonly Seat[]): Count {
  const totals = new Map<Candidate, number>();
  const add = (target: Candidate, weight: number): void => {
    totals.set(target, (totals.get(target) ?? 0) + weight);
  };
  const heard = turn.state.votes.filter((vote) => !isSilenced(turn, vote));
  for (const vote of turn.state.votes) {
    const weight = heard.includes(vote) ? weightOf(turn, vote) : 0;
    if (weight !== 1) turn.trace("vote-counted", { by: vote.by, target: vote.target, amount: weight });
    add(vote.target, weight);
  }
  for (const seat of idle) add(seat, 1);
  for (const { seat, marks } of living(turn.state)) {
    if (!marks?.penalty) continue;
    turn.trace("penalty-counted", { target: seat, amount: marks.penalty });
    add(seat, marks.penalty);
  }
  return { totals, heard };
}

function isSilenced(turn: Turn, vote: Vote): boolean {
  return turn.player(vote.by).marks?.silenced === true || isMuted(turn, vote);
}

function weightOf(turn: Turn, vote: Vote): number {
  const voter = turn.player(vote.by);
  const chances = [
    ...passivesOf(turn.rules, voter, "vote-chance").filter(
      ({ unless }) => !unless?.some((who) => matches(turn, who, voter)),
    ),
    ...(voter.ghost ? passivesOf(turn.rules, voter, "ghost") : []),
  ];
  for (const [index, { chance }] of chances.entries()) {
    const rolled = turn.roll(`vote ${vote.by} ${index}`);
    turn.trace("vote-rolled", { by: vote.by, roll: { chance, rolled } });
    if (rolled >= chance) return 0;
  }
  const base = passivesOf(turn.rules, voter, "vote-weight")[0]?.weight ?? 1;
  const { extraWeight = 0, doublings = 0 } = voter.marks ?? {};
  return (base + extraWeight) * 2 ** (doublings + doublingsOfPlace(turn, vote.by));
}
