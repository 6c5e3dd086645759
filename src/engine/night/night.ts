import type { PublicNews } from "../events.js";
import type { Ability, Effect, EffectOf, Grant } from "../ruleset.js";
import type { Order, Seat } from "../state.js";
import type { Turn } from "../turn.js";

/** An order being carried out. */
export interface Action {
  /** As it was sent. */
  order: Order;
  grant: Grant;
  /** The grant's own, or the one that it copies. */
  ability: Ability;
  /** Who carries it out. */
  by: Seat;
  /** The player it reaches, if any. */
  target?: Seat;
  /** Those of the ability's effects that are still on course. */
  effects: Effect[];
  /** The role that it named has no player to reach. */
  absent?: boolean;
  blocked?: boolean;
  deflected?: boolean;
}

/** What the stages of one resolution share. Nobody's status changes until the last of them. */
export interface Night {
  turn: Turn;
  actions: Action[];
  dying: Set<Seat>;
  /** Blows struck back, which land after the attacks. */
  retaliations: Attack[];
  /** Announced after the deaths. */
  reports: PublicNews[];
  /** What `onceInStage` has found. */
  inStage: Map<string, unknown>;
}

export interface Attack {
  by: Seat;
  target: Seat;
  /** Tells this attack from every other of the night, in a lot. */
  label: string;
  effect?: EffectOf<"attack">;
}

export interface Landed<T extends Effect["type"]> {
  action: Action;
  effect: EffectOf<T>;
  /** The player that the effect falls on. */
  seat: Seat;
}

/** For what does not change during a stage, and is asked again by each of thousands of effects. */
export function onceInStage<T>({ inStage }: Night, question: string, find: () => T): T {
  if (!inStage.has(question)) inStage.set(question, find());
  return inStage.get(question) as T;
}

/** The effects of one type that are still on course for a player. */
export function landed<T extends Effect["type"]>(night: Night, type: T): Landed<T>[] {
  return onceInStage(night, type, () => {
    const found: Landed<T>[] = [];
    for (const action of night.actions) {
      for (const effect of action.effects) {
        const seat = effect.on === "self" ? action.by : action.target;
        if (effect.type === type && seat !== undefined) found.push({ action, effect: effect as EffectOf<T>, seat });
      }
    }
    return found;
  });
}

export function labelOf({ order }: Action): string {
  return `${order.by} ${order.position}`;
}

/** The details that every trace of an action has. */
export function about({ by, target, order, ability }: Action): { by: Seat; target: Order["target"]; ability: string } {
  return { by, target: target ?? order.target, ability: ability.id };
}
