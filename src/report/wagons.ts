import type { Candidate, Seat } from "../engine/index.js";
import type { VoteDay } from "./vote-days.js";

/** The part of a chart's width that is kept for the votes that stand, so that even the last one has room for a name. */
const STANDING_SHARE = 0.24;

/** One vote, from when it was cast until it moved. Its ends are fractions of the chart's width. */
export interface Ride {
  by: Seat;
  from: number;
  to: number;
  row: number;
  stands: boolean;
}

/** The votes that one candidate got in a day. */
export interface Lane {
  target: Candidate;
  rides: Ride[];
  /** The most heads that it held at once, which is also its number of rows. */
  peak: number;
  final: number;
  /** The vote that its target got against them at dusk, for not voting. It is not among `rides` or `final`. */
  idle?: Ride;
}

/** Lays a day out by the order of its moves, not their times, which bunch at the deadline. Largest wagon first. */
export function wagonLanes({ moves, idle, lynched, survived }: VoteDay): Lane[] {
  const lanes = new Map<Candidate, Ride[]>();
  const riding = new Map<Seat, { target: Candidate; ride: Ride }>();
  for (const [index, { kind, by, target }] of moves.entries()) {
    const at = (index / Math.max(1, moves.length - 1)) * (1 - STANDING_SHARE);
    const before = riding.get(by);
    if (kind === "vote" && before?.target === target) continue;
    if (before) Object.assign(before.ride, { to: at, stands: false });
    riding.delete(by);
    if (kind !== "vote") continue;
    const taken = new Set<number>();
    for (const other of riding.values()) if (other.target === target) taken.add(other.ride.row);
    const ride = { by, from: at, to: 1, row: 0, stands: true };
    while (taken.has(ride.row)) ride.row += 1;
    if (!lanes.has(target)) lanes.set(target, []);
    lanes.get(target)?.push(ride);
    riding.set(by, { target, ride });
  }
  const chosen = lynched ?? survived;
  if (chosen !== undefined && idle.includes(chosen) && !lanes.has(chosen)) lanes.set(chosen, []);
  const condemned = ({ target }: Lane): number => Number(target === chosen);
  return [...lanes]
    .map(([target, rides]) => laneOf(target, rides, target !== "nobody" && idle.includes(target)))
    .sort((a, b) => condemned(b) - condemned(a) || headsOf(b) - headsOf(a) || b.peak - a.peak);
}

function laneOf(target: Candidate, rides: Ride[], wasIdle: boolean): Lane {
  const standing = rides.filter(({ stands }) => stands);
  const peak = rides.reduce((most, { row }) => Math.max(most, row + 1), 0);
  const lane = { target, rides, peak, final: standing.length };
  if (!wasIdle || target === "nobody") return lane;
  const idle = { by: target, from: 1 - STANDING_SHARE, to: 1, row: 0, stands: true };
  while (standing.some(({ row }) => row === idle.row)) idle.row += 1;
  return { ...lane, idle, peak: Math.max(peak, idle.row + 1) };
}

function headsOf({ final, idle }: Lane): number {
  return final + (idle ? 1 : 0);
}

/** "3 votes, peak 5, lynched". */
export function laneSummary({ lynched, survived, dialect }: VoteDay, lane: Lane): string {
  const { target, peak } = lane;
  const heads = headsOf(lane);
  return [
    `${heads} ${heads === 1 ? "vote" : "votes"}`,
    peak > heads && `peak ${peak}`,
    target === lynched && dialect.lynched,
    target === survived && "survived",
  ]
    .filter(Boolean)
    .join(" · ");
}
