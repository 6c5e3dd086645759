import type { GameState } from "../state.js";

/** What keeps a majority from ending today early: the day's number, or an hour that has yet to come. */
export type MajorityWait = "day" | "hour";

export function majorityWait({ settings, phase, majorityHourOn }: GameState): MajorityWait | undefined {
  if (settings.lynch === "plurality" || phase.kind !== "day") return undefined;
  if (phase.number < (settings.majorityFromDay ?? 1)) return "day";
  return settings.majorityAfterHours && majorityHourOn !== phase.number ? "hour" : undefined;
}
