import { parseRoleRef, type RoleRef, type Slot } from "../../engine/index.js";
import type { Team, Theme } from "../schema/theme.js";
import { readRef } from "../seats/refs.js";
import { readTyped } from "../seats/typed.js";
import { readWithCount } from "./counted.js";

type Problem = { problem: string };

/** Splits where `separator` matches, except inside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)/g, (inside) => `(${"_".repeat(inside.length - 2)})`);
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: found } of masked.matchAll(new RegExp(separator, "giu"))) {
    parts.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** One entry of a host's list: "2 Goons", "Cop or Doctor". Under a team's heading, its seats are that team's. */
export function readEntry(theme: Theme, text: string, team?: Team): { slots: Slot[] } | Problem {
  const read = readWithCount<{ slot: Slot }>(text, (seat) => readSlot(theme, seat, team));
  return "problem" in read ? read : { slots: Array<Slot>(read.count).fill(read.seat.slot) };
}

function readSlot(theme: Theme, text: string, team: Team | undefined): { slot: Slot } | Problem {
  const one = readSeat(theme, text, team);
  if ("ref" in one) return { slot: [one.ref] };
  const options = splitOutside(text.replace(/^(?:one of|either)\s/i, ""), /[/,]|\sor\s/);
  if (options.length < 2) return one;
  const refs = new Set<RoleRef>();
  for (const option of options) {
    const read = readSeat(theme, option, team);
    if ("problem" in read) return read;
    refs.add(read.ref);
  }
  return { slot: [...refs] };
}

function readSeat(theme: Theme, text: string, team: Team | undefined): { ref: RoleRef } | Problem {
  const asTyped = readRef(theme, text);
  const spelling = "ref" in asTyped ? text : singulars(text).find((it) => "ref" in readRef(theme, it));
  if (spelling === undefined) return asTyped;
  const read = readRef(theme, spelling);
  if (!team || "problem" in read || readTyped(theme, spelling).team) return read;
  return readRef(theme, `${parseRoleRef(theme, read.ref).role}@${team.id}`);
}

/** "Goons", "VT's", "Witches" and "Masons (Town)". */
function singulars(text: string): string[] {
  const endings: [RegExp, string][] = [
    [/['’]?s(?=\s*(?:[(@]|$))/i, ""],
    [/es(?=\s*(?:[(@]|$))/i, ""],
    [/ies(?=\s*(?:[(@]|$))/i, "y"],
  ];
  return endings.filter(([ending]) => ending.test(text)).map(([ending, one]) => text.replace(ending, one));
}
