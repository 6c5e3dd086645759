import { HOUR } from "../basics/index.js";
import type { Timing } from "./details.js";

const CHECKS_IN_A_NIGHT = 12;
const LEAST_APART = 15_000;
const MOST_APART = HOUR;

/**
 * When the bot next looks whether everybody is ready. The times follow from the night's start and length alone, so
 * dawn does not show who was the last to press, or when they did.
 */
export function nextReadyCheck({ phaseStartedAt }: Timing, nightLength: number, now: number): number {
  const apart = Math.min(Math.max(Math.round(nightLength / CHECKS_IN_A_NIGHT), LEAST_APART), MOST_APART);
  return phaseStartedAt + (Math.floor(Math.max(0, now - phaseStartedAt) / apart) + 1) * apart;
}
