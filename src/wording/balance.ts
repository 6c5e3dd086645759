import type { Team } from "../themes/index.js";

/** A share of the games, with its 95% interval. */
export interface Rate {
  count: number;
  rate: number;
  low: number;
  high: number;
}

/** A mean, and the range that holds eight games in ten. */
export interface Span {
  mean: number;
  low: number;
  high: number;
}

/** What a simulation found. */
export interface Figures {
  games: number;
  teams: (Pick<Team, "id" | "name" | "kind"> & Rate)[];
  draws: Rate;
  /** The town's share of the games that somebody won. */
  town: Rate;
  phases: Span;
  days: Span;
}

export const BOTS_CAVEAT = "These are simple bots, not people: use the figures to compare setups, not as a forecast.";

/** How far from a half the town's share may be in a game that is called even. */
export const EVEN_WITHIN = 0.05;

export function percent(share: number, digits = 0): string {
  return `${(share * 100).toFixed(digits)}%`;
}

export function intervalText({ low, high }: Rate, digits = 0): string {
  return `${(low * 100).toFixed(digits)}–${percent(high, digits)}`;
}

export function gameCount(games: number): string {
  return `${games.toLocaleString("en-US")} ${games === 1 ? "game" : "games"}`;
}

/** Each team, and then the draws. The names are plain text. */
export function outcomeRows({ teams, draws }: Figures): (Rate & { name: string; kind?: Team["kind"] })[] {
  return [...teams, { name: "Draw", ...draws }];
}

export function balanceVerdict({ town: { rate, low, high } }: Figures): string {
  if (low > 0.5 && rate > 0.5 + EVEN_WITHIN) return `The town is ${rate > 0.7 ? "far " : ""}ahead.`;
  if (high < 0.5 && rate < 0.5 - EVEN_WITHIN) return `The town is ${rate < 0.3 ? "far " : ""}behind.`;
  return high - low > 4 * EVEN_WITHIN ? "Too few games were decided to tell who is ahead." : "The game is about even.";
}

export function lengthSentence({ phases, days }: Figures): string {
  const [unit, scale] = days.mean >= 1 ? ["days", 1] : days.mean >= 1 / 8 ? ["hours", 24] : ["minutes", 24 * 60];
  const time = (value: number): number => Number((value * scale).toFixed(1));
  return `A game lasts ${phases.mean.toFixed(1)} phases, or ${time(days.mean)} ${unit}, on average; eight in ten take ${time(days.low)} to ${time(days.high)} ${unit}.`;
}
