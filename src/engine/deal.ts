import { drawOne, shuffled } from "./chance.js";
import { gathered, positionIn } from "./lists.js";
import { parseRoleRef, roleOf } from "./roles.js";
import type { Ruleset } from "./ruleset.js";
import { splitTeam } from "./seats/notation.js";
import type { GameSetup, Player, RoleRef, Slot } from "./state.js";

/** Slots in the theme's order, so that their order says nothing about seats or about how the host typed them. */
export function sortCast(rules: Ruleset, cast: readonly Slot[]): Slot[] {
  const rank = (ref: RoleRef): number => {
    const { role, team } = parseRoleRef(rules, ref);
    const first = roleOf(rules, { role }).parts[0]?.role.id ?? role;
    return positionIn(rules.teams, team) * rules.roles.length + positionIn(rules.roles, first);
  };
  const ranked = (slot: Slot): { refs: Slot; ranks: number[] } => {
    const refs = slot.length < 2 ? [...slot] : slot.toSorted((a, b) => rank(a) - rank(b) || byWriting([a], [b]));
    return { refs, ranks: refs.map(rank) };
  };
  return cast
    .map(ranked)
    .sort((a, b) => a.ranks.length - b.ranks.length || firstDifference(a.ranks, b.ranks) || byWriting(a.refs, b.refs))
    .map(({ refs }) => refs);
}

/** Seats of one role differ in their modifiers, arguments and further roles. */
function byWriting(a: Slot, b: Slot): number {
  if (a.length === 1 && b.length === 1 && a[0] === b[0]) return 0;
  const [left = "", right = ""] = [a, b].map((slot) => slot.map((ref) => splitTeam(ref)[0]).join("|"));
  return left.length - right.length || Number(left > right) - Number(left < right);
}

function firstDifference(a: number[], b: number[]): number {
  const index = a.findIndex((rank, at) => rank !== b[at]);
  return index < 0 ? 0 : (a[index] ?? 0) - (b[index] ?? 0);
}

/** For each slot, the index of the wanted role that takes it. A role that fits no free slot is left out. */
export function matchSlots(rules: Ruleset, cast: readonly Slot[], wanted: readonly RoleRef[]): Map<number, number> {
  const fullRef = (ref: RoleRef): string => Object.values(parseRoleRef(rules, ref)).join("@");
  const options = wanted.length > 0 ? cast.map((slot) => new Set(slot.map(fullRef))) : [];
  const fitting = wanted.map(fullRef).map((ref) => [...options.keys()].filter((index) => options[index]?.has(ref)));
  const takers = new Map<number, number>();
  const place = (taker: number, tried: Set<number>): boolean => {
    const slots = fitting[taker] ?? [];
    const slot =
      slots.find((index) => !takers.has(index)) ??
      slots.find((index) => !tried.has(index) && place(takers.get(index) ?? taker, tried.add(index)));
    if (slot !== undefined) takers.set(slot, taker);
    return slot !== undefined;
  };
  for (const taker of wanted.keys()) place(taker, new Set());
  return takers;
}

export function deal(rules: Ruleset, setup: GameSetup, cast: readonly Slot[]): Player[] {
  const assigned = (setup.assigned ?? []).toSorted((a, b) => a.seat - b.seat);
  const taken = matchSlots(
    rules,
    cast,
    assigned.map(({ role }) => role),
  );
  const given = new Map(assigned.map(({ seat, role }) => [seat, role]));
  if (taken.size < assigned.length) throw new Error("An assigned role has no slot in the cast.");
  if (cast.filter((_, seat) => given.has(seat)).length < assigned.length) {
    throw new Error("Each assigned role needs a seat of its own.");
  }
  const free = gathered([...cast.entries()], ([index, slot]) =>
    taken.has(index) ? [] : [drawOne(setup.seed, `slot ${index}`, slot)],
  );
  const deck = shuffled(setup.seed, "deal", free);
  return cast.map((_, seat) => {
    const { role, team } = parseRoleRef(rules, given.get(seat) ?? deck.pop() ?? "");
    return { seat, role, team, status: "alive" };
  });
}
