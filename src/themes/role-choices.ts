import { byId, hasPassive, parseRoleRef, positionIn, type RoleRef, type Slot } from "../engine/index.js";
import type { Team, Theme } from "./schema/theme.js";

/** Everything that can be dealt. */
export function roleChoices(theme: Theme): { ref: RoleRef; name: string }[] {
  return theme.roles
    .flatMap(({ id, alsoTeams }) => [id, ...alsoTeams.map((team) => `${id}@${team}`)])
    .map((ref) => ({ ref, name: roleRefName(theme, ref) }));
}

/** "Thief", or "Thief (Mafia)" away from its own team. Plain text. */
export function roleRefName(theme: Theme, ref: RoleRef): string {
  const { role, team } = parseRoleRef(theme, ref);
  const { name, team: home } = byId(theme.roles, role);
  return team === home ? name : `${name} (${byId(theme.teams, team).name})`;
}

/** The one way to write a reference, or undefined if the theme cannot deal it. */
export function canonicalRef(theme: Theme, ref: string): RoleRef | undefined {
  const [id = "", team, extra] = ref.split("@").map((part) => part.trim().toLowerCase());
  const role = theme.roles[positionIn(theme.roles, id)];
  if (!role || extra !== undefined) return undefined;
  if (team === undefined || team === role.team) return role.id;
  return role.alsoTeams.includes(team) ? `${role.id}@${team}` : undefined;
}

/** The mafia team whose chat this slot is sure to join. */
export function sideOf(theme: Theme, slot: Slot): Team | undefined {
  const dealt = slot.map((ref) => parseRoleRef(theme, ref));
  return theme.teams.find(
    ({ id, kind }) => kind === "mafia" && dealt.every((one) => one.team === id && !hasPassive(theme, one, "estranged")),
  );
}
