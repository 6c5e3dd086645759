import {
  draw,
  type GameSetup,
  hasPassive,
  matchSlots,
  parseRoleRef,
  type RoleRef,
  type Slot,
  sortCast,
  sum,
} from "../../engine/index.js";
import type { Theme } from "../schema/theme.js";
import { type PossibleCast, possibleCasts } from "./odds.js";

export type DealtCast = Pick<GameSetup, "cast" | "pool" | "secretSizes">;

/** The fields of a `GameSetup` that a named setup decides. Play it with `withSetup(theme, id)` and that theme's settings. */
export function dealSetup(
  theme: Theme,
  id: string,
  seed: string,
  handedOut: RoleRef[] = [],
): DealtCast & { named: string } {
  return { ...dealAmong(theme, possibleCasts(theme, id), seed, handedOut), named: id };
}

/** Draws one of the casts that have the roles handed out. What is public does not depend on the draw, or on those. */
export function dealAmong(theme: Theme, casts: PossibleCast[], seed: string, handedOut: RoleRef[] = []): DealtCast {
  const fitting = castsWith(theme, casts, handedOut);
  let lot = draw(seed, "whole cast") * sum(fitting.map(({ chance }) => chance));
  const drawn =
    fitting.find(({ chance }) => {
      lot -= chance;
      return lot < 0;
    }) ?? fitting.at(-1);
  if (!drawn) throw new Error("No cast has the roles that were handed out.");
  return { cast: drawn.cast, ...secretsOf(theme, casts) };
}

export function castsWith(theme: Theme, casts: PossibleCast[], roles: RoleRef[]): PossibleCast[] {
  return roles.length === 0 ? casts : casts.filter(({ cast }) => matchSlots(theme, cast, roles).size === roles.length);
}

const secrets = new WeakMap<PossibleCast[], Omit<DealtCast, "cast">>();

function secretsOf(theme: Theme, casts: PossibleCast[]): Omit<DealtCast, "cast"> {
  if (casts.length < 2) return {};
  let found = secrets.get(casts);
  if (!found) {
    const refs = new Set(casts.flatMap(({ cast }) => cast.flat()));
    const pool = sortCast(theme, [[...refs]]).flat();
    const sizes = new Set(casts.map(({ cast }) => shownTeams(theme, cast)));
    found = sizes.size > 1 ? { pool, secretSizes: true } : { pool };
    secrets.set(casts, found);
  }
  return found;
}

/** The teams' sizes as players would be told them, which count an estranged player with the town. */
function shownTeams(theme: Theme, cast: Slot[]): string {
  const town = theme.teams.find(({ kind }) => kind === "town")?.id;
  const teamOf = (ref: RoleRef): string | undefined => {
    const seat = parseRoleRef(theme, ref);
    return hasPassive(theme, seat, "estranged") ? town : seat.team;
  };
  return cast
    .map((slot) => [...new Set(slot.map(teamOf))].sort().join("/"))
    .sort()
    .join();
}
