import { holds, type Situation } from "./conditions.js";
import { countOf } from "./economy/items.js";
import type { Refusal } from "./events.js";
import { openJoinOptions } from "./joining.js";
import { isAlive, maySpeak, playerAt, roleOf, teamOf } from "./lookup.js";
import { whyWeaponIdle } from "./map/weapon.js";
import type { Ability, Availability, Grant, Ruleset } from "./ruleset.js";
import type { GameState, Order, Phase, Player } from "./state.js";
import { deciders, sharersOf } from "./teams.js";
import type { Turn } from "./turn.js";

const FIRST_ITEM_POSITION = 100;

export function grantsOf(rules: Ruleset, state: GameState, player: Player): Grant[] {
  const own = roleOf(rules, player).abilities;
  const grants: Grant[] = [];
  const grant = (ability: Ability, source: Grant["source"], position: number): void => {
    if (!grants.some((other) => other.ability.id === ability.id)) grants.push({ ability, source, position });
  };
  for (const [position, ability] of own.entries()) {
    // An ability for one team is gone for good once its owner has joined another.
    if (ability.requires?.user?.teams?.includes(player.team) !== false) grant(ability, "role", position);
  }
  const shared = teamOf(rules, player).abilities;
  if (shared.length > 0 && hasSay(rules, state, player)) {
    for (const [index, ability] of shared.entries()) grant(ability, "team", own.length + index);
  }
  for (const [index, item] of (rules.shop?.items ?? []).entries()) {
    if (item.effects.length > 0 && isAlive(player) && countOf(player, item.id) > 0)
      grant(item, "item", FIRST_ITEM_POSITION + index);
  }
  return grants;
}

/** A dead member's card still shows the team's abilities; a ghost, who could use them, has lost them. */
function hasSay(rules: Ruleset, state: GameState, player: Player): boolean {
  if (maySpeak(player)) return deciders(rules, state, player.team).includes(player.seat);
  return state.chats.some(({ id, members }) => id === player.team && members.includes(player.seat));
}

export function findGrant(rules: Ruleset, state: GameState, player: Player, ability: string): Grant | undefined {
  return grantsOf(rules, state, player).find((grant) => grant.ability.id === ability);
}

export function isScheduled(when: Availability, { kind, number }: Phase): boolean {
  return (
    (when.phase === "any" || when.phase === kind) &&
    (!when.parity || (number % 2 === 1) === (when.parity === "odd")) &&
    number >= (when.from ?? 1) &&
    number <= (when.until ?? number)
  );
}

export function usesLeft(player: Player, ability: Ability): number | undefined {
  if (ability.uses === undefined) return undefined;
  return Math.max(0, ability.uses - (player.history ?? []).filter((past) => past.ability === ability.id).length);
}

/** The player's own order, or the one that they share. */
export function standingOrder({ rules, state }: Situation, player: Player, { ability }: Grant): Order | undefined {
  const senders = sharersOf(rules, state, player, ability);
  return state.orders.find((order) => order.ability === ability.id && senders.includes(order.by));
}

/** Why the player cannot give, change or withdraw this order now. */
export function whyUnavailable(game: Situation, player: Player, grant: Grant): Refusal | undefined {
  const { state } = game;
  const { ability } = grant;
  if (state.outcome) return { reason: "game-over" };
  if (!maySpeak(player)) return { reason: "not-alive" };
  if (usesLeft(player, ability) === 0) return { reason: "used-up", ability: ability.id };

  const idle = whyWeaponIdle(state, ability);
  if (idle) return idle;
  if (!isUnlocked(game, player, ability)) return { reason: "locked", ability: ability.id };
  if (!isScheduled(ability.when, state.phase)) return { reason: "wrong-time", ability: ability.id, when: ability.when };
  if (ability.final && standingOrder(game, player, grant)) return { reason: "final", ability: ability.id };
  return undefined;
}

function isUnlocked(game: Situation, player: Player, ability: Ability): boolean {
  if (ability.target.kind === "team" && openJoinOptions(game, player, ability).length === 0) return false;
  return holds(game, ability.requires, player);
}

/** A player's view shows when an ability opens to them, so they are told outright. Without `before`, the game is new. */
export function tellOfNewAbilities(turn: Turn, before?: GameState): void {
  const { rules, state } = turn;
  const unlocked = (game: Situation, player: Player): Grant[] =>
    grantsOf(rules, game.state, player).filter(
      ({ ability, source }) => source !== "item" && isUnlocked(game, player, ability),
    );
  for (const player of state.players) {
    const mayChange = roleOf(rules, player).abilities.some(
      ({ requires, target }) => requires || target.kind === "team",
    );
    if (!mayChange || !maySpeak(player)) continue;
    const had =
      before && unlocked({ rules, state: before }, playerAt(before, player.seat)).map(({ ability }) => ability);
    for (const { ability } of unlocked(turn, player)) {
      const isNew = had ? !had.includes(ability) : ability.requires?.gone !== undefined;
      if (isNew && !whyWeaponIdle(state, ability)) turn.tell(player.seat, { type: "unlocked", ability: ability.id });
    }
  }
}
