import { EFFECT_TRAITS } from "../effect-traits.js";
import { gathered } from "../lists.js";
import { isAlive } from "../lookup.js";
import { hasEffect } from "../roles.js";
import type { Effect, Interference } from "../ruleset.js";
import type { Seat } from "../state.js";
import { isCarried } from "../targets.js";
import { failureOf, type Note, unhindered, workingEffects } from "./hindrances.js";
import { type Action, about, affects, type Night, reach } from "./night.js";

/** An effect that changes other orders, and the players that it has fallen on. */
export interface Lever {
  action: Action;
  effect: Effect & Interference;
  seats: Seat[];
}

/** What becomes of an order under the levers settled so far. */
export interface Verdict {
  targets: Seat[];
  effects: Effect[];
  blocked: boolean;
  failed: boolean;
  moved: boolean;
  notes: Note[];
}

export function interferes(effect: Effect): effect is Effect & Interference {
  return EFFECT_TRAITS[effect.type].rank !== undefined;
}

export function leversOf(
  night: Night,
  action: Action,
  { targets, effects }: Pick<Verdict, "targets" | "effects">,
): Lever[] {
  const levers = gathered(effects.filter(interferes), (effect): Lever[] => {
    const seats = reach(night, action, effect.type === "attract" ? { ...effect, on: "self" } : effect, targets);
    return seats.length > 0 ? [{ action, effect, seats }] : [];
  });
  // To block the same player again adds nothing, but would be weighed against every other order.
  const repeats = (lever: Lever, earlier: Lever): boolean =>
    lever.effect.type === "block" &&
    earlier.effect.type === "block" &&
    lever.seats.every((seat) => earlier.seats.includes(seat));
  return levers.filter((lever, index) => !levers.slice(0, index).some((earlier) => repeats(lever, earlier)));
}

export function judge(night: Night, settled: readonly Lever[], action: Action): Verdict {
  const { turn } = night;
  const notes: Note[] = [];
  const empowered = isEmpowered(settled, action);
  let { targets } = action;
  let [moved, deflected] = [false, false];
  for (const lever of empowered ? [] : settled) {
    const once = lever.effect.type === "deflect";
    const next = once && deflected ? undefined : moveBy(night, settled, lever, action, targets);
    if (!next) continue;
    notes.push(...hopsOf(lever, action, targets, next));
    [targets, moved, deflected] = [next, true, deflected || once];
  }
  const effects = unhindered(turn, action, targets, workingEffects(turn, action, targets, notes), notes);
  const block = empowered ? undefined : settled.find((lever) => blocks(night, lever, action));
  if (block) {
    notes.push({ what: "blocked", other: block.action.by, ...about(action, targets) });
    return { targets, effects: [], blocked: true, failed: false, moved, notes };
  }
  const stop = settled.find((lever) => stops(lever, action, targets));
  const failure: Note | undefined = stop
    ? { what: "failed", other: stop.action.by, cause: stop.action.ability.id, ...about(action, targets) }
    : failureOf(turn, action, targets);
  if (!failure) return { targets, effects, blocked: false, failed: false, moved, notes };
  notes.push(failure);
  return {
    targets,
    effects: effects.filter((effect) => effect.despiteFailure),
    blocked: false,
    failed: true,
    moved,
    notes,
  };
}

/** Whether settling the lever now would block, fail, move or empower an order that is at `targets`. */
export function bearsOn(
  night: Night,
  settled: readonly Lever[],
  lever: Lever,
  action: Action,
  targets: Seat[],
): boolean {
  if (empowers(lever, action) || stops(lever, action, targets)) return true;
  const next = moveBy(night, settled, lever, action, targets);
  const hinders = blocks(night, lever, action) || next?.some((seat, index) => seat !== targets[index]) === true;
  return hinders && !isEmpowered(settled, action);
}

function touches({ action: source }: Lever, action: Action): boolean {
  return source !== action && affects(source, action);
}

function empowers(lever: Lever, action: Action): boolean {
  return lever.effect.type === "empower" && lever.seats.includes(action.by) && touches(lever, action);
}

function isEmpowered(settled: readonly Lever[], action: Action): boolean {
  return settled.some((lever) => empowers(lever, action));
}

function blocks({ turn }: Night, lever: Lever, action: Action): boolean {
  if (lever.effect.type !== "block" || !lever.seats.includes(action.by)) return false;
  const { grant, ability, strong } = action;
  if (ability.unblockable || strong || (grant.source === "team" ? !isCarried(grant) : hasEffect(ability, "join")))
    return false;
  // A block that ends on its own user is a ring of one.
  return lever.action === action ? !turn.rules.ringsVisit : touches(lever, action);
}

function stops(lever: Lever, action: Action, targets: Seat[]): boolean {
  const { effect, seats } = lever;
  if (effect.type !== "stop" || !touches(lever, action) || !targets.some((seat) => seats.includes(seat))) return false;
  return effect.absolute || !(action.strong || action.effects.some((each) => each.type === "attack" && each.pierces));
}

/** Where the lever sends an order that is at `targets`, if it takes hold of it. */
function moveBy(
  night: Night,
  settled: readonly Lever[],
  lever: Lever,
  action: Action,
  targets: Seat[],
): Seat[] | undefined {
  const { ability } = action;
  const [first] = targets;
  if (EFFECT_TRAITS[lever.effect.type].kind !== "moving") return undefined;
  if (first === undefined || ability.undeflectable || !touches(lever, action)) return undefined;
  const { action: source, effect, seats } = lever;
  const [to = source.by] = seats;
  if (effect.type === "deflect") {
    const stays = hasEffect(ability, "deflect") || ability.effects.every(({ type }) => type === "protect");
    const applies = !stays && source.by !== action.by && targets.includes(source.by);
    return applies ? targets.map((seat) => (seat === source.by ? to : seat)) : undefined;
  }
  if (!targets.every((seat) => isAlive(night.turn.player(seat)))) return undefined;
  // A target that is moved one way also passes through the swaps settled before.
  const swapped = (seat: Seat): Seat =>
    settled
      .slice(0, settled.includes(lever) ? settled.indexOf(lever) : undefined)
      .reduce((at, swap) => (swap.effect.type === "swap" && touches(swap, action) ? across(swap, at) : at), seat);
  switch (effect.type) {
    case "swap":
      return targets.some((seat) => across(lever, seat) !== seat)
        ? targets.map((seat) => across(lever, seat))
        : undefined;
    case "redirect": {
      const { second = source.by } = source.order;
      return seats.includes(action.by) ? targets.with(0, swapped(second)) : undefined;
    }
    case "divert":
      return targets.includes(source.by) ? targets.map((seat) => (seat === source.by ? swapped(to) : seat)) : undefined;
    case "attract":
      return source.by === action.by ? undefined : targets.with(0, swapped(source.by));
    default:
      return undefined;
  }
}

/** With one target, a swap is between that player and its user. */
function across({ action, seats: [one, other = action.by] }: Lever, seat: Seat): Seat {
  return seat === one ? other : seat === other ? (one ?? seat) : seat;
}

function hopsOf({ action: source, effect }: Lever, action: Action, from: Seat[], to: Seat[]): Note[] {
  if (effect.type === "deflect") return [{ what: "deflected", other: to[0], ...about(action, from) }];
  const hop = {
    what: "redirected",
    by: action.by,
    ability: action.ability.id,
    other: source.by,
    cause: source.ability.id,
  } as const;
  return from.flatMap((target, index) => (to[index] === target ? [] : [{ ...hop, target, second: to[index] }]));
}
