import { voidVotes } from "../day/voting.js";
import { grantOfOrder } from "../grants.js";
import { isAlive, living, seatsOf } from "../lookup.js";
import type { Order, Seat } from "../state.js";
import { drawCompulsoryKills } from "../team-kill.js";
import type { Turn } from "../turn.js";
import { drawCompulsiveOrders } from "./compulsion.js";
import { gather } from "./gather.js";
import { newNight } from "./night.js";
import { carryOut, resolve } from "./resolve.js";
import { statusActions } from "./triggers.js";

/** The orders of a night, or those of a day at dusk, before the count. */
export function resolveOrders(turn: Turn): void {
  const { state } = turn;
  drawCompulsiveOrders(turn);
  drawCompulsoryKills(turn);
  const byDay = state.phase.kind === "day";
  if (byDay && state.orders.length === 0 && !state.players.some(({ statuses }) => statuses)) return;
  const actions = gather(
    turn,
    state.orders.filter((order) => !waitsForNightfall(turn, order)),
  );
  if (byDay) for (const seat of deadAfter(turn, () => resolve(newNight(turn, false, actions)))) voidVotes(turn, seat);
  else resolve(newNight(turn, false, [...actions, ...statusActions(turn)]));
}

/** After the day's deaths. Such an order is spent, but lapses if its user or its target has died. */
export function resolveNightfall(turn: Turn): void {
  const waiting = turn.state.orders.filter((order) => waitsForNightfall(turn, order));
  if (waiting.length === 0) return;
  const standing = gather(turn, waiting).filter(({ by, targets, ability }) => {
    const stands = [by, ...targets].every((seat) => isAlive(turn.player(seat)));
    if (!stands) turn.trace("lapsed", { by, ability: ability.id });
    return stands;
  });
  carryOut(turn, standing);
}

/** Returns those who die of it. */
export function resolveAtOnce(turn: Turn, order: Order): Seat[] {
  return deadAfter(turn, () => carryOut(turn, gather(turn, [order])));
}

function waitsForNightfall(turn: Turn, order: Order): boolean {
  return turn.state.phase.kind === "day" && grantOfOrder(turn, order)?.ability.timing === "nightfall";
}

export function deadAfter(turn: Turn, happen: () => void): Seat[] {
  const before = seatsOf(living(turn.state));
  happen();
  return before.filter((seat) => !isAlive(turn.player(seat)));
}
