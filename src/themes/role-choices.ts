import { hasPassive, parseRoleRef, type RoleRef, type Slot } from "../engine/index.js";
import type { Team, Theme } from "./schema/theme.js";
import { roleRefName } from "./seats/names.js";

/** Every role on every team that it can be dealt to, with no modifiers. A role that needs an argument is left out. */
export function roleChoices(theme: Theme): { ref: RoleRef; name: string }[] {
  return theme.roles
    .filter(({ argument }) => argument !== "role")
    .flatMap(({ id, alsoTeams }) => [id, ...alsoTeams.map((team) => `${id}@${team}`)])
    .map((ref) => ({ ref, name: roleRefName(theme, ref) }));
}

/** The mafia team whose chat this slot is sure to join. */
export function sideOf(theme: Theme, slot: Slot): Team | undefined {
  const dealt = slot.map((ref) => parseRoleRef(theme, ref));
  return theme.teams.find(
    ({ id, kind }) => kind === "mafia" && dealt.every((one) => one.team === id && !hasPassive(theme, one, "estranged")),
  );
}
