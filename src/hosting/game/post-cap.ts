import type { Seat } from "../../engine/index.js";
import type { Game } from "./game.js";

/** Whether reaching `maxPosts` now takes away a player's right to post. */
export function isCapInForce({ setup: { houseRules }, state, floor }: Game): boolean {
  return houseRules.enforceMaxPosts && houseRules.maxPosts > 0 && state?.phase.kind === "day" && !floor.capLifted;
}

export function isCapped(game: Game, seat: Seat): boolean {
  const today = game.players[seat]?.activity.today;
  if (!today || !isCapInForce(game) || today.day !== game.state?.phase.number) return false;
  return today.posts >= game.setup.houseRules.maxPosts;
}
