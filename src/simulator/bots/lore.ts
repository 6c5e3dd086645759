import { byId, hasEffect, parseRoleRef, type RoleRules, readingOf, type View } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";

/** What anyone can work out from the opening post. With a closed cast it goes by the theme's roles. */
export interface Lore {
  theme: Theme;
  /** The answers of an investigation that mean "with the town". */
  innocent: string[];
  /** How many players could honestly name a culprit. */
  informants: number;
  hasProtector: boolean;
  /** The roles that could be in play. */
  dealt: { role: RoleRules; hostile: boolean }[];
}

export function loreOf(theme: Theme, { cast }: View): Lore {
  const slots = (cast ?? theme.roles.map(({ id }) => [id])).map((slot) =>
    slot.map((ref) => {
      const { role, team } = parseRoleRef(theme, ref);
      return { role: byId(theme.roles, role), hostile: isHostile(theme, team) };
    }),
  );
  const dealt = slots.flat();
  return {
    theme,
    innocent: theme.teams.filter(({ kind }) => kind === "town").flatMap((team) => [team.id, readingOf(team)]),
    informants: slots.filter((slot) => slot.some(({ role, hostile }) => !hostile && isInformant(role))).length,
    hasProtector: dealt.some(({ role, hostile }) => !hostile && isProtector(role)),
    dealt,
  };
}

export function isHostile(theme: Theme, team: string): boolean {
  return byId(theme.teams, team).kind !== "town";
}

const TELLING = ["investigate", "identify", "track", "sense", "mimic"];

export function isInformant({ abilities, passives }: RoleRules): boolean {
  return (
    passives.some(({ type }) => type === "knows-team") ||
    abilities.some(
      ({ target, effects }) =>
        target.status !== "dead" &&
        effects.some((it) => TELLING.includes(it.type) || (it.type === "watch" && it.learns === "visitors")),
    )
  );
}

export function isProtector({ abilities }: RoleRules): boolean {
  return abilities.some((ability) => hasEffect(ability, "protect") || hasEffect(ability, "guard"));
}
