import type { Availability } from "./ruleset.js";
import type { GameState, Phase } from "./state.js";

export function isScheduled(when: Availability, { kind, number }: Phase): boolean {
  return (
    (when.phase === "any" || when.phase === kind) &&
    (!when.parity || (number % 2 === 1) === (when.parity === "odd")) &&
    number >= (when.from ?? 1) &&
    number <= (when.until ?? number)
  );
}

export function isEverScheduled(when: Availability): boolean {
  const { phase, from = 1 } = when;
  return [from, from + 1].some((number) => isScheduled(when, { kind: phase === "day" ? "day" : "night", number }));
}

export function samePhase(a: Phase, b: Phase): boolean {
  return a.kind === b.kind && a.number === b.number;
}

export function nextPhase({ phase, settings }: Pick<GameState, "phase" | "settings">): Phase {
  if (settings.nights === false) return { kind: "day", number: phase.number + 1 };
  const kind = phase.kind === "day" ? "night" : "day";
  return { kind, number: phase.number + (kind === settings.firstPhase ? 1 : 0) };
}
