import { byId, parseRoleRef, positionIn, type RoleRef, seatProblem, writeSeat } from "../../engine/index.js";
import type { Theme } from "../schema/theme.js";
import { explainSeatProblem } from "./problem-words.js";
import { readTyped, type SeatFinder, Unreadable } from "./typed.js";

export const MAX_SEAT_LENGTH = 300;

/** A seat as anyone might type it, in the one way of writing it. The problem is plain text, and may quote the input. */
export function readRef(theme: Theme, typed: string, seatOf?: SeatFinder): { ref: RoleRef } | { problem: string } {
  const text = typed.trim();
  if (positionIn(theme.roles, text) >= 0 && !byId(theme.roles, text).argument) return { ref: text };
  const tooLong = { problem: `A seat can have at most ${MAX_SEAT_LENGTH} characters.` };
  if (text.length > MAX_SEAT_LENGTH) return tooLong;
  try {
    const { parts, team } = readTyped(theme, text, seatOf);
    const isModified = parts.some(({ modifiers }) => modifiers.length > 0);
    // "daytime cop" would be written "day cop", which is the name of a role.
    const seat = writeSeat(isModified ? readTyped(theme, writeSeat(parts)).parts : parts);
    const ref = team ? `${seat}@${team.id}` : seat;
    if (ref.length > MAX_SEAT_LENGTH) return tooLong;
    const problem = seatProblem(theme, ref);
    if (problem) return { problem: explainSeatProblem(theme, problem, parts) };
    return { ref: parseRoleRef(theme, seat).team === team?.id ? seat : ref };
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
