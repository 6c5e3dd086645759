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
  /** What `landed` has found in this stage, since each of thousands of attacks asks again. */
  inStage: Map<Effect["type"], unknown[]>;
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

/** The effects of one type that are still on course for a player, as of the first time that this stage asked. */
export function landed<T extends Effect["type"]>({ actions, inStage }: Night, type: T): Landed<T>[] {
  const known = inStage.get(type);
  if (known) return known as Landed<T>[];
  const found: Landed<T>[] = [];
  for (const action of actions) {
    for (const effect of action.effects) {
      const seat = effect.on === "self" ? action.by : action.target;
      if (effect.type === type && seat !== undefined) found.push({ action, effect: effect as EffectOf<T>, seat });
    }
  }
  inStage.set(type, found);
  return found;
}

export function labelOf({ order }: Action): string {
  return `${order.by} ${order.position}`;
}

/** The details that every trace of an action has. */
export function about({ by, target, order, ability }: Action): { by: Seat; target: Order["target"]; ability: string } {
  return { by, target: target ?? order.target, ability: ability.id };
}
