import { voidVotes } from "./day/voting.js";
import { leaveGame, voidLastingOrders } from "./deaths.js";
import type { Refusal } from "./events.js";
import { ownersOf } from "./grants.js";
import { maySpeak } from "./lookup.js";
import { cancelTravel } from "./map/travel.js";
import { onOtherDeath, withoutLinks } from "./night/links.js";
import { deadAfter } from "./night/orders.js";
import { carryOut } from "./night/resolve.js";
import { endDayOnMajority } from "./phases.js";
import type { InputOf, Seat } from "./state.js";
import { isInForce } from "./statuses.js";
import type { Turn } from "./turn.js";
import { settleGame } from "./win.js";

export function removePlayer(turn: Turn, { seat, misconduct = false }: InputOf<"remove">): Refusal | undefined {
  const player = turn.state.players[seat];
  if (!player) return { reason: "no-such-seat" };
  if (!maySpeak(player)) return takeVoice(turn, seat, misconduct);
  voidOrders(turn, seat);
  const aftermath = player.ghost ? [] : withoutLinks(onOtherDeath({ turn }, seat));
  const revealed = leaveGame(turn, seat, "removed", turn.state.settings.revealKilled);
  if (misconduct) turn.update(seat, { misconduct });
  turn.announce({ type: "removed", seat, misconduct, ...revealed });
  voidLastingOrders(turn, seat);
  playOnWithout(turn, [seat, ...deadAfter(turn, () => carryOut(turn, aftermath))]);
  return undefined;
}

/** All that a dead player can still lose is the right to post. Their death has had its consequences already. */
function takeVoice(turn: Turn, seat: Seat, misconduct: boolean): Refusal | undefined {
  const player = turn.player(seat);
  if (player.status !== "dead" || !isInForce(turn, player, "posts-when-dead"))
    return { reason: "already-out", target: seat };
  turn.update(seat, { status: "removed", ...(misconduct && { misconduct }) });
  turn.announce({ type: "removed", seat, misconduct, ...player.revealed });
  return undefined;
}

/** These players have left in mid-phase. What was by or on them is void, and the game or the day may be over. */
export function playOnWithout(turn: Turn, seats: Seat[]): void {
  for (const seat of seats) {
    voidOrders(turn, seat);
    voidVotes(turn, seat);
    cancelTravel(turn, seat);
  }
  if (!settleGame(turn)) endDayOnMajority(turn);
}

/** An order that names the player's role stands, since voiding it would tell its sender who had that role. */
function voidOrders(turn: Turn, seat: Seat): void {
  turn.state.orders = turn.state.orders.flatMap((order) => {
    if (order.by !== seat && order.target !== seat && order.second !== seat) {
      const { carrier, ...uncarried } = order;
      return [carrier === seat ? uncarried : order];
    }
    for (const owner of ownersOf(turn, order)) {
      if (owner !== seat && maySpeak(turn.player(owner)))
        turn.tell(owner, { type: "order-voided", ability: order.ability, seat });
    }
    return [];
  });
}
