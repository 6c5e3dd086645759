import { copyOf } from "../copy.js";
import { asTrigger, isLasting } from "../effect-traits.js";
import { gathered } from "../lists.js";
import { roleOf } from "../roles.js";
import type { Ability, Effect, Occasion, Passive, Trigger } from "../ruleset.js";
import { isScheduled } from "../schedule.js";
import type { Player, Seat, Status } from "../state.js";
import { applies, isInForce, spend, statusRulesOf } from "../statuses.js";
import type { Turn } from "../turn.js";
import { failureOf, type Note, workingEffects } from "./hindrances.js";
import type { Action } from "./night.js";

interface Held {
  passive: Passive;
  trigger: Trigger;
  status?: Status;
}

function triggersOf({ rules }: Turn, player: Player): Held[] {
  const held: Held[] = [];
  const add = (passives: readonly Passive[], status?: Status): void => {
    for (const passive of passives) {
      const trigger = asTrigger(passive);
      if (trigger) held.push({ passive, trigger, status });
    }
  };
  add(roleOf(rules, player).passives);
  for (const status of player.statuses ?? []) add(statusRulesOf(rules, status).passives ?? [], status);
  return held;
}

/** Few players have a trigger, and most of a resolution's steps ask of every one. */
export function mayReact({ rules }: Pick<Turn, "rules">, player: Player, occasion: Occasion): boolean {
  return player.statuses !== undefined || roleOf(rules, player).occasions.includes(occasion);
}

/**
 * Sets off a player's triggers for these occasions. Each occasion comes with its other parties, for each of whom a
 * trigger acts once, or with `true` if it has none.
 */
export function setOff(turn: Turn, seat: Seat, occasions: Partial<Record<Occasion, readonly Seat[] | true>>): Action[] {
  const actions: Action[] = [];
  const player = turn.player(seat);
  if (!player.statuses && roleOf(turn.rules, player).occasions.length === 0) return actions;
  const held = triggersOf(turn, player).filter(({ trigger }) => trigger.on in occasions);
  for (const [index, { passive, trigger, status }] of held.entries()) {
    const { on, one, id = status?.id ?? on, effects } = trigger;
    const given = occasions[on] ?? [];
    if (on === "expiry" && status?.lasts !== 1) continue;
    const own = status?.other === undefined ? [] : [status.other];
    let parties = (given === true ? [own] : given.map((party) => [party])).filter((targets) =>
      applies(turn, turn.player(seat), passive, targets),
    );
    const name = `${on === "attacked" || on === "killed" ? "retaliation" : on} ${seat} ${index}`;
    if (one && parties.length > 0) parties = [turn.pick(name, parties)];
    const fired = gathered(parties, (targets) =>
      ready(
        turn,
        copyOf(actionOf(seat, abilityOf(id, effects), on, [name, ...targets].join(" "), targets), { status }),
      ),
    );
    if (fired.length > 0) spend(turn, seat, passive);
    actions.push(...fired);
  }
  return actions;
}

/** A player's lasting orders that wait for this occasion. */
export function lastingOrders(turn: Turn, seat: Seat, occasion: "eliminated" | "death"): Action[] {
  const player = turn.player(seat);
  if (!player.lasting) return [];
  return player.lasting.flatMap((order) => {
    const ability = roleOf(turn.rules, player).abilities.find((own) => own.id === order.ability && isLasting(own));
    if (ability?.timing !== occasion || !isScheduled(ability.when, turn.state.phase)) return [];
    const targets = typeof order.target === "number" ? [order.target] : [];
    const strong = isInForce(turn, player, "strong");
    const action = copyOf(actionOf(seat, ability, occasion, `${seat} ${order.position}`, targets), { order, strong });
    return failureOf(turn, action, targets) ? [] : ready(turn, action);
  });
}

/** What each status with effects does to its bearer tonight. */
export function statusActions(turn: Turn): Action[] {
  const bearers = turn.state.players.filter(({ statuses }) => statuses);
  return gathered(bearers, ({ seat, statuses = [] }) =>
    statuses.flatMap((status, index) => {
      const { effects } = statusRulesOf(turn.rules, status);
      if (!effects) return [];
      const action = actionOf(status.by, abilityOf(status.id, effects), "status", `status ${seat} ${index}`, [seat]);
      return ready(turn, copyOf(action, { status }));
    }),
  );
}

/** The action with the effects that work, or nothing if none does. */
function ready(turn: Turn, action: Action): Action[] {
  const notes: Note[] = [];
  const effects = workingEffects(turn, action, action.targets, notes);
  for (const { what, ...details } of notes) if (what === "rolled") turn.trace(what, details);
  return effects.length > 0 ? [copyOf(action, { effects })] : [];
}

function actionOf(by: Seat, ability: Ability, origin: Action["origin"], label: string, targets: Seat[]): Action {
  const order = { by, ability: ability.id, position: -1 };
  return {
    order,
    grant: { ability, source: "role", position: -1 },
    ability,
    origin,
    label,
    by,
    targets,
    effects: ability.effects,
  };
}

function abilityOf(id: string, effects: Effect[]): Ability {
  const target = { kind: "none", self: false, status: "any", repeat: "allowed" } as const;
  return {
    id,
    when: { phase: "any" },
    target,
    effects,
    copyable: false,
    undeflectable: true,
    final: false,
    optional: true,
  };
}
