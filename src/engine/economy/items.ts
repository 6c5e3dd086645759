import type { Refusal } from "../events.js";
import { isAlive } from "../lookup.js";
import type { Attack, Night } from "../night/night.js";
import type { Ruleset } from "../ruleset.js";
import type { GameState, InputOf, Player, Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { canGiveTo, creditsOf, whyNoWallet } from "./credits.js";

export interface Wallet {
  credits: number;
  inventory: { item: string; count: number }[];
  canGiveTo: Seat[];
}

export function walletOf(rules: Ruleset, state: GameState, player: Player): Wallet | undefined {
  if (!rules.shop || !isAlive(player)) return undefined;
  return {
    credits: creditsOf(player),
    inventory: player.inventory ?? [],
    canGiveTo: canGiveTo(rules, state, player.seat),
  };
}

export function countOf(player: Player, item: string): number {
  return player.inventory?.find((held) => held.item === item)?.count ?? 0;
}

export function buyItem(turn: Turn, { by, item: id }: InputOf<"buy">): Refusal | undefined {
  const refusal = whyNoWallet(turn, by);
  if (refusal) return refusal;
  const item = turn.rules.shop?.items.find((candidate) => candidate.id === id);
  if (!item) return { reason: "no-such-item" };
  const balance = creditsOf(turn.player(by));
  if (balance < item.price) return { reason: "too-few-credits", needed: item.price, balance };
  turn.update(by, { credits: balance - item.price });
  changeStock(turn, by, id, 1);
  turn.trace("bought", { by, ability: id, amount: item.price });
  return undefined;
}

/** The inventory is kept in the shop's order. */
export function changeStock(turn: Turn, seat: Seat, item: string, change: number): void {
  const player = turn.player(seat);
  const counts = (turn.rules.shop?.items ?? []).map(({ id }) => ({
    item: id,
    count: countOf(player, id) + (id === item ? change : 0),
  }));
  turn.update(seat, { inventory: counts.filter(({ count }) => count > 0) });
}

/** The owner is told, since their inventory would show it anyway. */
export function stoppedByItem({ turn }: Night, attack: Attack, victim: Seat): boolean {
  const item = turn.rules.shop?.items.find(
    ({ id, stopsAttack }) => stopsAttack && countOf(turn.player(victim), id) > 0,
  );
  if (!item) return false;
  changeStock(turn, victim, item.id, -1);
  turn.tell(victim, { type: "item-spent", item: item.id });
  turn.trace("item-spent", { by: attack.by, target: victim, ability: item.id });
  return true;
}
