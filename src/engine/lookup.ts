import type { GameState, Player, Seat } from "./state.js";

export function playerAt(state: GameState, seat: Seat): Player {
  const player = state.players[seat];
  if (!player) throw new Error(`There is no seat ${seat}.`);
  return player;
}

export function isAlive(player: Player): boolean {
  return player.status === "alive";
}

/** Whether the player may still vote and give orders. */
export function maySpeak(player: Player): boolean {
  return isAlive(player) || player.ghost === true;
}

export function living(state: GameState): Player[] {
  return state.players.filter(isAlive);
}

export function seatsOf(players: readonly { seat: Seat }[]): Seat[] {
  return players.map((player) => player.seat);
}
