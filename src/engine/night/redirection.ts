import { hasEffect, isAlive } from "../lookup.js";
import { copiedAbility } from "../targets.js";
import { works } from "./hindrances.js";
import { about, landed, type Night } from "./night.js";

/** A mimic's order becomes the copied ability, if a living player has that role. */
export function applyMimicry({ turn, actions }: Night): void {
  for (const action of actions) {
    const { as } = action.order;
    const copied = as === undefined ? undefined : copiedAbility(turn.rules, as);
    if (!copied) continue;
    if (turn.state.players.some((player) => player.role === as && isAlive(player))) {
      action.ability = copied;
      action.effects = copied.effects;
      turn.trace("mimicked", about(action));
    } else {
      Object.assign(action, { absent: true, effects: [], target: undefined });
      turn.trace("absent", about(action));
    }
  }
}

/** Each order is moved at most once. Protection stays where it was aimed, and so does a deflection. */
export function applyDeflection(night: Night): void {
  const { turn } = night;
  const deflections = landed(night, "deflect").filter(({ action, effect }) => works(turn, action, effect));
  for (const action of deflections.length > 0 ? night.actions : []) {
    const { ability } = action;
    if (
      ability.undeflectable ||
      hasEffect(ability, "deflect") ||
      ability.effects.every(({ type }) => type === "protect")
    )
      continue;
    const deflection = deflections.find(({ action: { by } }) => by === action.target && by !== action.by);
    if (!deflection) continue;
    turn.trace("deflected", { other: deflection.seat, ...about(action) });
    action.target = deflection.seat;
    action.deflected = true;
  }
}
