import { holds, isLate, matches, type Situation, select } from "../conditions.js";
import { isKillOrder } from "../effect-traits.js";
import type { PublicNews, Trace } from "../events.js";
import { ascending } from "../lists.js";
import { seatsOf } from "../lookup.js";
import type { Ability, Effect, EffectOf, Grant, Occasion, TonightsFact } from "../ruleset.js";
import type { Order, Seat, Status } from "../state.js";
import type { Turn } from "../turn.js";

/** An order being carried out. A trigger that has been set off, and a status with effects, act as orders too. */
export interface Action {
  /** As it was sent. The parts of a combined order share it. */
  order: Order;
  grant: Grant;
  /** The grant's own, a part of it, or the one that it copies. */
  ability: Ability;
  origin: "order" | "status" | Occasion;
  /** Tells this action from every other of the phase, in a lot. */
  label: string;
  /** Who carries it out. */
  by: Seat;
  /** The players that it reaches. */
  targets: Seat[];
  /** Those of the ability's effects that are still on course. */
  effects: Effect[];
  /** The status that it comes from. */
  status?: Status;
  /** The role that it named has no player to reach. */
  absent?: boolean;
  blocked?: boolean;
  /** By a host. It is `blocked` too. */
  cancelled?: boolean;
  failed?: boolean;
  moved?: boolean;
  /** By its user's passives. */
  strong?: boolean;
  unseen?: boolean;
}

/** What the steps of one resolution share. Nobody dies until all that could save them has been tried. */
export interface Night {
  turn: Turn;
  actions: Action[];
  /** It is not a deadline's: nothing protects, guards or reacts but a victim's own defences. */
  moment: boolean;
  dying: Set<Seat>;
  /** Blows struck back, which land after the attacks. */
  reactions: Attack[];
  /** Announced after the deaths. */
  reports: PublicNews[];
}

export interface Attack {
  by: Seat;
  target: Seat;
  /** Tells this attack from every other of the night, in a lot. */
  label: string;
  reaction?: boolean;
  action?: Action;
  effect?: EffectOf<"attack">;
}

export interface Landed<T extends Effect["type"]> {
  action: Action;
  effect: EffectOf<T>;
  /** The player that the effect falls on. */
  seat: Seat;
}

export function newNight(turn: Turn, moment: boolean, actions: Action[] = []): Night {
  return { turn, actions, moment, dying: new Set(), reactions: [], reports: [] };
}

/** The effects of one type that are still on course, once for each player they fall on. */
export function landed<T extends Effect["type"]>(night: Night, type: T, actions = night.actions): Landed<T>[] {
  const found: Landed<T>[] = [];
  for (const action of actions) {
    for (const effect of action.effects) {
      if (effect.type !== type) continue;
      for (const seat of reach(night, action, effect)) found.push({ action, effect: effect as EffectOf<T>, seat });
    }
  }
  return found;
}

/** The players on whom an effect falls, if its turn has come now. */
export function reach(night: Night, action: Action, effect: Effect, targets = action.targets): Seat[] {
  const { on = "target", among } = effect;
  const late = isLate(effect.if);
  if (!late && !among && on === "target") return targets;
  const { turn } = night;
  const [scene, user] = [sceneOf(night, action), turn.player(action.by)];
  if (late && !holds(scene, effect.if, user, targets)) return [];
  if (on === "everyone" || on === "anyone") {
    const seats = seatsOf(select(scene, among ?? {}, user)).filter((seat) => seat !== action.by);
    const label = `anyone ${action.label} ${action.ability.effects.indexOf(effect)}`;
    return on === "anyone" && seats.length > 0 ? [turn.pick(label, seats)] : seats;
  }
  const seats = on === "self" ? [action.by] : on === "visitors" ? visitorsOf(night, action.by, action) : targets;
  return among ? seats.filter((seat) => matches(scene, among, turn.player(seat), user)) : seats;
}

export function isTeamKill({ grant, ability }: Action): boolean {
  return grant.source === "team" && isKillOrder(ability);
}

/** The parts of a combined order never affect each other, and a personal order leaves a team's kill alone. */
export function affects(action: Action, other: Action | undefined): boolean {
  if (!other || other === action) return true;
  return action.order !== other.order && !(action.ability.personal && isTeamKill(other));
}

export function isVisit({ origin, ability, blocked, targets }: Action): boolean {
  return origin === "order" && !blocked && !ability.noVisit && ability.timing === undefined && targets.length > 0;
}

/** The visits that a question can see. */
export function visitsSeenBy({ actions }: Night, asker: Action): Action[] {
  return actions.filter((visit) => isVisit(visit) && !visit.unseen && affects(asker, visit));
}

/** Seen or unseen. */
export function visitorsOf({ actions }: Night, seat: Seat, by?: Action): Seat[] {
  const visits = actions.filter(
    (visit) => isVisit(visit) && visit.by !== seat && visit.targets.includes(seat) && (!by || affects(by, visit)),
  );
  return ascending(visits.map((visit) => visit.by));
}

/** The game as one action's conditions see it. */
export function sceneOf(night: Night, action: Action): Situation {
  const tonight = (fact: TonightsFact, seat: Seat): boolean => {
    switch (fact) {
      case "visiting":
        return visitsSeenBy(night, action).some(({ by }) => by === seat);
      case "visited":
        return visitsSeenBy(night, action).some(({ by, targets }) => by !== action.by && targets.includes(seat));
      case "attacked":
        return night.actions.some(
          (kill) => kill.targets.includes(seat) && isLiveKill(kill) && !kill.failed && affects(action, kill),
        );
      case "dying":
        return night.dying.has(seat);
    }
  };
  return { rules: night.turn.rules, state: night.turn.state, tonight, personal: action.ability.personal };
}

export function isLiveKill({ origin, blocked, ability }: Action): boolean {
  return origin === "order" && !blocked && isKillOrder(ability);
}

/** The details that every trace of an action has. */
export function about(
  { by, order, ability, targets: reached }: Action,
  targets = reached,
): Omit<Trace, "type" | "what"> {
  const [target = order.target, second = order.second] = targets;
  const details: Omit<Trace, "type" | "what"> = { by, ability: ability.id };
  if (target !== undefined) details.target = target;
  if (second !== undefined) details.second = second;
  return details;
}
