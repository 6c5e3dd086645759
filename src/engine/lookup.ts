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

/** Most steps and all views leave the players as they were. */
let latest: { players: Player[]; living: readonly Player[] } | undefined;

export function living({ players }: GameState): readonly Player[] {
  if (latest?.players !== players) latest = { players, living: players.filter(isAlive) };
  return latest.living;
}

export function seatsOf(players: readonly { seat: Seat }[]): Seat[] {
  return players.map((player) => player.seat);
}
