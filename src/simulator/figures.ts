import { parseRoleRef, sum } from "../engine/index.js";
import type { Theme } from "../themes/index.js";
import type { Figures, Rate, Span } from "../wording/index.js";
import type { Trial } from "./games.js";
import type { Results } from "./results.js";

export interface PhaseHours {
  day: number;
  night: number;
}

const Z_95 = 1.96;

/** With Wilson's 95% interval, which holds up near 0 and 1. */
export function rateOf(count: number, games: number): Rate {
  const spread = Z_95 * Math.sqrt((count * (games - count)) / games + Z_95 ** 2 / 4);
  const bound = (sign: number): number => (count + Z_95 ** 2 / 2 + sign * spread) / (games + Z_95 ** 2);
  return { count, rate: count / games, low: Math.max(0, bound(-1)), high: Math.min(1, bound(1)) };
}

/** The town's share of the games that somebody won. An even game has a half. */
export function townShare(theme: Theme, { games, wins, draws }: Results): Rate {
  const towns = theme.teams.filter(({ kind }) => kind === "town");
  if (games === draws) return { count: 0, rate: 0, low: 0, high: 1 };
  return rateOf(sum(towns.map(({ id }) => wins.get(id) ?? 0)), games - draws);
}

export function figuresOf({ theme, settings, cast }: Trial, results: Results, hours: PhaseHours): Figures {
  const { games, wins, draws } = results;
  const dealt = teamsIn(theme, cast);
  const night = settings.nights === false ? hours.day : hours.night;
  const [first, second] = settings.firstPhase === "day" ? [hours.day, night] : [night, hours.day];
  return {
    games,
    teams: theme.teams
      .filter(({ id }) => dealt.includes(id) || wins.has(id))
      .map(({ id, name, kind }) => ({ id, name, kind, ...rateOf(wins.get(id) ?? 0, games) })),
    draws: rateOf(draws, games),
    town: townShare(theme, results),
    phases: spanOf(results, (phases) => phases),
    days: spanOf(results, (phases) => (Math.ceil(phases / 2) * first + Math.floor(phases / 2) * second) / 24),
  };
}

function teamsIn(theme: Theme, cast: Trial["cast"]): string[] {
  if (Array.isArray(cast)) return cast.flat().map((ref) => parseRoleRef(theme, ref).team);
  if ("casts" in cast) return [...new Set(cast.casts.flatMap((possible) => teamsIn(theme, possible.cast)))];
  return theme.roles.filter((role) => role.dealt !== "picked").map(({ team }) => team);
}

function spanOf({ games, lengths }: Results, measure: (phases: number) => number): Span {
  const ascending = [...lengths].sort(([a], [b]) => a - b);
  const reachedBy = (share: number): number => {
    let seen = 0;
    for (const [phases, count] of ascending) {
      seen += count;
      if (seen >= games * share) return measure(phases);
    }
    return 0;
  };
  const mean = sum(ascending.map(([phases, count]) => measure(phases) * count)) / games;
  return { mean, low: reachedBy(0.1), high: reachedBy(0.9) };
}
