import { voidVotes } from "./day/voting.js";
import { leaveGame } from "./deaths.js";
import type { Refusal } from "./events.js";
import { maySpeak } from "./lookup.js";
import { cancelTravel } from "./map/travel.js";
import { ownersOf } from "./orders.js";
import { endDayOnMajority } from "./phases.js";
import type { InputOf, Seat } from "./state.js";
import type { Turn } from "./turn.js";
import { settleGame } from "./win.js";

export function removePlayer(turn: Turn, { seat, misconduct = false }: InputOf<"remove">): Refusal | undefined {
  const player = turn.state.players[seat];
  if (!player) return { reason: "no-such-seat" };
  if (!maySpeak(player)) return { reason: "already-out", target: seat };
  voidOrders(turn, seat);
  const revealed = leaveGame(turn, seat, "removed", turn.state.settings.revealKilled);
  if (misconduct) turn.update(seat, { misconduct });
  turn.announce({ type: "removed", seat, misconduct, ...revealed });
  voidVotes(turn, seat);
  cancelTravel(turn, seat);
  if (!settleGame(turn)) endDayOnMajority(turn);
  return undefined;
}

/** An order that names the player's role stands, since voiding it would tell its sender who had that role. */
function voidOrders(turn: Turn, seat: Seat): void {
  turn.state.orders = turn.state.orders.flatMap((order) => {
    if (order.by !== seat && order.target !== seat) {
      const { carrier, ...uncarried } = order;
      return [carrier === seat ? uncarried : order];
    }
    for (const owner of ownersOf(turn, order)) {
      if (owner !== seat) turn.tell(owner, { type: "order-voided", ability: order.ability, seat });
    }
    return [];
  });
}
