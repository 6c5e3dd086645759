import {
  byId,
  type Fit,
  findModifier,
  MAX_SEAT_MODIFIERS,
  MAX_SEAT_ROLES,
  type SeatPart,
  type SeatProblem,
} from "../../engine/index.js";
import type { Role, Theme } from "../schema/theme.js";
import { listOf } from "../text.js";
import { modifierName } from "./names.js";

const FITS: Record<Fit, string> = {
  nightly: "is given for the night",
  repeated: "is given afresh each time",
  "names-player": "names a player",
  visits: "visits a player",
  "works-alone": "asks about or attacks one player, whatever others do",
};

const ARGUMENTS: Record<NonNullable<Role["argument"]>, string> = {
  group: "the number of a group",
  role: "a role",
  roles: "only roles that have an ability of their own",
  player: "a player",
  text: "a text",
};

/** Plain text. */
export function explainSeatProblem(theme: Theme, found: SeatProblem, parts: SeatPart[]): string {
  const teamName = (id: string): string => byId(theme.teams, id).name;
  switch (found.problem) {
    case "too-many-roles":
      return `A seat can have at most ${MAX_SEAT_ROLES} roles.`;
    case "too-many-modifiers":
      return `A seat can have at most ${MAX_SEAT_MODIFIERS} modifiers.`;
    case "never-usable":
      return "With those modifiers, there is no night on which the role could act.";
    case "no-such-role":
      return `There is no role called "${found.role}".`;
    case "no-such-modifier":
      return `There is no modifier called "${found.modifier}".`;
    case "takes-no-argument":
      return `${byId(theme.roles, found.role).name} takes nothing in brackets.`;
    case "needs-argument": {
      const { name } = byId(theme.roles, found.role);
      const example = theme.roles.find(({ abilities, argument }) => abilities.length > 0 && !argument);
      return `${name} needs a role in brackets after it${example ? `, as in ${name} (${example.name})` : ""}.`;
    }
    case "bad-argument": {
      const { name, argument = "text" } = byId(theme.roles, found.role);
      return `${name} takes ${ARGUMENTS[argument]} in brackets.`;
    }
    case "repeated-modifier":
      return `${modifierName(theme, found.modifier)} repeats a modifier that the role already has.`;
    case "idle-modifier":
      return explainIdle(theme, found.modifier, parts);
    case "same-ability":
      return `That seat would have two abilities called "${found.ability}", and an order could not tell them apart.`;
    case "wrong-team": {
      const { name, team, alsoTeams } = byId(theme.roles, found.role);
      return `${name} cannot be on the team ${teamName(found.team)}, only on ${listOf([team, ...alsoTeams].map(teamName), "or")}.`;
    }
  }
}

function explainIdle(theme: Theme, written: string, parts: SeatPart[]): string {
  const bearers = parts[0]?.modifiers.includes(written)
    ? parts
    : parts.filter(({ modifiers }) => modifiers.includes(written));
  const roles = listOf(bearers.map(({ role }) => byId(theme.roles, role).name));
  const { abilities, passives, combines } = findModifier(theme, written)?.rules ?? {};
  const fits = (abilities?.fits ?? []).map((fit) => FITS[fit]);
  const needs = [
    ...(abilities ? [fits.length > 0 ? `an order that ${listOf(fits)}` : "an order"] : []),
    ...(passives ? ["a passive power that it can limit"] : []),
    ...(combines ? ["two roles whose orders each visit one player"] : []),
  ];
  const reason = needs.length > 0 ? ` It needs ${needs.join(", or ")}.` : "";
  return `${modifierName(theme, written)} would change nothing for ${roles}.${reason}`;
}
