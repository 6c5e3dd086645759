import { changeStock } from "../economy/items.js";
import { findGrant } from "../grants.js";
import { hasEffect, isAlive, mostNamed, positionIn, seatsOf } from "../lookup.js";
import type { Grant } from "../ruleset.js";
import type { Order, Seat, Target } from "../state.js";
import { deciders, sharersOf } from "../teams.js";
import type { Turn } from "../turn.js";
import { type Action, about, labelOf, type Night } from "./night.js";

/** Turns the standing orders into actions: one for each player's own, and one for each decision a team agreed on. */
export function gatherOrders(night: Night): void {
  const { turn } = night;
  const picks = new Map<string, { grant: Grant; team: string; orders: Order[] }>();
  for (const order of turn.state.orders) {
    const player = turn.player(order.by);
    const grant = findGrant(turn.rules, turn.state, player, order.ability);
    if (grant?.source === "team") {
      const key = `${player.team} ${order.ability}`;
      picks.set(key, { grant, team: player.team, orders: [...(picks.get(key)?.orders ?? []), order] });
    } else if (grant) {
      begin(night, order, grant, sharersOf(turn.rules, turn.state, player, grant.ability));
    }
  }
  for (const { grant, team, orders } of picks.values()) {
    const members = deciders(turn.rules, turn.state, team);
    const target = agreedTarget(turn, orders, members.length);
    const backing = orders.filter((order) => order.target === target);
    const [order] = backing;
    if (order) begin(night, order, grant, members, carrierOf(turn, team, backing));
    else turn.trace("no-agreement", { target: team, ability: grant.ability.id });
  }
}

function agreedTarget({ state }: Turn, orders: Order[], members: number): Target | undefined {
  const named = orders.map(({ target }) => target);
  const { teamKill } = state.settings;
  const leaders = teamKill === "plurality" ? mostNamed(named) : [...new Set(named)];
  return leaders.length === 1 && (teamKill !== "unanimous" || named.length === members) ? leaders[0] : undefined;
}

function carrierOf(turn: Turn, team: string, backing: Order[]): Seat {
  const named = backing.flatMap(({ carrier }) => carrier ?? []);
  const options = named.length > 0 ? mostNamed(named) : backing.map(({ by }) => by);
  const label = `carrier ${positionIn(turn.rules.teams, team)} ${backing[0]?.position}`;
  return turn.pick(
    label,
    options.sort((a, b) => a - b),
  );
}

function begin(night: Night, order: Order, grant: Grant, owners: Seat[], by: Seat = order.by): void {
  const { turn } = night;
  const action: Action = { order, grant, ability: grant.ability, by, effects: grant.ability.effects };
  if (grant.source === "item") changeStock(turn, by, order.ability, -1);
  for (const owner of owners) remember(turn, owner, action);
  if (typeof order.target === "number") action.target = order.target;
  turn.trace("ordered", about(action));
  if (grant.ability.target.kind === "role") findHolder(turn, action);
  night.actions.push(action);
}

function findHolder(turn: Turn, action: Action): void {
  const { status } = action.grant.ability.target;
  const holders = turn.state.players.filter(
    (player) => player.role === action.order.target && (status === "any" || isAlive(player) === (status === "living")),
  );
  if (holders.length > 0) {
    action.target = turn.pick(`holder ${labelOf(action)}`, seatsOf(holders));
    return;
  }
  action.absent = true;
  action.effects = [];
  turn.trace("absent", about(action));
}

/** Limits go by the order that stood at the deadline, whether or not it works. */
function remember(turn: Turn, seat: Seat, { order, grant: { ability } }: Action): void {
  const keepsAll = ability.uses !== undefined || hasEffect(ability, "mimic") || ability.target.repeat === "never";
  if (!keepsAll && ability.target.repeat === "allowed") return;
  const kept = (turn.player(seat).history ?? []).filter((past) => keepsAll || past.ability !== ability.id);
  const { target, as } = order;
  turn.update(seat, {
    history: [...kept, { ability: ability.id, phase: turn.state.phase, target, ...(as !== undefined && { as }) }],
  });
}
