import type { Seat, Status } from "../state.js";
import { addStatus, changeStatuses } from "../statuses.js";
import { type Action, type Landed, landed, type Night } from "./night.js";

/** Statuses are placed and then taken off, so that a cure also meets tonight's. */
export function placeStatuses(night: Night, actions: Action[]): void {
  const { turn } = night;
  for (const mark of landed(night, "mark", actions)) if (!mark.effect.afterDeaths) placeStatus(night, mark);
  for (const { action, effect, seat } of landed(night, "unmark", actions)) {
    if (!turn.player(seat).statuses?.some(({ id }) => id === effect.status)) continue;
    changeStatuses(turn, seat, (status) => status.id !== effect.status && status);
    turn.trace("unmarked", { by: action.by, target: seat, status: effect.status });
  }
}

export function placeStatus({ turn }: Night, { action, effect, seat }: Landed<"mark">): void {
  const { by, order } = action;
  const { status: id, lasts, charges, sole } = effect;
  for (const player of sole ? turn.state.players : []) {
    changeStatuses(turn, player.seat, (status) => (status.id !== id || status.by !== by) && status);
  }
  const other = otherParty(action, seat);
  const status: Status = {
    id,
    by,
    ...(other !== undefined && { other }),
    ...(order.as !== undefined && { as: order.as }),
    ...(lasts !== undefined && { lasts }),
    ...(charges !== undefined && { charges }),
  };
  addStatus(turn, seat, status);
  turn.trace("marked", { by, target: seat, status: id, ...(order.as !== undefined && { gained: order.as }) });
}

function otherParty({ by, targets }: Action, seat: Seat): Seat | undefined {
  const parties = targets.length > 1 && targets.includes(seat) ? targets : [by, ...targets];
  return parties.find((party) => party !== seat);
}

/** Places the effects on the next count of the votes. */
export function placeVoteEffects(night: Night): void {
  const { turn } = night;
  for (const { action, seat } of landed(night, "silence")) {
    turn.mark(seat, { silenced: true });
    turn.trace("silenced", { by: action.by, target: seat });
  }
  for (const { action, seat } of landed(night, "double-vote")) {
    turn.mark(seat, { doublings: (turn.player(seat).marks?.doublings ?? 0) + 1 });
    turn.trace("doubled", { by: action.by, target: seat });
  }
  for (const { action, seat, effect } of landed(night, "add-weight")) {
    turn.mark(seat, { extraWeight: (turn.player(seat).marks?.extraWeight ?? 0) + effect.weight });
    turn.trace("weighted", { by: action.by, target: seat, amount: effect.weight });
  }
  for (const { action, seat } of landed(night, "defend")) {
    turn.mark(seat, { defended: true });
    turn.trace("defended", { by: action.by, target: seat });
  }
}
