import { holds, isLate } from "../conditions.js";
import { isKillOrder } from "../effect-traits.js";
import type { Trace } from "../events.js";
import { isAlive } from "../lookup.js";
import { isFoiled } from "../map/terrain.js";
import { passivesOf, roleOf } from "../roles.js";
import type { Effect, Ruleset } from "../ruleset.js";
import { samePhase } from "../schedule.js";
import type { Seat } from "../state.js";
import { inForce } from "../statuses.js";
import type { Turn } from "../turn.js";
import { type Action, about } from "./night.js";

/** A trace that is written only if the verdict that it belongs to stands. */
export type Note = Omit<Trace, "type">;

/** The effects whose conditions hold and whose chances come up. An order that misses is still a visit. */
export function workingEffects(turn: Turn, action: Action, targets: Seat[], notes: Note[] = []): Effect[] {
  const user = turn.player(action.by);
  const due = action.effects.filter((effect) => isLate(effect.if) || holds(turn, effect.if, user, targets));
  if (due.length === 0 && action.effects.length > 0) notes.push({ what: "unmet", ...about(action, targets) });
  // A ghost's orders are unreliable, except those that only a ghost has.
  const faint = user.ghost && action.origin === "order" && action.ability.requires?.user?.is !== "ghost";
  const odds = faint ? (passivesOf(turn.rules, user, "ghost")[0]?.chance ?? 1) : 1;
  const chanceOf = ({ chance = 1 }: Effect): number => chance * odds;
  if (due.every((effect) => chanceOf(effect) === 1)) return due;
  const rolled = turn.roll(`order ${action.label}`);
  for (const chance of new Set(due.map(chanceOf))) {
    if (chance < 1) notes.push({ what: "rolled", roll: { chance, rolled }, ...about(action, targets) });
  }
  return due.filter((effect) => rolled < chanceOf(effect));
}

/** What is left of the effects once they have met their targets' immunity and surroundings. */
export function unhindered(turn: Turn, action: Action, targets: Seat[], effects: Effect[], notes: Note[]): Effect[] {
  let left = effects;
  if (isImmune(turn, action, targets, false)) {
    left = effects.filter(({ type, on }) => type === "attack" || on === "self");
    if (left.length < effects.length) notes.push({ what: "immune", ...about(action, targets) });
  }
  if (!turn.rules.map || !targets.some((seat) => isFoiled(turn, action.ability.id, action.by, seat))) return left;
  notes.push({ what: "foiled", ...about(action, targets) });
  return [];
}

/** Why an order fails where it ends, whatever other orders do. */
export function failureOf(turn: Turn, action: Action, targets: Seat[]): Note | undefined {
  const { ability } = action;
  const isNightOrder = action.origin === "order" && turn.state.phase.kind === "night";
  if (isNightOrder && isImmune(turn, action, targets, true) && !isKillOrder(ability))
    return { what: "immune", ...about(action, targets) };
  const other = lostEnabler(turn, action);
  if (other !== undefined) return { what: "failed", other, ...about(action, targets) };
  const user = turn.player(action.by);
  const fails = targets[0] === targets[1] && targets.length > 1;
  if (fails || ability.fails?.some((condition) => holds(turn, condition, user, targets)))
    return { what: "failed", ...about(action, targets) };
  return undefined;
}

function isImmune(turn: Turn, { by }: Action, targets: Seat[], toWholeOrder: boolean): boolean {
  return targets.some(
    (seat) =>
      seat !== by &&
      (!toWholeOrder || isAlive(turn.player(seat))) &&
      inForce(turn, turn.player(seat), "immune").some(({ wholeOrder = false }) => wholeOrder === toWholeOrder),
  );
}

const enabling = new WeakMap<Ruleset, boolean>();

function hasEnablers(rules: Ruleset): boolean {
  let found = enabling.get(rules);
  if (found === undefined) {
    const holders = [...rules.roles, ...(rules.statuses ?? []), ...(rules.modifiers ?? []).map(({ adds }) => adds)];
    found = holders.some((holder) => holder?.passives?.some(({ type }) => type === "enables"));
    enabling.set(rules, found);
  }
  return found;
}

function lostEnabler(turn: Turn, { by, ability, grant }: Action): Seat | undefined {
  if (grant.source !== "role") return undefined;
  const { rules, state } = turn;
  if (!hasEnablers(rules)) return undefined;
  const isOf = (role: string | undefined): boolean =>
    roleOf(rules, turn.player(by)).parts.some((part) => part.role.id === role && part.abilities.includes(ability.id));
  return state.players.find(
    (player) =>
      player.left &&
      inForce(turn, player, "enables").some(({ role }) => isOf(role)) &&
      !samePhase(player.left.phase, state.phase),
  )?.seat;
}
