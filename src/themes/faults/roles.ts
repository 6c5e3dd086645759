import { positionIn, seatProblem } from "../../engine/index.js";
import type { Role, Theme, ThemeAbility } from "../schema/theme.js";
import type { Fault, Path } from "../yaml-file.js";
import { repeats } from "./ids.js";

export function* roleFaults(theme: Theme, role: Role, path: Path): Generator<Fault> {
  const fault = (message: string, ...field: Path): Fault => ({ path: [...path, ...field], message });
  const teams = [role.team, ...role.alsoTeams];
  if (new Set(teams).size < teams.length) yield fault("a team is named twice", "alsoTeams");
  yield* repeats(role.abilities, [...path, "abilities"]);
  for (const team of theme.teams.filter(({ id }) => teams.includes(id))) {
    const shared = role.abilities.find(({ id }) => team.abilities.some((other) => other.id === id));
    if (!shared) continue;
    yield fault(
      `this role and the team "${team.id}" both have an ability "${shared.id}", and an order could not tell them apart. ` +
        "Write out the role's abilities, and give that one another id",
      team.id === role.team ? "team" : "alsoTeams",
    );
  }
  for (const [index, { sharedWith }] of role.abilities.entries()) {
    if (theme.chats.some(({ id, roles }) => id === sharedWith && !roles.includes(role.id)))
      yield fault(`that chat's roles do not include "${role.id}"`, "abilities", index, "sharedWith");
  }
  const isDealtBare = role.dealt !== "picked" || theme.teams.some(({ plain }) => plain === role.id);
  if (role.argument === "role" && isDealtBare)
    yield fault("a role that needs an argument can be dealt only when the host picks it", "argument");
  if (role.argument === "roles" && !role.borrows)
    yield fault("missing; expected the roles that it has when none is named", "borrows");
  const problem = role.borrows && borrowingProblem(theme, role, role.borrows);
  if (problem) yield fault(problem, "borrows");
  const seemed = theme.roles[positionIn(theme.roles, role.seems ?? "")];
  if (seemed && (seemed.seems || outline(seemed) !== outline(role))) {
    const message = `its player could tell that they are no ${seemed.name}. Give both roles the same argument, and abilities that differ only in their effects`;
    yield fault(seemed.seems ? "that role seems to be another itself" : message, "seems");
  }
}

function borrowingProblem(theme: Theme, { id, argument }: Role, borrows: string[]): string | undefined {
  if (argument !== "roles") return "borrows needs argument: roles";
  if (borrows.some((other) => positionIn(theme.roles, other) < 0)) return undefined;
  const found = seatProblem(theme, `${id}(${borrows.join(",")})`);
  if (found?.problem === "same-ability") return `two of its abilities would have the id "${found.ability}"`;
  return found && "each of these roles needs an ability of its own, and no argument";
}

/** All that menus and refusals show of a role. */
function outline({ argument, abilities }: Role): string {
  const shown = ({
    id,
    when,
    target,
    timing,
    uses,
    cooldown,
    requires,
    namesRole,
    takesText,
    free,
    final,
    compulsive,
  }: ThemeAbility): unknown[] => [
    id,
    when,
    target,
    timing,
    uses,
    cooldown,
    requires,
    namesRole,
    takesText,
    free,
    final,
    compulsive,
  ];
  return JSON.stringify([argument, abilities.map(shown)]);
}
