import { byId, type Result, type Seat } from "../../engine/index.js";
import type { Hearsay } from "./hearsay.js";
import { isHostile, type Lore } from "./lore.js";
import type { OwnView } from "./policy.js";

/** What one player makes of their own view. */
export interface Mind {
  lore: Lore;
  view: OwnView;
  hostile: boolean;
  /** Known teammates. */
  friends: Seat[];
  /** From -1, surely with the town, to 1, surely against it. */
  findings: ReadonlyMap<Seat, number>;
}

/** A finding that is too weak to claim. */
const HINT = 0.12;
const NOTHING: ReadonlyMap<Seat, number> = new Map();

export function mindOf(lore: Lore, view: OwnView, hearsay: Hearsay): Mind {
  const { theme } = lore;
  const { self } = view;
  const { kind } = byId(theme.teams, self.team);
  const friends: Seat[] = [];
  let findings: Map<Seat, number> | undefined;
  const note = (seat: Seat, guilt: number): void => {
    findings ??= new Map();
    if (seat !== self.seat && Math.abs(guilt) >= Math.abs(findings.get(seat) ?? 0)) findings.set(seat, guilt);
  };
  for (const result of self.results) read(lore, hearsay, result, note);
  for (const { seat, status, team } of view.seats) {
    if (team === undefined || status !== "alive" || seat === self.seat) continue;
    if (team === self.team && kind !== "solo") friends.push(seat);
    else note(seat, isHostile(theme, team) ? 1 : -1);
  }
  return { lore, view, hostile: kind !== "town", friends, findings: findings ?? NOTHING };
}

function read(lore: Lore, { killedOn }: Hearsay, found: Result, note: (seat: Seat, guilt: number) => void): void {
  const { kind, target, result, phase, tag } = found;
  if (typeof target !== "number") return;
  const diedThen = (seat: Seat): boolean => killedOn.get(seat) === phase.number;
  const seats = Array.isArray(result) ? result.filter((entry) => typeof entry === "number") : [];
  if (kind === "reading") {
    note(target, lore.innocent.includes(String(result)) ? -1 : 1);
  } else if (kind === "role" && typeof result === "string") {
    note(target, isHostile(lore.theme, byId(lore.theme.roles, result).team) ? 1 : -1);
  } else if (kind === "visited" && seats.some(diedThen)) {
    note(target, 1);
  } else if (kind === "visitors" && diedThen(target)) {
    for (const visitor of seats) note(visitor, 1 / seats.length);
  } else if (kind === "acts") {
    note(target, result ? HINT : -1);
  } else if (kind === "tag" && result === true && tag !== undefined) {
    note(target, marksTheHostile(lore, tag) ? HINT : -HINT);
  }
}

function marksTheHostile({ dealt }: Lore, tag: string): boolean {
  const hostileShare = (roles: Lore["dealt"]): number => roles.filter(({ hostile }) => hostile).length / roles.length;
  return hostileShare(dealt.filter(({ role }) => role.tags.includes(tag))) > hostileShare(dealt);
}

/** One's own finding outweighs anything that others claim. */
const CERTAINTY = 8;

/** How much this player wants a seat gone, given what the table thinks of it. */
export function distrust({ hostile, friends, findings }: Mind, suspicion: readonly number[], seat: Seat): number {
  if (friends.includes(seat)) return Number.NEGATIVE_INFINITY;
  const guilt = findings.get(seat) ?? 0;
  return (suspicion[seat] ?? 0) + CERTAINTY * (hostile ? Math.max(0, guilt) : guilt);
}
