import { landed, type Night } from "./night.js";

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
