import { chatsOf, matesIn } from "./chats.js";
import { isAlive, living, playerAt } from "./lookup.js";
import { hasRole, isHostile, isPlainRole, roleOf, teamOf } from "./roles.js";
import type { Condition, Fact, Headcount, Ruleset, TonightsFact, Who } from "./ruleset.js";
import type { GameState, Player, Seat } from "./state.js";

export interface Situation {
  rules: Ruleset;
  state: GameState;
  /** While an order is carried out: what that order can see of the others. */
  tonight?: (fact: TonightsFact, seat: Seat) => boolean;
  /** It does not see a team's kill. */
  personal?: boolean;
}

type Test = (game: Situation, player: Player, user: Player | undefined) => boolean;

const TONIGHT: Record<TonightsFact, Test> = {
  visiting: ({ tonight }, { seat }) => tonight?.("visiting", seat) ?? false,
  visited: ({ tonight }, { seat }) => tonight?.("visited", seat) ?? false,
  attacked: ({ tonight }, { seat }) => tonight?.("attacked", seat) ?? false,
  dying: ({ tonight }, { seat }) => tonight?.("dying", seat) ?? false,
};

export function isTonightsFact(fact: string): fact is TonightsFact {
  return Object.hasOwn(TONIGHT, fact);
}

const FACTS: Record<Fact, Test> = {
  ...TONIGHT,
  alive: (_, player) => !player.ghost,
  ghost: (_, player) => player.ghost === true,
  user: (_, player, user) => player.seat === user?.seat,
  teammate: ({ rules }, player, user) =>
    player.seat === user?.seat || (player.team === user?.team && teamOf(rules, player).kind !== "solo"),
  plain: ({ rules }, player) => roleOf(rules, player).parts.every(({ role }) => isPlainRole(rules, role.id)),
  hostile: ({ rules }, player) => isHostile(rules, player),
  eliminated: (_, player) => player.left?.eliminated === true,
  "in-chat": ({ rules, state }, { seat }) => chatsOf(rules, state, seat).length > 0,
  "in-company": ({ rules, state }, { seat }) =>
    matesIn(chatsOf(rules, state, seat), seat).some((mate) => isAlive(playerAt(state, mate))),
  killer: ({ personal }, { killed = [] }) => killed.some((sort) => !personal || sort === "own"),
  // Wherever there is something to name, composing the seat has put that in its place.
  named: () => false,
};

export function matches(game: Situation, who: Who, player: Player, user: Player | undefined = player): boolean {
  return fits(game, who, player, user);
}

function fits(game: Situation, who: Who, player: Player, user: Player | undefined): boolean {
  const { rules, state } = game;
  const hasOneOf = (other: Player, roles: string[]): boolean => roles.some((id) => hasRole(rules, other, id));
  const isBeside = (other: Player): boolean =>
    other.seat !== player.seat &&
    other.place !== undefined &&
    other.place === player.place &&
    hasOneOf(other, who.with ?? []);
  const { statuses = [] } = player;
  return (
    (!who.teams || who.teams.includes(player.team)) &&
    (!who.roles || hasOneOf(player, who.roles)) &&
    (!who.places || who.places.some((place) => place === player.place)) &&
    (!who.seats || who.seats.includes(player.seat)) &&
    (!who.tags || who.tags.some((tag) => roleOf(rules, player).tags.includes(tag))) &&
    (!who.is || FACTS[who.is](game, player, user)) &&
    (!who.with || state.players.some(isBeside)) &&
    (!who.marked || statuses.some(({ id }) => id === who.marked)) &&
    (!who.markedByUser || statuses.some(({ id, by }) => id === who.markedByUser && by === user?.seat)) &&
    (!who.ordered || state.orders.some(({ by, ability }) => by === player.seat && ability === who.ordered)) &&
    (!who.life || who.life === "any" || isAlive(player) === (who.life === "living")) &&
    (!who.anyOf || who.anyOf.some((one) => fits(game, one, player, user))) &&
    (!who.not || !fits(game, who.not, player, user))
  );
}

/** The players who fit: among the living, unless it says otherwise or asks for the eliminated. */
export function select(game: Situation, who: Who, user: Player | undefined): Player[] {
  const among = who.life || who.is === "eliminated" ? game.state.players : living(game.state);
  return among.filter((player) => fits(game, who, player, user));
}

/** A team's win has no `user`. */
export function holds(
  game: Situation,
  condition: Condition | undefined,
  player: Player | undefined,
  targets: readonly Seat[] = [],
): boolean {
  if (!condition) return true;
  const { rules, state } = game;
  const { parity, user, aimedAt, gone, found, foundDead, count, allOf, not } = condition;
  const hasFound = (role: string, dead = false): boolean =>
    (player?.learned ?? []).some((fact) => fact.role === role && !(dead && isAlive(playerAt(state, fact.seat))));
  return (
    (!parity || (state.phase.number % 2 === 1) === (parity === "odd")) &&
    (!user || (player !== undefined && fits(game, user, player, player))) &&
    (!aimedAt || targets.some((seat) => fits(game, aimedAt, playerAt(state, seat), player))) &&
    (!gone || gone.every((role) => !living(state).some((other) => hasRole(rules, other, role)))) &&
    (!found || found.every((role) => hasFound(role))) &&
    (!foundDead || foundDead.every((role) => hasFound(role, true))) &&
    (!count || addsUp(game, count, player)) &&
    (!allOf || allOf.every((inner) => holds(game, inner, player, targets))) &&
    (!not || !holds(game, not, player, targets))
  );
}

function addsUp(game: Situation, { of, atLeast = 0, atMost, half }: Headcount, user: Player | undefined): boolean {
  const { length } = select(game, of, user);
  return length >= atLeast && length <= (atMost ?? length) && (!half || length * 2 >= living(game.state).length);
}

const lateConditions = new WeakMap<object, boolean>();

/** Whether it asks about something that the night's own orders change. */
export function isLate(condition: object | undefined): boolean {
  if (!condition) return false;
  let late = lateConditions.get(condition);
  if (late === undefined) {
    late = Object.entries(condition).some(([key, value]) =>
      typeof value === "object" ? isLate(value) : key.startsWith("marked") || (key === "is" && value in TONIGHT),
    );
    lateConditions.set(condition, late);
  }
  return late;
}
