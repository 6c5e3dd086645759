import type { GameEvent } from "../events.js";
import { sum } from "../lists.js";
import type { Settings } from "../ruleset.js";
import type { Candidate, Seat } from "../state.js";
import { type Chronicle, DAY_SHAPES, type DayShape } from "./facts.js";

type DayEnded = Extract<GameEvent, { type: "day-ended" }>;

/** Heads, with the vote against each player who cast none. */
export function headsOn({ wagons, idle }: DayEnded, candidate: Candidate | undefined): number {
  const voters = wagons.find(({ target }) => target === candidate)?.voters.length ?? 0;
  return voters + Number(idle.some((seat) => seat === candidate));
}

/** How the day looked from the floor: by heads, and by whom it `condemned`, so that no hidden weight shows. */
export function dayShapes(
  day: DayEnded,
  condemned: Seat | undefined,
  { lynch }: Settings,
  lastSwitch: Chronicle["lastSwitch"],
): DayShape[] {
  const { wagons, idle, by } = day;
  const candidates = [...new Set([...wagons.map(({ target }) => target), ...idle])];
  const most = (among: Candidate[]): number => Math.max(0, ...among.map((it) => headsOn(day, it)));
  const lead = most(candidates);
  const leaders = candidates.filter((it) => headsOn(day, it) === lead);
  const [leader] = leaders;
  const own = headsOn(day, condemned);
  const rival = most(candidates.filter((it) => it !== condemned));
  const margin = condemned === undefined ? 0 : own - rival;
  const cast = sum(wagons.map(({ voters }) => voters.length)) + idle.length;
  const couldCondemn = by === "majority" || lynch !== "majority";
  // Where the totals are shown and differ from the heads, a story must not go by the margin in heads.
  const exact = day.totals?.every(({ target, total }) => total === headsOn(day, target)) ?? true;
  const holds: Record<DayShape, boolean> = {
    landslide: margin > 0 && own >= 4 && own * 4 >= cast * 3,
    close: exact && margin === 1 && rival > 1,
    tie:
      wagons.length > 0 &&
      leaders.length > 1 &&
      !leaders.includes("nobody") &&
      (condemned === undefined ? exact : leaders.includes(condemned)),
    switch:
      exact &&
      margin > 0 &&
      lastSwitch !== undefined &&
      lastSwitch.to === condemned &&
      own - 1 <= Math.max(rival, headsOn(day, lastSwitch.from) + 1),
    idle: exact && margin === 1 && idle.some((seat) => seat === condemned),
    upset:
      condemned === undefined
        ? couldCondemn && leaders.length === 1 && leader !== "nobody"
        : !leaders.includes(condemned),
    hammer: by === "majority" && margin > 0,
    silent: wagons.length === 0,
    abstain: condemned === undefined && leaders.length === 1 && leader === "nobody",
  };
  return DAY_SHAPES.filter((shape) => holds[shape]);
}
