import { isAlive } from "../lookup.js";
import type { GameState, Order } from "../state.js";
import { type Action, about, type Night } from "./night.js";

/** A cancelled order is blocked before all else: it is spent, visits nobody, and its question gets no result. */
export function cancelOrders({ turn, actions }: Night): void {
  for (const ruling of turn.state.rulings ?? []) {
    if (ruling.type !== "cancel") continue;
    const isMeant = ({ origin, by, order, ability, cancelled }: Action): boolean =>
      origin === "order" && !cancelled && by === ruling.seat && [order.ability, ability.id].includes(ruling.ability);
    for (const action of actions.filter(isMeant)) {
      Object.assign(action, { cancelled: true, blocked: true, effects: [] });
      turn.trace("cancelled", about(action));
    }
  }
}

export function isCancelled({ rulings = [] }: GameState, { by, ability }: Order): boolean {
  return rulings.some((ruling) => ruling.type === "cancel" && ruling.seat === by && ruling.ability === ability);
}

export function dealHostsKills({ turn, dying }: Night): void {
  for (const ruling of turn.state.rulings ?? []) {
    if (ruling.type !== "kill" || !isAlive(turn.player(ruling.seat))) continue;
    dying.add(ruling.seat);
    turn.trace("slain", { target: ruling.seat });
  }
}

/** Notes each manual order that nothing stopped, and where it ended. */
export function collectManualOrders({ turn, actions }: Night): void {
  for (const action of actions) {
    if (action.effects.some(({ type }) => type === "manual")) turn.trace("collected", about(action));
  }
}
