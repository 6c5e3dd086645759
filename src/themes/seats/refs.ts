import { byId, positionIn, type RoleRef } from "../../engine/index.js";
import { readSeat, type SeatPart, splitTeam, writeSeat } from "../../engine/seats/notation.js";
import type { Theme } from "../schema/theme.js";
import { listOf } from "../text.js";
import { NUMBER_SLOT } from "./lexicon.js";
import { readTyped, type SeatFinder, Unreadable } from "./typed.js";

export const MAX_SEAT_LENGTH = 300;
const MOST = { roles: 4, modifiers: 6 };

/** A seat as anyone might type it, in the one way of writing it. The problem is plain text, and may quote the input. */
export function readRef(theme: Theme, typed: string, seatOf?: SeatFinder): { ref: RoleRef } | { problem: string } {
  const text = typed.trim();
  if (positionIn(theme.roles, text) >= 0) return { ref: text };
  if (text.length > MAX_SEAT_LENGTH) return { problem: `A seat can have at most ${MAX_SEAT_LENGTH} characters.` };
  try {
    const first = readTyped(theme, text, seatOf);
    // "daytime cop" is written "day cop", which is the name of a role.
    const { parts } = first.parts.some(({ modifiers }) => modifiers.length > 0)
      ? readTyped(theme, writeSeat(first.parts))
      : first;
    if (parts.length > MOST.roles) return { problem: `A seat can have at most ${MOST.roles} roles.` };
    if (parts.flatMap(({ modifiers }) => modifiers).length > MOST.modifiers)
      return { problem: `A seat can have at most ${MOST.modifiers} modifiers.` };
    const seat = writeSeat(parts);
    const home = homeTeam(theme, parts);
    const team = first.team?.id ?? home;
    const problem = teamProblem(theme, parts, team, home);
    return problem ? { problem } : { ref: team === home ? seat : `${seat}@${team}` };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}

/** The same, or undefined if the theme cannot deal it. */
export function canonicalRef(theme: Theme, typed: string): RoleRef | undefined {
  const read = readRef(theme, typed);
  return "ref" in read ? read.ref : undefined;
}

function homeTeam(theme: Theme, parts: SeatPart[]): string {
  const teams = parts.map(({ role }) => byId(theme.roles, role).team);
  return teams.find((team) => byId(theme.teams, team).kind !== "town") ?? teams[0] ?? "";
}

function teamProblem(theme: Theme, parts: SeatPart[], team: string, home: string): string | undefined {
  if (team === home) return undefined;
  const roles = parts.map(({ role }) => byId(theme.roles, role));
  const misfit = roles.find((role) => role.team !== team && !role.alsoTeams.includes(team));
  if (!misfit) return undefined;
  const teams = [misfit.team, ...misfit.alsoTeams].map((id) => byId(theme.teams, id).name);
  return `${misfit.name} cannot be on the team ${byId(theme.teams, team).name}, only on ${listOf(teams, "or")}.`;
}

/** "Thief", "1-Shot Macho Cop", "Cop and Doctor", or "Thief (Mafia)" away from its own team. Plain text. */
export function roleRefName(theme: Theme, ref: RoleRef): string {
  const [seat, team] = splitTeam(ref);
  const parts = readSeat(seat);
  const name = parts.map((part) => partName(theme, part)).join(" and ");
  return team === undefined || team === homeTeam(theme, parts) ? name : `${name} (${byId(theme.teams, team).name})`;
}

/** A text or a player is for the card alone. */
function partName(theme: Theme, { role, modifiers, argument }: SeatPart): string {
  const { name, argument: kind } = byId(theme.roles, role);
  const words = [...modifiers.map((written) => modifierName(theme, written)), name];
  if (argument === undefined || kind === "text" || kind === "player") return words.join(" ");
  const roleNames = (): string =>
    argument
      .split(",")
      .map((id) => byId(theme.roles, id.trim()).name)
      .join(", ");
  return `${words.join(" ")} (${kind === "group" ? `group ${argument}` : roleNames()})`;
}

/** "2-Shot" for `2-shot`. */
export function modifierName({ modifiers = [] }: Theme, written: string): string {
  const exact = modifiers[positionIn(modifiers, written)];
  if (exact) return exact.name;
  for (const { 0: digits, index } of written.matchAll(/\d+/g)) {
    const id = `${written.slice(0, index)}n${written.slice(index + digits.length)}`;
    const numbered = modifiers[positionIn(modifiers, id)];
    if (numbered) return numbered.name.replace(NUMBER_SLOT, digits);
  }
  return written;
}
