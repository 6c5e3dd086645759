import type { Refusal } from "./events.js";
import { chatMembers, hasVoice, isAlive, playerAt, roleOf, teamOf } from "./lookup.js";
import type { Ability, Ruleset, Schedule } from "./ruleset.js";
import type { GameState, Order, Phase, Player, Seat } from "./state.js";

/** An ability in one player's hands. */
export interface Grant {
  ability: Ability;
  source: "role" | "team";
  /** Stands for the ability's id in lots and orderings. */
  position: number;
}

/** Who has a say in a team's decisions. */
export function deciders(state: GameState, team: string): Seat[] {
  return chatMembers(state, team).filter((seat) => isAlive(playerAt(state, seat)));
}

export function grantsOf(rules: Ruleset, state: GameState, player: Player): Grant[] {
  const own = roleOf(rules, player).abilities;
  const grants = own.map((ability, position): Grant => ({ ability, source: "role", position }));
  const shared = teamOf(rules, player).abilities;
  if (shared.length > 0 && chatMembers(state, player.team).includes(player.seat)) {
    for (const [index, ability] of shared.entries()) {
      grants.push({ ability, source: "team", position: own.length + index });
    }
  }
  return grants;
}

export function findGrant(rules: Ruleset, state: GameState, player: Player, ability: string): Grant | undefined {
  return grantsOf(rules, state, player).find((grant) => grant.ability.id === ability);
}

export function isScheduled(when: Schedule, { kind, number }: Phase): boolean {
  return (
    (when.phase === "any" || when.phase === kind) &&
    (!when.parity || (number % 2 === 1) === (when.parity === "odd")) &&
    number >= (when.from ?? 1) &&
    number <= (when.until ?? number)
  );
}

export function usesLeft(player: Player, ability: Ability): number | undefined {
  if (ability.uses === undefined) return undefined;
  return ability.uses - (player.history ?? []).filter((past) => past.ability === ability.id).length;
}

export function standingOrder(state: GameState, player: Player, { ability }: Grant): Order | undefined {
  return state.orders.find((order) => order.by === player.seat && order.ability === ability.id);
}

/** Why the player cannot give, change or withdraw this order now. */
export function whyUnavailable(state: GameState, player: Player, grant: Grant): Refusal | undefined {
  const { ability } = grant;
  if (state.outcome) return { reason: "game-over" };
  if (!hasVoice(player)) return { reason: "not-alive" };
  if (usesLeft(player, ability) === 0) return { reason: "used-up", ability: ability.id };
  if (!isScheduled(ability.when, state.phase)) return { reason: "wrong-time", ability: ability.id, when: ability.when };
  if (ability.final && standingOrder(state, player, grant)) return { reason: "final", ability: ability.id };
  return undefined;
}
