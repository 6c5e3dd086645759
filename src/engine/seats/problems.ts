import { byId, positionIn } from "../lists.js";
import type { Ruleset } from "../ruleset.js";
import { isEverScheduled } from "../schedule.js";
import { borrowedRoles } from "./arguments.js";
import { compose } from "./compose.js";
import { findModifier } from "./modify.js";
import { readSeat, type SeatPart, splitTeam } from "./notation.js";

export const MAX_SEAT_ROLES = 5;
export const MAX_SEAT_MODIFIERS = 8;

export type SeatProblem =
  | { problem: "too-many-roles" | "too-many-modifiers" | "never-usable" }
  | { problem: "no-such-role" | "needs-argument" | "takes-no-argument" | "bad-argument"; role: string }
  | { problem: "no-such-modifier" | "repeated-modifier" | "idle-modifier"; modifier: string }
  | { problem: "same-ability"; ability: string }
  | { problem: "wrong-team"; role: string; team: string };

/** Why a seat, with or without its `@team`, cannot be dealt. */
export function seatProblem(rules: Ruleset, ref: string): SeatProblem | undefined {
  const [written, named] = splitTeam(ref);
  const parts = readSeat(written);
  if (parts.length > MAX_SEAT_ROLES) return { problem: "too-many-roles" };
  if (parts.flatMap(({ modifiers }) => modifiers).length > MAX_SEAT_MODIFIERS) return { problem: "too-many-modifiers" };
  for (const part of parts) {
    const problem = roleProblem(rules, part) ?? modifierProblem(rules, part, part === parts[0] ? undefined : parts[0]);
    if (problem) return problem;
  }
  const seat = compose(rules, written);
  const team = named ?? seat.team;
  const misfit = seat.parts.find(({ role }) => role.team !== team && !role.alsoTeams.includes(team));
  if (misfit && team !== seat.team) return { problem: "wrong-team", role: misfit.role.id, team };
  const [modifier] = seat.idle;
  if (modifier !== undefined) return { problem: "idle-modifier", modifier };
  const abilities = seat.abilities.flatMap((ability) => [ability, ...(ability.combinedWith ?? [])]);
  const twice = abilities.find(({ id }, index) => abilities.findIndex((other) => other.id === id) < index);
  if (twice) return { problem: "same-ability", ability: twice.id };
  const schedules = [...abilities.map(({ when }) => when), ...seat.passives.flatMap(({ during }) => during ?? [])];
  const isModified = parts.some(({ modifiers }) => modifiers.length > 0);
  return isModified && !schedules.every(isEverScheduled) ? { problem: "never-usable" } : undefined;
}

function roleProblem(rules: Ruleset, { role: id, argument }: SeatPart): SeatProblem | undefined {
  if (positionIn(rules.roles, id) < 0) return { problem: "no-such-role", role: id };
  const role = byId(rules.roles, id);
  if (argument === undefined) return role.argument === "role" ? { problem: "needs-argument", role: id } : undefined;
  if (!role.argument) return { problem: "takes-no-argument", role: id };
  const named = role.argument === "role" ? [argument] : borrowedRoles(role, argument);
  const missing = named.find((other) => positionIn(rules.roles, other) < 0);
  if (missing !== undefined) return { problem: "no-such-role", role: missing };
  const lends = (other: string): boolean => {
    const { abilities, argument: kind } = byId(rules.roles, other);
    return abilities.length > 0 && kind !== "role";
  };
  const fits = {
    group: /^[1-9]\d?$/.test(argument),
    player: /^\d\d?$/.test(argument),
    text: /^[^()]+$/.test(argument),
    role: true,
    roles: named.length <= MAX_SEAT_MODIFIERS && named.every(lends),
  };
  return fits[role.argument] ? undefined : { problem: "bad-argument", role: id };
}

function modifierProblem(rules: Ruleset, part: SeatPart, front: SeatPart | undefined): SeatProblem | undefined {
  const seen = new Set(front?.modifiers.map((modifier) => findModifier(rules, modifier)?.rules));
  for (const modifier of part.modifiers) {
    const found = findModifier(rules, modifier)?.rules;
    if (!found) return { problem: "no-such-modifier", modifier };
    if (seen.has(found)) return { problem: "repeated-modifier", modifier };
    seen.add(found);
  }
  return undefined;
}
