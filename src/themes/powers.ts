import type { Modifier, Role, Team, Theme, ThemeAbility, ThemePassive, ThemeStatus } from "./schema/theme.js";
import type { Path } from "./yaml-file.js";

export type Owner =
  | { is: "role"; role: Role }
  | { is: "team"; team: Team }
  | { is: "modifier"; modifier: Modifier }
  | { is: "status"; status: ThemeStatus }
  | { is: "item" };

/** An ability or a passive, with what has it and where it is written. */
export interface Placed<T> {
  power: T;
  owner: Owner;
  path: Path;
}

export function placed<T>(powers: T[] | undefined, owner: Owner, ...path: Path): Placed<T>[] {
  return (powers ?? []).map((power, index) => ({ power, owner, path: [...path, index] }));
}

export function placedAbilities({ shop, teams, roles, modifiers = [] }: Theme): Placed<ThemeAbility>[] {
  return [
    ...placed<ThemeAbility>(shop?.items, { is: "item" }, "shop", "items"),
    ...teams.flatMap((team, at) => placed(team.abilities, { is: "team", team }, "teams", at, "abilities")),
    ...roles.flatMap((role, at) => placed(role.abilities, { is: "role", role }, "roles", at, "abilities")),
    ...modifiers.flatMap((modifier, at) =>
      placed(modifier.adds?.abilities, { is: "modifier", modifier }, "modifiers", at, "adds", "abilities"),
    ),
  ];
}

export function placedPassives({ roles, statuses = [], modifiers = [] }: Theme): Placed<ThemePassive>[] {
  return [
    ...roles.flatMap((role, at) => placed(role.passives, { is: "role", role }, "roles", at, "passives")),
    ...statuses.flatMap((status, at) => placed(status.passives, { is: "status", status }, "statuses", at, "passives")),
    ...modifiers.flatMap((modifier, at) =>
      placed(modifier.adds?.passives, { is: "modifier", modifier }, "modifiers", at, "adds", "passives"),
    ),
  ];
}

/** Of every role, status and modifier. */
export function everyPassive(theme: Theme): ThemePassive[] {
  return placedPassives(theme).map(({ power }) => power);
}
