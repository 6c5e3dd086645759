import { copyOf } from "./copy.js";
import { byId } from "./lists.js";
import type { Ability, Effect, Passive, PassiveOf, Ruleset, TeamRules } from "./ruleset.js";
import { compose, type SeatRole } from "./seats/compose.js";
import { splitTeam } from "./seats/notation.js";
import type { Player, RoleRef } from "./state.js";

type Holder = Pick<Player, "role">;

/** Hosts can type any number of seats. */
const MAX_REMEMBERED = 2000;
const composed = new WeakMap<Ruleset, Map<string, SeatRole>>();
/** One step asks hundreds of times, always of the same rules. */
const latest: { rules?: Ruleset; seats?: Map<string, SeatRole> } = { rules: undefined, seats: undefined };

/** A seat's roles and modifiers, made into one role. */
export function roleOf<T extends Ruleset>(
  rules: T,
  { role: written }: Holder,
): SeatRole<T["roles"][number], NonNullable<T["modifiers"]>[number]> {
  if (latest.rules !== rules) Object.assign(latest, { rules, seats: composed.get(rules) });
  let { seats } = latest;
  let role = seats?.get(written);
  if (role) return role;
  if (!seats || seats.size >= MAX_REMEMBERED) {
    seats = new Map();
    composed.set(rules, seats);
    latest.seats = seats;
  }
  role = compose(rules, written);
  seats.set(written, role);
  return role;
}

export function parseRoleRef(rules: Ruleset, ref: RoleRef): { role: string; team: string } {
  const [role, team] = splitTeam(ref);
  return { role, team: team ?? roleOf(rules, { role }).team };
}

/** The player as they and their teammates believe them to be. */
export function asBelieved(rules: Ruleset, player: Player): Player {
  const { seems } = roleOf(rules, player);
  return seems === undefined ? player : copyOf(player, { role: seems });
}

export function hasRole(rules: Ruleset, player: Holder, id: string): boolean {
  return player.role === id || roleOf(rules, player).ids.includes(id);
}

export function isPlainRole({ teams }: Ruleset, id: string): boolean {
  return teams.some(({ plain }) => plain === id);
}

export function teamOf(rules: Ruleset, player: Pick<Player, "team">): TeamRules {
  return byId(rules.teams, player.team);
}

export function isHostile(rules: Ruleset, player: Pick<Player, "role" | "team">): boolean {
  const { kind } = teamOf(rules, player);
  return kind === "solo"
    ? hasPassive(rules, player, "hostile")
    : kind === "mafia" && !hasPassive(rules, player, "uncounted");
}

const NONE: never[] = [];

/** Those of the role, whether or not they apply now. `inForce` has those that do. */
export function passivesOf<T extends Passive["type"]>(rules: Ruleset, player: Holder, type: T): PassiveOf<T>[] {
  const { passives, passivesByType } = roleOf(rules, player);
  return passives.length === 0 ? NONE : ((passivesByType.get(type) ?? NONE) as PassiveOf<T>[]);
}

export function hasPassive(rules: Ruleset, player: Holder, type: Passive["type"]): boolean {
  return passivesOf(rules, player, type).length > 0;
}

export function hasEffect({ effects }: Pick<Ability, "effects">, type: Effect["type"]): boolean {
  return effects.some((effect) => effect.type === type);
}

const abilityLists = new WeakMap<object, Ability[]>();

/** Of every role, team, item and modifier, in the theme's order. Callers share the list, and must not change it. */
export function everyAbility<T extends Ability>(rules: {
  roles: { abilities: T[] }[];
  teams: { abilities: T[] }[];
  shop?: { items: T[] };
  modifiers?: { adds?: { abilities?: T[] } }[];
}): T[] {
  const all = (abilityLists.get(rules) as T[] | undefined) ?? [
    ...[...rules.roles, ...rules.teams].flatMap(({ abilities }) => abilities),
    ...(rules.shop?.items ?? []),
    ...(rules.modifiers ?? []).flatMap(({ adds }) => adds?.abilities ?? []),
  ];
  abilityLists.set(rules, all);
  return all;
}
