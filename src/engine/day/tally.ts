import type { Wagon } from "../events.js";
import { living, maySpeak, seatsOf } from "../lookup.js";
import type { GameState, Seat, Vote } from "../state.js";
import { type MajorityWait, majorityWait } from "./majority.js";

/** Heads, never weights, so that it reveals no power. */
export interface Tally {
  wagons: Wagon[];
  notVoting: Seat[];
  majority: number;
  /** How many votes for nobody end the day, where they can. */
  noLynchMajority?: number;
  majorityWaits?: MajorityWait;
  /** A vote cannot be changed or withdrawn today. */
  locked?: true;
}

/** The largest wagon first; equal ones in the order of their oldest vote. */
export function wagonsOf(votes: readonly Vote[]): Wagon[] {
  const wagons: Wagon[] = [];
  for (const { by, target } of votes) {
    const wagon = wagons.find((other) => other.target === target);
    if (wagon) wagon.voters.push(by);
    else wagons.push({ target, voters: [by] });
  }
  return wagons.length < 2 ? wagons : wagons.sort((a, b) => b.voters.length - a.voters.length);
}

export function majorityOf(state: GameState): number {
  return Math.floor(living(state).length / 2) + 1;
}

export function noLynchMajorityOf(state: GameState): number {
  return state.settings.noLynchVote === "half" ? Math.ceil(living(state).length / 2) : majorityOf(state);
}

export function tallyOf(state: GameState): Tally {
  const { lynch, noLynchVote } = state.settings;
  const voters = state.phase.kind === "day" && !state.outcome ? state.players.filter(maySpeak) : [];
  const tally: Tally = {
    wagons: wagonsOf(state.votes),
    notVoting: seatsOf(voters).filter((seat) => !state.votes.some(({ by }) => by === seat)),
    majority: majorityOf(state),
  };
  if (lynch !== "plurality" && noLynchVote !== "off") tally.noLynchMajority = noLynchMajorityOf(state);
  const waits = majorityWait(state);
  if (waits) tally.majorityWaits = waits;
  if (areVotesLocked(state)) tally.locked = true;
  return tally;
}

export function areVotesLocked({ phase, votesLockedOn }: GameState): boolean {
  return phase.kind === "day" && votesLockedOn === phase.number;
}
