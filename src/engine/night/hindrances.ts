import { holds } from "../conditions.js";
import { hasPassive, passivesOf } from "../lookup.js";
import type { Effect } from "../ruleset.js";
import type { Turn } from "../turn.js";
import { type Action, about, labelOf, type Night } from "./night.js";

/** An order that misses, or meets immunity, is still a visit. */
export function rollChances({ turn, actions }: Night): void {
  for (const action of actions) {
    const due = action.effects.filter((effect) => isDue(turn, action, effect));
    if (due.length === 0 && action.effects.length > 0) turn.trace("unmet", about(action));
    for (const chance of new Set(due.map((effect) => chanceOf(turn, action, effect)))) {
      if (chance < 1) turn.trace("rolled", { roll: { chance, rolled: rollFor(turn, action) }, ...about(action) });
    }
    action.effects = due.filter((effect) => works(turn, action, effect));
  }
}

/** Whether the effect's condition holds and its chance comes up. */
export function works(turn: Turn, action: Action, effect: Effect): boolean {
  const chance = chanceOf(turn, action, effect);
  return isDue(turn, action, effect) && (chance === 1 || rollFor(turn, action) < chance);
}

function isDue(turn: Turn, { by, target }: Action, effect: Effect): boolean {
  return holds(turn, effect.if, turn.player(by), target === undefined ? undefined : turn.player(target));
}

/** A ghost's orders are unreliable, except those that only a ghost has. */
function chanceOf(turn: Turn, { by, ability }: Action, { chance = 1 }: Effect): number {
  const player = turn.player(by);
  const faint = player.ghost && ability.requires?.user?.is !== "ghost";
  return chance * (faint ? (passivesOf(turn.rules, player, "ghost")[0]?.chance ?? 1) : 1);
}

function rollFor(turn: Turn, action: Action): number {
  return turn.roll(`order ${labelOf(action)}`);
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
