import { select } from "../conditions.js";
import { changeStock } from "../economy/items.js";
import { isKillOrder } from "../effect-traits.js";
import { grantOfOrder, isOneOrder, whyUnavailable } from "../grants.js";
import { ascending, mostNamed, positionIn } from "../lists.js";
import { isAlive, seatsOf } from "../lookup.js";
import { hasEffect, hasRole, roleOf } from "../roles.js";
import type { Ability, Grant } from "../ruleset.js";
import type { Order, PastOrder, Seat, Target } from "../state.js";
import { inForce, mayHave, spend } from "../statuses.js";
import { copiedAbility, isCarried } from "../targets.js";
import { deciders, sharersOf } from "../teams.js";
import type { Turn } from "../turn.js";
import { type Action, about } from "./night.js";

interface Decision {
  grant: Grant;
  team: string;
  orders: Order[];
}

/** Turns orders into actions: one for each player's own, and one for each decision that a team agreed on. */
export function gather(turn: Turn, orders: readonly Order[]): Action[] {
  const { rules, state } = turn;
  const own: { order: Order; grant: Grant }[] = [];
  const decisions: Decision[] = [];
  for (const order of orders) {
    const grant = grantOfOrder(turn, order);
    if (grant?.source === "team") {
      const { team } = turn.player(order.by);
      const begun = decisions.find((it) => it.team === team && it.grant.ability.id === order.ability);
      if (begun) Object.assign(begun, { grant }).orders.push(order);
      else decisions.push({ grant, team, orders: [order] });
    } else if (grant) own.push({ order, grant });
  }
  const agreed = decisions.map((decision) => {
    const { order, carrier } = agreement(turn, decision);
    return { grant: decision.grant, team: decision.team, order, carrier };
  });
  const actions: Action[] = [];
  for (const { order, grant } of own) {
    const carries = agreed.some(({ carrier, grant: shared }) => carrier === order.by && isCarried(shared));
    if (carries && state.settings.multitasking === "off" && isOneOrder(state, grant)) {
      turn.trace("lapsed", { by: order.by, ability: order.ability });
    } else {
      actions.push(...begin(turn, order, grant, sharersOf(rules, state, turn.player(order.by), grant.ability)));
    }
  }
  for (const { grant, team, order, carrier } of agreed) {
    if (order) actions.push(...begin(turn, order, grant, deciders(rules, state, team), carrier));
    else turn.trace("no-agreement", { target: team, ability: grant.ability.id });
  }
  for (const action of actions) mimic(turn, action);
  applyPassives(turn, actions);
  return actions;
}

function agreement(turn: Turn, { team, orders }: Decision): { order?: Order; carrier?: Seat } {
  const { rules, state } = turn;
  const { teamKill } = state.settings;
  const named: (Target | undefined)[] = orders.map(({ target }) => target);
  const leaders = teamKill === "plurality" ? mostNamed(named) : named.filter((it, at) => named.indexOf(it) === at);
  if (leaders.length > 1 || (teamKill === "unanimous" && named.length < deciders(rules, state, team).length)) return {};
  const backing = orders.filter(({ target }) => target === leaders[0]);
  const carriers = backing.map(({ carrier }) => carrier).filter((carrier) => carrier !== undefined);
  const options = carriers.length > 0 ? mostNamed(carriers) : backing.map(({ by }) => by);
  const label = `carrier ${positionIn(rules.teams, team)} ${backing[0]?.position}`;
  return {
    order: backing[0],
    carrier: turn.pick(label, ascending(options)),
  };
}

/** Spends what the order costs, whatever becomes of it. */
function begin(turn: Turn, order: Order, grant: Grant, owners: Seat[], by: Seat = order.by): Action[] {
  const user = turn.player(by);
  const { implied, count } = grant.ability.target;
  const named = implied
    ? seatsOf(select(turn, implied, user)).slice(0, 1)
    : [order.target, ...(count === 2 ? [order.second] : [])];
  const targets = named.filter((target) => typeof target === "number");
  if (implied && targets.length === 0) return [];
  const parts = (grant.ability.combinedWith ?? []).filter(
    (ability) => !whyUnavailable(turn, user, { ...grant, ability }),
  );
  if (grant.source === "item") changeStock(turn, by, order.ability, -1);
  if (grant.source === "gift") spendGift(turn, by, order.ability);
  return [grant.ability, ...parts].map((ability, index) => {
    const label = `${order.by} ${order.position}${index > 0 ? ` part ${index}` : ""}`;
    const action: Action = { order, grant, ability, origin: "order", label, by, targets, effects: ability.effects };
    for (const owner of owners) remember(turn, owner, action);
    turn.trace("ordered", about(action));
    if (ability.target.kind === "role") findHolder(turn, action);
    return action;
  });
}

function spendGift(turn: Turn, seat: Seat, ability: string): void {
  const { gifts = [] } = turn.player(seat);
  const spent = gifts.findIndex((role) => roleOf(turn.rules, { role }).abilities[0]?.id === ability);
  turn.update(seat, { gifts: gifts.toSpliced(spent, 1) });
}

function findHolder(turn: Turn, action: Action): void {
  const { status } = action.ability.target;
  const holders = turn.state.players.filter(
    (player) =>
      hasRole(turn.rules, player, String(action.order.target)) &&
      (status === "any" || isAlive(player) === (status === "living")),
  );
  if (holders.length > 0) action.targets = [turn.pick(`holder ${action.label}`, seatsOf(holders))];
  else findNobody(turn, action);
}

/** A mimic's order becomes the copied ability, if a living player has that role. */
function mimic(turn: Turn, action: Action): void {
  const { as } = action.order;
  const copied = as !== undefined && hasEffect(action.ability, "mimic") && copiedAbility(turn.rules, as);
  if (!copied) return;
  if (turn.state.players.some((player) => isAlive(player) && hasRole(turn.rules, player, as))) {
    Object.assign(action, { ability: copied, effects: copied.effects });
    turn.trace("mimicked", about(action));
  } else {
    findNobody(turn, action);
  }
}

function findNobody(turn: Turn, action: Action): void {
  Object.assign(action, { absent: true, effects: [], targets: [] });
  turn.trace("absent", about(action));
}

/** A limited passive is spent once in a phase in which it applies to an order, needed or not. */
function applyPassives(turn: Turn, actions: Action[]): void {
  const couldHave = ({ by }: Action): boolean =>
    mayHave(turn.rules, turn.player(by), "strong") || mayHave(turn.rules, turn.player(by), "unseen");
  if (!actions.some(couldHave)) return;
  const suits = {
    strong: ({ ability }: Action) => isKillOrder(ability),
    unseen: ({ targets }: Action) => targets.length > 0 && turn.state.phase.kind === "night",
  };
  for (const by of new Set(actions.map((action) => action.by))) {
    for (const type of ["strong", "unseen"] as const) {
      const [passive] = inForce(turn, turn.player(by), type);
      if (!passive) continue;
      const suited = actions.filter((action) => action.by === by && suits[type](action));
      for (const action of suited) action[type] = true;
      if (suited.length > 0) spend(turn, by, passive);
    }
  }
}

/** Limits go by the order that stood at the deadline, whether or not it works. */
function remember(turn: Turn, seat: Seat, { order, grant, ability }: Action): void {
  const player = turn.player(seat);
  const looksAtAll = ({ cooldown, target }: Ability): boolean =>
    cooldown !== undefined || target.notNamed !== undefined;
  const keepsAll =
    ability.uses !== undefined ||
    ability.timing === "instant" ||
    hasEffect(ability, "mimic") ||
    ability.target.repeat === "never" ||
    (grant.source === "team" ? looksAtAll(ability) : roleOf(turn.rules, player).abilities.some(looksAtAll));
  if (!keepsAll && ability.target.repeat === "allowed") return;
  const kept = (player.history ?? []).filter((past) => keepsAll || past.ability !== ability.id);
  const past: PastOrder = { ability: ability.id, phase: turn.state.phase };
  if (order.target !== undefined) past.target = order.target;
  if (order.second !== undefined) past.second = order.second;
  if (order.as !== undefined) past.as = order.as;
  if (order.gift !== undefined) past.gift = order.gift;
  turn.update(seat, { history: [...kept, past] });
}
