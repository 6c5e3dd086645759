import type { Ability, Effect, Passive, PassiveOf, RoleRules, Ruleset, TeamRules } from "./ruleset.js";
import type { GameState, Phase, Player, RoleRef, Seat } from "./state.js";

const indexes = new WeakMap<readonly { id: string }[], Map<string, number>>();
const abilityLists = new WeakMap<object, Ability[]>();

/** Where an id stands in one of a theme's lists, or -1. */
export function positionIn(list: readonly { id: string }[], id: string): number {
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((entry, position) => [entry.id, position]));
    indexes.set(list, index);
  }
  return index.get(id) ?? -1;
}

export function byId<T extends { id: string }>(list: readonly T[], id: string): T {
  const entry = list[positionIn(list, id)];
  if (!entry) throw new Error(`The theme has nothing called "${id}".`);
  return entry;
}

export function parseRoleRef(rules: Ruleset, ref: RoleRef): { role: string; team: string } {
  const [role = "", team] = ref.split("@");
  return { role, team: team ?? byId(rules.roles, role).team };
}

export function playerAt(state: GameState, seat: Seat): Player {
  const player = state.players[seat];
  if (!player) throw new Error(`There is no seat ${seat}.`);
  return player;
}

export function roleOf(rules: Ruleset, player: Pick<Player, "role">): RoleRules {
  return byId(rules.roles, player.role);
}

export function teamOf(rules: Ruleset, player: Pick<Player, "team">): TeamRules {
  return byId(rules.teams, player.team);
}

export function passivesOf<T extends Passive["type"]>(
  rules: Ruleset,
  player: Pick<Player, "role">,
  type: T,
): PassiveOf<T>[] {
  return roleOf(rules, player).passives.filter((passive): passive is PassiveOf<T> => passive.type === type);
}

export function hasPassive(rules: Ruleset, player: Pick<Player, "role">, type: Passive["type"]): boolean {
  return roleOf(rules, player).passives.some((passive) => passive.type === type);
}

export function isAlive(player: Player): boolean {
  return player.status === "alive";
}

/** Whether the player may still post, vote and give orders. */
export function maySpeak(player: Player): boolean {
  return isAlive(player) || player.ghost === true;
}

export function hasEffect({ effects }: Ability, type: Effect["type"]): boolean {
  return effects.some((effect) => effect.type === type);
}

/** Of every role, team and item, in the theme's order. Callers share the list, and must not change it. */
export function everyAbility<T extends Ability>(rules: {
  roles: { abilities: T[] }[];
  teams: { abilities: T[] }[];
  shop?: { items: T[] };
}): T[] {
  let all = abilityLists.get(rules) as T[] | undefined;
  if (!all) {
    all = [...[...rules.roles, ...rules.teams].flatMap(({ abilities }) => abilities), ...(rules.shop?.items ?? [])];
    abilityLists.set(rules, all);
  }
  return all;
}

export function living(state: GameState): Player[] {
  return state.players.filter(isAlive);
}

export function seatsOf(players: readonly { seat: Seat }[]): Seat[] {
  return players.map((player) => player.seat);
}

export function chatMembers(state: GameState, chat: string): Seat[] {
  return state.chats.find(({ id }) => id === chat)?.members ?? [];
}

export function samePhase(a: Phase, b: Phase): boolean {
  return a.kind === b.kind && a.number === b.number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The options named most often, in the order first named. */
export function mostNamed<T>(named: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const option of named) counts.set(option, (counts.get(option) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts].filter(([, count]) => count === most).map(([option]) => option);
}

/** Everyone, living or dead, who is in a chat with this seat. */
export function chatMates(state: GameState, seat: Seat): Seat[] {
  const chats = state.chats.filter(({ members }) => members.includes(seat));
  if (chats.length === 0) return [];
  return seatsOf(state.players).filter((mate) => mate !== seat && chats.some(({ members }) => members.includes(mate)));
}
