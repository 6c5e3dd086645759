import type { GameEvent } from "../engine/index.js";

/** Between two resolutions, only a removal or a day order causes these. */
const CONSEQUENCES: GameEvent["type"][] = [
  "removed",
  "died",
  "result",
  "disclosed",
  "changed",
  "chat-joined",
  "gagged",
];

/**
 * What an expectation sees of a game's steps: the latest resolution, any removals and day orders since, and after a
 * dusk the results of that day's orders.
 */
export function eventsInSight(steps: GameEvent[][]): GameEvent[] {
  const has = (events: GameEvent[], ...types: GameEvent["type"][]): boolean =>
    events.some(({ type }) => types.includes(type));
  const resolvedBefore = (end: number): number =>
    Math.max(
      0,
      steps.findLastIndex((events, at) => at < end && has(events, "day-ended", "night-ended")),
    );
  const latest = resolvedBefore(steps.length);
  const resolution = steps[latest] ?? [];
  const thatDay = has(resolution, "day-ended") ? steps.slice(resolvedBefore(latest) + 1, latest) : [];
  return [
    ...thatDay.flat().filter(({ type }) => type === "result"),
    ...resolution,
    ...steps
      .slice(latest + 1)
      .filter((events) => has(events, ...CONSEQUENCES))
      .flat(),
  ];
}
