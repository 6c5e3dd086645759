import { hasPassive } from "../lookup.js";
import { about, labelOf, type Night } from "./night.js";

/** An order that misses, or meets immunity, is still a visit. */
export function rollChances({ turn, actions }: Night): void {
  for (const action of actions) {
    const chances = new Set(action.effects.flatMap(({ chance }) => chance ?? []));
    if (chances.size === 0) continue;
    const rolled = turn.roll(`order ${labelOf(action)}`);
    for (const chance of chances) turn.trace("rolled", { ...about(action), roll: { chance, rolled } });
    action.effects = action.effects.filter(({ chance = 1 }) => rolled < chance);
  }
}

export function applyImmunity({ turn, actions }: Night): void {
  for (const action of actions) {
    if (action.target === undefined || action.target === action.by) continue;
    if (!hasPassive(turn.rules, turn.player(action.target), "immune")) continue;
    const left = action.effects.filter(({ type, on }) => type === "attack" || on === "self");
    if (left.length < action.effects.length) turn.trace("immune", about(action));
    action.effects = left;
  }
}
