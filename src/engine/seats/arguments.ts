import { byId } from "../lists.js";
import type { Ability, Passive, RoleRules, Ruleset, Who } from "../ruleset.js";

export interface Powers {
  abilities: Ability[];
  passives: Passive[];
}

/** How a role of a group is listed among a seat's ids, so that a `Who` can name the group. */
export function groupId(role: string, argument = "1"): string {
  return `${role}(${argument})`;
}

export function borrowedRoles({ argument: kind, borrows = [] }: RoleRules, argument: string | undefined): string[] {
  return kind === "roles" && argument !== undefined ? argument.split(",").map((id) => id.trim()) : borrows;
}

/** A role's abilities and passives, with its argument filled in. */
export function powersOf(rules: Ruleset, role: RoleRules, argument: string | undefined): Powers {
  const borrowed = borrowedRoles(role, argument).flatMap((id) => byId(rules.roles, id).abilities);
  const abilities = [...role.abilities, ...borrowed.map((ability) => ({ ...ability, uses: 1 }))];
  const named = namedBy(role, argument);
  if (!named) return { abilities, passives: role.passives };
  const passives = role.passives.map((passive) =>
    passive.type === "enables" && passive.role === undefined ? { ...passive, role: argument } : passive,
  );
  return fillNamed({ abilities, passives }, named);
}

function namedBy({ id, argument: kind }: RoleRules, argument: string | undefined): Who | undefined {
  switch (kind) {
    case "group":
      return { roles: [groupId(id, argument)] };
    case "role":
      return argument === undefined ? undefined : { roles: [argument] };
    case "player":
      return argument === undefined ? {} : { seats: [Number(argument)] };
    case "text":
      return argument === undefined ? {} : { seats: [] };
    default:
      return undefined;
  }
}

/** A copy in which each `is: named` has become `named`. */
export function fillNamed<T>(value: T, named: Who): T {
  if (Array.isArray(value)) return value.map((entry) => fillNamed(entry, named)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) =>
      key === "is" && inner === "named" ? Object.entries(named) : [[key, fillNamed(inner, named)]],
    ),
  ) as T;
}
