import { byId, chatKind, type Occasion, passivesOf, type Seat } from "../../engine/index.js";
import { readResults } from "./findings.js";
import type { Hearsay } from "./hearsay.js";
import { isHostile, type Lore } from "./lore.js";
import type { OwnView } from "./policy.js";

/** What one player makes of their own view. */
export interface Mind {
  lore: Lore;
  view: OwnView;
  hostile: boolean;
  /** Known teammates, and those with whom this player would die. */
  friends: Seat[];
  /** From -1, surely with the town, to 1, surely against it. */
  findings: ReadonlyMap<Seat, number>;
}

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
  if (self.results.length > 0) readResults({ lore, view, hearsay, note });
  for (const { seat, status, role, team } of view.seats) {
    if (team === undefined || status !== "alive" || seat === self.seat) continue;
    const isFriend = team === self.team && kind !== "solo";
    if (isFriend) friends.push(seat);
    // A townsperson who has been told only that another is one can vouch for them as after an investigation.
    const vouches = kind === "town" && role === undefined && !hearsay.disclosed?.includes(seat);
    if (!isFriend || vouches) note(seat, isHostile(theme, team) ? 1 : -1);
  }
  for (const { id, members } of lore.bonds.length > 0 ? view.chats : []) {
    if (lore.bonds.includes(chatKind(id))) friends.push(...members.filter((seat) => seat !== self.seat));
  }
  if (self.marked && winsOn(lore, view, "other-death")) for (const { seat } of self.marked) note(seat, 1);
  return { lore, view, hostile: kind !== "town", friends, findings: findings ?? NOTHING };
}

/** Whether this player has a goal of their own that this can meet. */
export function winsOn({ theme }: Lore, { self }: OwnView, occasion: Occasion): boolean {
  return passivesOf(theme, self, "trigger").some(
    ({ on, effects }) => on === occasion && effects.some(({ type }) => type === "win"),
  );
}

/** One's own finding outweighs anything that others claim. */
const CERTAINTY = 8;

/** How much this player wants a seat gone, given what the table thinks of it. */
export function distrust({ hostile, friends, findings }: Mind, suspicion: readonly number[], seat: Seat): number {
  if (friends.includes(seat)) return Number.NEGATIVE_INFINITY;
  const guilt = findings.get(seat) ?? 0;
  return (suspicion[seat] ?? 0) + CERTAINTY * (hostile ? Math.max(0, guilt) : guilt);
}
