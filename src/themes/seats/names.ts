import {
  borrowedRoles,
  byId,
  findModifier,
  type RoleRef,
  readSeat,
  roleOf,
  type SeatPart,
  splitTeam,
} from "../../engine/index.js";
import type { Theme } from "../schema/theme.js";
import { NUMBER_SLOT } from "./lexicon.js";

/** "Thief", "1-Shot Macho Cop", "Cop and Doctor", or "Thief (Mafia)" away from its own team. Plain text. */
export function roleRefName(theme: Theme, ref: RoleRef): string {
  const [role, team] = splitTeam(ref);
  const name = readSeat(role)
    .map((part) => partName(theme, part))
    .join(" and ");
  return team === undefined || team === roleOf(theme, { role }).team
    ? name
    : `${name} (${byId(theme.teams, team).name})`;
}

/** A text or a player is for the card alone. */
function partName(theme: Theme, { role: id, modifiers, argument }: SeatPart): string {
  const role = byId(theme.roles, id);
  const name = [...modifiers.map((written) => modifierName(theme, written)), role.name].join(" ");
  if (argument === undefined || role.argument === "text" || role.argument === "player") return name;
  if (role.argument === "group") return `${name} (group ${argument})`;
  const named = role.argument === "role" ? [argument] : borrowedRoles(role, argument);
  return `${name} (${named.map((other) => byId(theme.roles, other).name).join(", ")})`;
}

/** "2-Shot" for `2-shot`. */
export function modifierName(theme: Theme, written: string): string {
  const found = findModifier(theme, written);
  if (!found) return written;
  const { name } = byId(theme.modifiers ?? [], found.rules.id);
  return found.number === undefined ? name : name.replace(NUMBER_SLOT, String(found.number));
}
