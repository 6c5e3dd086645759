import { SPECIAL_ORDERS } from "./by-hand/manual.js";
import { holds, type Situation, select } from "./conditions.js";
import { countOf } from "./economy/items.js";
import { isLasting } from "./effect-traits.js";
import type { Refusal } from "./events.js";
import { openJoinOptions } from "./joining.js";
import { positionIn } from "./lists.js";
import { isAlive, maySpeak, playerAt } from "./lookup.js";
import { whyWeaponIdle } from "./map/weapon.js";
import { roleOf, teamOf } from "./roles.js";
import type { Ability, Grant, Ruleset } from "./ruleset.js";
import { isScheduled, samePhase } from "./schedule.js";
import type { GameState, Order, PastOrder, Player, Seat } from "./state.js";
import { deciders, sharersOf } from "./teams.js";
import type { Turn } from "./turn.js";

const SPECIAL_POSITION = 99;
const FIRST_ITEM_POSITION = 100;
const FIRST_GIFT_POSITION = 200;

/** By seat. A player's views, and the checks of their orders, ask many times between two changes to that player. */
const latest: { rules: Ruleset; player: Player; decides: boolean; grants: readonly Grant[] }[] = [];

export function grantsOf(rules: Ruleset, state: GameState, player: Player): readonly Grant[] {
  const decides = teamOf(rules, player).abilities.length > 0 && hasSay(rules, state, player);
  const known = latest[player.seat];
  if (known?.player === player && known.rules === rules && known.decides === decides) return known.grants;
  const grants = listGrants(rules, player, decides);
  latest[player.seat] = { rules, player, decides, grants };
  return grants;
}

function listGrants(rules: Ruleset, player: Player, decides: boolean): Grant[] {
  const own = roleOf(rules, player).abilities;
  const grants: Grant[] = [];
  const grant = (ability: Ability, source: Grant["source"], position: number): void => {
    if (!grants.some((other) => other.ability.id === ability.id)) grants.push({ ability, source, position });
  };
  for (const [position, ability] of own.entries()) {
    // An ability for one team is gone for good once its owner has joined another.
    if (ability.requires?.user?.teams?.includes(player.team) !== false) grant(ability, "role", position);
  }
  if (player.special) grant(SPECIAL_ORDERS[player.special], "role", SPECIAL_POSITION);
  if (decides) {
    for (const [index, ability] of teamOf(rules, player).abilities.entries())
      grant(ability, "team", own.length + index);
  }
  if (rules.shop && player.inventory && isAlive(player)) {
    for (const [index, item] of rules.shop.items.entries())
      if (item.effects.length > 0 && countOf(player, item.id) > 0) grant(item, "item", FIRST_ITEM_POSITION + index);
  }
  if (player.gifts) for (const gift of giftsOf(rules, player)) grant(gift.ability, "gift", gift.position);
  return grants;
}

/** One for each use that the player has been given. */
export function giftsOf(rules: Ruleset, { gifts = [] }: Player): Grant[] {
  return gifts.flatMap((role) =>
    roleOf(rules, { role })
      .abilities.slice(0, 1)
      .map(
        (ability): Grant => ({
          ability,
          source: "gift",
          position: FIRST_GIFT_POSITION + positionIn(rules.roles, role),
        }),
      ),
  );
}

/** A dead member's card still shows the team's abilities; a ghost, who could use them, has lost them. */
function hasSay(rules: Ruleset, state: GameState, player: Player): boolean {
  if (maySpeak(player)) return deciders(rules, state, player.team).includes(player.seat);
  return state.chats.some(({ id, members }) => id === player.team && members.includes(player.seat));
}

/** The player's own ability of this id, and then a gift of it. */
export function grantsCalled(rules: Ruleset, state: GameState, player: Player, id: string): Grant[] {
  const own = grantsOf(rules, state, player).find(({ ability }) => ability.id === id);
  const gift =
    player.gifts && own?.source !== "gift" && giftsOf(rules, player).find(({ ability }) => ability.id === id);
  return own ? (gift ? [own, gift] : [own]) : [];
}

export function grantOfOrder(
  { rules, state }: Situation,
  { by, ability, gift = false }: Omit<Order, "position">,
): Grant | undefined {
  return grantsCalled(rules, state, playerAt(state, by), ability).find(({ source }) => (source === "gift") === gift);
}

/** Whether it is the one order of their own that a player has tonight. */
export function isOneOrder({ settings, phase }: GameState, { source, ability }: Grant): boolean {
  const limited = (settings.multitasking ?? "all") !== "all" && phase.kind === "night";
  return limited && (source === "role" || source === "gift") && !ability.free && ability.timing === undefined;
}

/** Orders are kept by seat and position, so that it never matters who sent theirs first. */
export function withOrder(orders: readonly Order[], order: Order): Order[] {
  const sorted = [...orders, order];
  for (let at = orders.length; at > 0; at--) {
    const other = orders[at - 1];
    if (!other || (other.by - order.by || other.position - order.position) <= 0) break;
    sorted[at] = other;
    sorted[at - 1] = order;
  }
  return sorted;
}

export function usesLeft(player: Player, ability: Ability): number | undefined {
  if (ability.uses === undefined) return undefined;
  return Math.max(
    0,
    ability.uses - (player.history ?? []).filter((past) => past.ability === ability.id && !past.gift).length,
  );
}

/** Those who have one order of this ability between them. */
function sendersOf({ rules, state }: Situation, player: Player, { ability, source }: Grant): Seat[] {
  const isTeams = source === "team" && state.settings.teamKill === "latest";
  return isTeams ? deciders(rules, state, player.team) : sharersOf(rules, state, player, ability);
}

/** The sender of a standing order, and whoever shares it. */
export function ownersOf(game: Situation, order: Order): Seat[] {
  const grant = grantOfOrder(game, order);
  return grant ? sendersOf(game, playerAt(game.state, order.by), grant) : [order.by];
}

/** The player's own order, or the one that they share. */
export function standingOrder(game: Situation, player: Player, grant: Grant): Order | undefined {
  const { id } = grant.ability;
  if (isLasting(grant.ability)) return player.lasting?.find(({ ability }) => ability === id);
  if (game.state.orders.length === 0) return undefined;
  const senders = sendersOf(game, player, grant);
  return game.state.orders.find(({ by, ability }) => ability === id && senders.includes(by));
}

/** Why the player cannot give, change or withdraw this order now. */
export function whyUnavailable(game: Situation, player: Player, grant: Grant): Refusal | undefined {
  const { state } = game;
  const { ability } = grant;
  if (state.outcome) return { reason: "game-over" };
  if (!maySpeak(player)) return { reason: "not-alive" };
  if (grant.source !== "gift" && usesLeft(player, ability) === 0) return { reason: "used-up", ability: ability.id };
  const idle = whyWeaponIdle(state, ability);
  if (idle) return idle;
  if (!isUnlocked(game, player, ability)) return { reason: "locked", ability: ability.id };
  if (!isScheduled(ability.when, state.phase)) return { reason: "wrong-time", ability: ability.id, when: ability.when };
  if (ability.final && standingOrder(game, player, grant)) return { reason: "final", ability: ability.id };
  const { cooldown, timing, target } = ability;
  const { history } = player;
  if (
    timing === "instant" &&
    history?.some((past) => past.ability === ability.id && samePhase(past.phase, state.phase))
  )
    return { reason: "once-a-day", ability: ability.id };
  const roundsAgo = ({ phase }: PastOrder): number => state.phase.number - phase.number;
  if (cooldown && history?.some((past) => !past.gift && roundsAgo(past) > 0 && roundsAgo(past) <= cooldown))
    return { reason: "cooling-down", ability: ability.id };
  const unreached = target.implied && select(game, target.implied, player).length === 0;
  return unreached ? { reason: "nobody-to-reach", ability: ability.id } : undefined;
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
      ({ ability, source }) => source !== "item" && source !== "gift" && isUnlocked(game, player, ability),
    );
  for (const player of state.players) {
    if (!roleOf(rules, player).unlocks || !maySpeak(player)) continue;
    const had = before && unlocked({ rules, state: before }, playerAt(before, player.seat));
    for (const { ability, source } of unlocked(turn, player)) {
      const isSame = (old: Grant): boolean => old.source === source && old.ability.id === ability.id;
      const isNew = had ? !had.some(isSame) : ability.requires?.gone !== undefined;
      if (isNew && !whyWeaponIdle(state, ability)) turn.tell(player.seat, { type: "unlocked", ability: ability.id });
    }
  }
}
