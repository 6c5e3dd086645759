import {
  byId,
  hasPassive,
  outcomeOf,
  parseRoleRef,
  type Settings,
  type Slot,
  startGame,
  victor,
} from "../engine/index.js";
import { bulkProblem } from "./cast-bulk.js";
import { missingPartners } from "./cast-partners.js";
import { MAX_PLAYERS, type Theme } from "./schema/theme.js";
import { settingsProblem } from "./settings.js";
import { counted } from "./text.js";

export interface CastProblem {
  blocking: boolean;
  /** Plain words, with the fix. */
  text: string;
}

export function castProblems(theme: Theme, settings: Settings, cast: Slot[], players: number): CastProblem[] {
  const wrongSize = sizeProblem(theme, players);
  const blocking = [
    wrongSize ?? alreadyWon(theme, settings, cast),
    settingsProblem(theme, settings),
    bulkProblem(theme, cast),
  ];
  const warnings = [
    ...missingPartners(theme, cast),
    blocking[0] || cast.length > players ? undefined : outnumbered(theme, cast),
  ];
  return [
    ...blocking.flatMap((text) => (text ? [{ blocking: true, text }] : [])),
    ...warnings.flatMap((text) => (text ? [{ blocking: false, text }] : [])),
  ];
}

function sizeProblem({ name, minPlayers }: Theme, players: number): string | undefined {
  if (players > MAX_PLAYERS) return `A game takes at most ${MAX_PLAYERS} players. ${players - MAX_PLAYERS} must leave.`;
  if (players >= minPlayers) return undefined;
  return `${name} needs at least ${minPlayers} players. Wait for ${counted(minPlayers - players, "more player")}.`;
}

/** For each team, the deal in which every random slot that can goes its way. */
function extremeDeals(theme: Theme, cast: Slot[]): { role: string; team: string }[][] {
  const options = cast.map((slot) => slot.map((ref) => parseRoleRef(theme, ref)));
  const uncounted = (one: { role: string }): boolean => hasPassive(theme, one, "uncounted");
  return theme.teams.map(({ id }) =>
    options.flatMap(
      (slot) =>
        slot.find((one) => one.team === id && !uncounted(one)) ??
        slot.find(uncounted) ??
        slot.find((one) => byId(theme.teams, one.team).kind === "town") ??
        slot.slice(0, 1),
    ),
  );
}

export function alreadyWon(theme: Theme, settings: Settings, cast: Slot[]): string | undefined {
  const winner = extremeDeals(theme, cast)
    .slice(0, cast.some((slot) => slot.length > 1) ? undefined : 1)
    .map((deal) => winnerAtOnce(theme, settings, deal))
    .find(Boolean);
  if (!winner) return undefined;
  if (winner === "nobody") return "No role in this cast counts toward a win. Add roles from two teams.";
  const { name, kind } = byId(theme.teams, winner.team);
  const verb = cast.some((slot) => slot.length > 1) ? "could" : "would";
  const fix =
    kind === "mafia" ? "Deal that team fewer roles, or wait for more players." : "Add a role from another team.";
  return `With this cast, ${name} ${verb} win before the game began. ${fix}`;
}

/** A theme's own ways to win can ask anything about a game, so one is dealt for them. */
function winnerAtOnce(
  theme: Theme,
  settings: Settings,
  deal: { role: string; team: string }[],
): { team: string } | "nobody" | undefined {
  if (!theme.wins?.length) return victor(theme, settings, deal);
  const cast = deal.map(({ role, team }) => [`${role}@${team}`]);
  const outcome = outcomeOf({ rules: theme, state: startGame(theme, { seed: "0".repeat(64), settings, cast }).state });
  return outcome && ("team" in outcome && outcome.team ? { team: outcome.team } : "nobody");
}

function outnumbered(theme: Theme, cast: Slot[]): string | undefined {
  const sure = cast.filter((slot) =>
    slot.every((ref) => byId(theme.teams, parseRoleRef(theme, ref).team).kind === "mafia"),
  );
  if (sure.length * 2 < cast.length) return undefined;
  return `${sure.length} of the ${cast.length} players are against the town, which cannot outvote them. Deal fewer of those roles.`;
}
