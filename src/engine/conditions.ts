import { isAlive, playerAt, roleOf } from "./lookup.js";
import type { Condition, Ruleset, Who } from "./ruleset.js";
import type { GameState, Player } from "./state.js";

export interface Situation {
  rules: Ruleset;
  state: GameState;
}

export function matches({ rules, state }: Situation, who: Who, player: Player): boolean {
  const among = (ids: string[] | undefined, id: string | undefined): boolean => !ids || ids.some((one) => one === id);
  const isBeside = (other: Player): boolean =>
    other.seat !== player.seat &&
    other.place !== undefined &&
    other.place === player.place &&
    among(who.with, other.role);
  return (
    among(who.teams, player.team) &&
    among(who.roles, player.role) &&
    among(who.places, player.place) &&
    (!who.tags || who.tags.some((tag) => roleOf(rules, player).tags.includes(tag))) &&
    (!who.is || (who.is === "ghost") === (player.ghost === true)) &&
    (!who.with || state.players.some(isBeside))
  );
}

export function holds(game: Situation, condition: Condition | undefined, player: Player, target?: Player): boolean {
  if (!condition) return true;
  const { state } = game;
  const { parity, user, aimedAt, gone = [], found = [], foundDead = [] } = condition;
  const hasFound = (role: string, dead = false): boolean =>
    (player.learned ?? []).some((fact) => fact.role === role && !(dead && isAlive(playerAt(state, fact.seat))));
  return (
    (!parity || (state.phase.number % 2 === 1) === (parity === "odd")) &&
    (!user || matches(game, user, player)) &&
    (!aimedAt || (target !== undefined && matches(game, aimedAt, target))) &&
    gone.every((role) => !state.players.some((other) => other.role === role && isAlive(other))) &&
    found.every((role) => hasFound(role)) &&
    foundDead.every((role) => hasFound(role, true))
  );
}
