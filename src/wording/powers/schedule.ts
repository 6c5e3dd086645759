import { type Availability, isEverScheduled } from "../../engine/index.js";

/** "every night", "even days", "odd nights from night 3". */
export function scheduleText(when: Availability): string {
  const { phase, parity, from, until } = when;
  const unit = phase === "any" ? "day and night" : phase;
  if (!isEverScheduled(when)) return `no ${unit} at all`;
  if (until !== undefined && until === (from ?? 1)) return `${unit} ${until} only`;
  const often = parity ? `${parity} ${phase === "any" ? "days and nights" : `${phase}s`}` : `every ${unit}`;
  return [often, from && `from ${unit} ${from}`, until && `up to ${unit} ${until}`].filter(Boolean).join(" ");
}
