import type { Refusal } from "./events.js";
import { grantOfOrder, ownersOf } from "./grants.js";
import { isAlive } from "./lookup.js";
import { returnToMap } from "./map/places.js";
import type { InputOf, Seat } from "./state.js";
import type { Turn } from "./turn.js";
import { settleGame } from "./win.js";

/** A host's correction. What was revealed stays revealed, and what was spent stays spent. */
export function revivePlayer(turn: Turn, { seat }: InputOf<"revive">): Refusal | undefined {
  const { state } = turn;
  const player = state.players[seat];
  if (!player) return { reason: "no-such-seat" };
  if (isAlive(player)) return { reason: "target-alive", target: seat };
  turn.forget(seat, "misconduct", "won", "marks", "ghost", "lastCompany", "left", "lasting");
  turn.update(seat, { status: "alive" });
  state.orders = state.orders.filter(({ by }) => by !== seat);
  voidOrdersOnTheDead(turn, seat);
  returnToMap(turn, seat);
  // They have missed part of the day, so not voting costs them nothing.
  if (state.phase.kind === "day") state.excused = [...state.excused, seat];
  turn.announce({ type: "revived", seat });
  settleGame(turn);
  return undefined;
}

/** Left standing, an order meant for the dead would tell a living player's secrets. */
function voidOrdersOnTheDead(turn: Turn, seat: Seat): void {
  const { state } = turn;
  state.orders = state.orders.filter((order) => {
    const { ability, target } = order;
    if (target !== seat || grantOfOrder(turn, order)?.ability.target.status !== "dead") return true;
    for (const owner of ownersOf(turn, order)) turn.tell(owner, { type: "order-voided", ability, seat, revived: true });
    return false;
  });
}
