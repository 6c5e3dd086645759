import type { Turn } from "../turn.js";
import { makeChange } from "./changes.js";

/** The hosts' changes come after the night's own. Their kills and cancellations were part of the night itself. */
export function carryOutRulings(turn: Turn): void {
  const { state } = turn;
  const { rulings } = state;
  if (!rulings) return;
  delete state.rulings;
  // A new role voids its player's orders, and these are spent.
  state.orders = [];
  for (const ruling of rulings) if (ruling.type !== "kill" && ruling.type !== "cancel") makeChange(turn, ruling);
}
