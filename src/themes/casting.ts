import { draw, shuffled } from "../engine/index.js";
import type { Role, Theme } from "./schema/theme.js";
import type { Seating } from "./seating.js";

/** A star's lot is the best of this many. */
const STAR_LOTS = 4;

/** The order in which a draw offers seats to these roles. */
export function inOrderOfLot({ casting }: Theme, key: string, roles: Role[]): Role[] {
  if (!casting?.stars) return shuffled(key, "cast", roles);
  const stars = new Set(casting.stars);
  return roles
    .map((role, index) => ({
      role,
      lot: draw(key, `cast ${index}`) ** (1 / (stars.has(role.id) ? STAR_LOTS : 1)),
    }))
    .sort((a, b) => b.lot - a.lot)
    .map(({ role }) => role);
}

export function starsLast({ casting }: Theme, roles: Role[]): Role[] {
  const stars = new Set(casting?.stars);
  return roles.toSorted((a, b) => Number(stars.has(a.id)) - Number(stars.has(b.id)));
}

/** Seats a role from each of the theme's `atLeastOne` lists that the cast lacks. Returns those that the cast relies on. */
export function seatPillars({ casting, roles }: Theme, seating: Seating, drawable: Role[]): Role[] {
  return (casting?.atLeastOne ?? []).flatMap((ids) => {
    const isListed = ({ id }: Role): boolean => ids.includes(id);
    const seated = roles.filter(isListed).find((role) => seating.isSeated(role));
    return seated ?? drawable.filter(isListed).find((role) => seating.add(role)) ?? [];
  });
}
