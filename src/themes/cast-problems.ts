import { byId, hasPassive, parseRoleRef, type Settings, type Slot, victor } from "../engine/index.js";
import { bulkProblem } from "./cast-bulk.js";
import { Company } from "./needs.js";
import { MAX_PLAYERS, type Theme } from "./schema/theme.js";
import { settingsProblem } from "./settings.js";
import { counted, listOf } from "./text.js";

export interface CastProblem {
  blocking: boolean;
  /** Plain words, with the fix. */
  text: string;
}

/** More than this would run to many messages. */
const LISTED = { needs: 20, partners: 20 };

export function castProblems(theme: Theme, settings: Settings, cast: Slot[], players: number): CastProblem[] {
  const wrongSize = sizeProblem(theme, players);
  const blocking = [
    wrongSize ?? alreadyWon(theme, settings, cast),
    settingsProblem(theme, settings),
    bulkProblem(theme, cast),
  ];
  const warnings = [...missingPartners(theme, cast), blocking[0] ? undefined : outnumbered(theme, cast)];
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
    .map((deal) => victor(theme, settings, deal))
    .find(Boolean);
  if (!winner) return undefined;
  if (winner === "nobody") return "No role in this cast counts toward a win. Add roles from two teams.";
  const { name, kind } = byId(theme.teams, winner.team);
  const verb = cast.some((slot) => slot.length > 1) ? "could" : "would";
  const fix =
    kind === "mafia" ? "Deal that team fewer roles, or wait for more players." : "Add a role from another team.";
  return `With this cast, ${name} ${verb} win before the game began. ${fix}`;
}

function outnumbered(theme: Theme, cast: Slot[]): string | undefined {
  const sure = cast.filter((slot) =>
    slot.every((ref) => byId(theme.teams, parseRoleRef(theme, ref).team).kind === "mafia"),
  );
  if (sure.length * 2 < cast.length) return undefined;
  return `${sure.length} of the ${cast.length} players are against the town, which cannot outvote them. Deal fewer of those roles.`;
}

/** A random slot might meet a need, so it is given the benefit of the doubt. */
function missingPartners(theme: Theme, cast: Slot[]): string[] {
  const unmet = new Company(theme, cast).unmet();
  const listed = unmet.slice(0, LISTED.needs).map(({ owner, anyOf }) => {
    const nameAt = (position: number): string => theme.roles[position]?.name ?? "";
    const partners = anyOf.length > 1 ? anyOf.filter((position) => position !== owner) : anyOf;
    const names = partners.slice(0, LISTED.partners).map((it) => `${it === owner ? "another " : ""}${nameAt(it)}`);
    if (partners.length > names.length) names.push(counted(partners.length - names.length, "other role"));
    return `${nameAt(owner)} needs ${listOf(names, "or")} in the cast. Add ${names.length > 1 ? "one of them" : "that role"}, or take ${nameAt(owner)} out.`;
  });
  const more = unmet.length - listed.length;
  return more > 0 ? [...listed, `The cast lacks ${counted(more, "more partner")} besides these.`] : listed;
}
