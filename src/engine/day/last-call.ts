import { isLasting } from "../effect-traits.js";
import { grantsOf, standingOrder, whyUnavailable } from "../grants.js";
import { asBelieved, roleOf } from "../roles.js";
import type { Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { majorityOf } from "./tally.js";

/** Once a day, a player who is close to a majority is asked for their lasting orders. */
export function makeLastCall(turn: Turn, seat: Seat): void {
  const { rules, state } = turn;
  const player = asBelieved(rules, turn.player(seat));
  if (player.marks?.warned || !roleOf(rules, player).abilities.some(isLasting)) return;
  const heads = state.votes.filter(({ target }) => target === seat).length;
  const majority = majorityOf(state);
  if (heads * 2 < majority || majority - heads > 2) return;
  turn.mark(seat, { warned: true });
  for (const grant of grantsOf(rules, state, player)) {
    if (!isLasting(grant.ability) || whyUnavailable(turn, player, grant)) continue;
    const target = standingOrder(turn, player, grant)?.target;
    turn.tell(seat, { type: "last-call", ability: grant.ability.id, ...(target !== undefined && { target }) });
  }
}
