import { matches } from "../conditions.js";
import { sum } from "../lists.js";
import { living } from "../lookup.js";
import { doublingsOfPlace, isMuted } from "../map/terrain.js";
import { roleOf } from "../roles.js";
import type { Candidate, Seat, Vote } from "../state.js";
import { inForce } from "../statuses.js";
import type { Turn } from "../turn.js";
import { majorityOf, noLynchMajorityOf, wagonsOf } from "./tally.js";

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
    const weight = heard.includes(vote) ? weightOf(turn, vote, true) : 0;
    if (weight !== 1) turn.trace("vote-counted", { by: vote.by, target: vote.target, amount: weight });
    add(vote.target, weight);
  }
  for (const target of [...totals.keys()]) {
    const amount = handicapOf(turn, target);
    if (amount !== 0) turn.trace("handicap-counted", { target, amount });
    add(target, amount);
  }
  for (const seat of idle) add(seat, 1);
  for (const { seat, marks } of living(turn.state)) {
    if (!marks?.penalty) continue;
    turn.trace("penalty-counted", { target: seat, amount: marks.penalty });
    add(seat, marks.penalty);
  }
  return { totals, heard };
}

/** The candidate whose votes end the day now, if there is one. */
export function hammered(turn: Turn): Candidate | undefined {
  const { state } = turn;
  if (state.settings.lynch === "plurality") return undefined;
  // By heads, nothing can have a majority until half of the living have voted.
  if (state.settings.majorityBy !== "weight" && state.votes.length * 2 < living(state).length) return undefined;
  const weight = (vote: Vote): number => (isSilenced(turn, vote) ? 0 : weightOf(turn, vote, false));
  return wagonsOf(state.votes).find(({ target, voters }) => {
    const byWeight = state.settings.majorityBy === "weight";
    const total = byWeight ? sum(voters.map((by) => weight({ by, target }))) + handicapOf(turn, target) : voters.length;
    return total >= (target === "nobody" ? noLynchMajorityOf(state) : majorityOf(state));
  })?.target;
}

function handicapOf(turn: Turn, target: Candidate): number {
  return target === "nobody" ? 0 : sum(inForce(turn, turn.player(target), "votes-against").map(({ amount }) => amount));
}

function isSilenced(turn: Turn, vote: Vote): boolean {
  return turn.player(vote.by).marks?.silenced === true || isMuted(turn, vote);
}

function weightOf(turn: Turn, vote: Vote, traced: boolean): number {
  const voter = turn.player(vote.by);
  const { extraWeight = 0, doublings = 0 } = voter.marks ?? {};
  const weight = (base: number): number => (base + extraWeight) * 2 ** (doublings + doublingsOfPlace(turn, vote.by));
  if (!voter.statuses && roleOf(turn.rules, voter).passives.length === 0) return weight(1);
  const chances = [
    ...inForce(turn, voter, "vote-chance").filter(({ unless }) => !unless?.some((who) => matches(turn, who, voter))),
    ...(voter.ghost ? inForce(turn, voter, "ghost") : []),
  ];
  for (const [index, { chance }] of chances.entries()) {
    const rolled = turn.roll(`vote ${vote.by} ${index}`);
    if (traced) turn.trace("vote-rolled", { by: vote.by, roll: { chance, rolled } });
    if (rolled >= chance) return 0;
  }
  return weight(inForce(turn, voter, "vote-weight")[0]?.weight ?? 1);
}
