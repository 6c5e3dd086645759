import { bury } from "../deaths.js";
import { gathered } from "../lists.js";
import { isAlive, living } from "../lookup.js";
import { resolveWeapon } from "../map/weapon.js";
import type { Occasion } from "../ruleset.js";
import type { Seat } from "../state.js";
import { witnessOrders } from "../story/witness.js";
import type { Turn } from "../turn.js";
import { resolveAttacks } from "./attacks.js";
import { applyChanges, changesOf } from "./changes.js";
import { deliverInformation } from "./information.js";
import { type Aftermath, followLinks } from "./links.js";
import { placeStatuses, placeVoteEffects } from "./marks.js";
import { type Action, isLiveKill, isTeamKill, landed, type Night, newNight, visitorsOf } from "./night.js";
import { deliverNotices } from "./notices.js";
import { cancelOrders, collectManualOrders, dealHostsKills } from "./rulings.js";
import { settleOrders } from "./settle.js";
import { mayReact, setOff } from "./triggers.js";

/** The one resolver: for a night, for the orders of a day, for an instant order, and for whatever those set off. */
export function resolve(night: Night, eliminated?: Seat): void {
  const { turn, actions, moment } = night;
  if (moment && actions.length === 0) {
    buryAll(night, followLinks(night, eliminated));
    return;
  }
  if (!moment) cancelOrders(night);
  settleOrders(night);
  if (turn.state.byHand) collectManualOrders(night);
  noteKillers(night);
  witnessOrders(night);
  if (!moment) setOffVisits(night);
  placeStatuses(night, actions);
  for (const player of moment ? [] : turn.state.players) {
    if (player.statuses && isAlive(player)) actions.push(...setOff(turn, player.seat, { expiry: true }));
  }
  const provoked = resolveAttacks(night);
  placeStatuses(night, provoked);
  actions.push(...provoked);
  dealCertainDeaths(night);
  if (!moment) dealHostsKills(night);
  resolveWeapon(night);
  const aftermath = followLinks(night, eliminated);
  placeVoteEffects(night);
  grantWins(night);
  deliverInformation(night);
  deliverNotices(night);
  const changes = changesOf(night);
  buryAll(night, aftermath);
  takeUpRoles(turn, applyChanges(night, changes));
}

/** Sets off what the new roles of these players do as they are taken. */
export function takeUpRoles(turn: Turn, changed: Seat[]): void {
  if (changed.length === 0) return;
  // A role that changes its player as it is taken could do so for ever.
  const taken = changed.flatMap((seat) => setOff(turn, seat, { "role-taken": true }));
  carryOut(
    turn,
    taken.map((action) => ({ ...action, effects: action.effects.filter(({ type }) => type !== "become") })),
  );
}

function setOffVisits(night: Night): void {
  const { turn, actions } = night;
  const waits = (seat: Seat): boolean => isAlive(turn.player(seat)) && mayReact(turn, turn.player(seat), "visited");
  for (const seat of new Set(gathered(actions, ({ targets }) => targets).filter(waits)))
    actions.push(...setOff(turn, seat, { visited: visitorsOf(night, seat) }));
}

function buryAll({ turn, dying, reports }: Night, { notes, actions }: Aftermath): void {
  for (const { what, ...details } of notes) turn.trace(what, details);
  bury(turn, dying);
  for (const report of reports) turn.announce(report);
  carryOut(turn, actions);
}

/** Resolves, there and then, what has been set off. */
export function carryOut(turn: Turn, actions: Action[]): void {
  if (actions.length > 0) resolve(newNight(turn, true, actions));
}

/** Sets off every living player's triggers for occasions that have no other party. */
export function setOffAll(turn: Turn, occasions: Partial<Record<Occasion, true>>): void {
  carryOut(
    turn,
    gathered(living(turn.state), ({ seat }) => setOff(turn, seat, occasions)),
  );
}

function noteKillers({ turn, actions }: Night): void {
  for (const action of actions.filter(isLiveKill)) {
    const { killed = [] } = turn.player(action.by);
    const sort = isTeamKill(action) ? "team" : "own";
    if (!killed.includes(sort)) turn.update(action.by, { killed: [...killed, sort] });
  }
}

function dealCertainDeaths(night: Night): void {
  const { turn, dying } = night;
  for (const { action, seat } of landed(night, "die")) {
    if (!isAlive(turn.player(seat))) continue;
    dying.add(seat);
    const { by, ability, status } = action;
    turn.trace(
      "doomed",
      status ? { by: status.by, target: seat, status: status.id } : { by, target: seat, ability: ability.id },
    );
  }
}

function grantWins(night: Night): void {
  for (const { seat } of landed(night, "win")) {
    night.turn.update(seat, { won: true });
    night.turn.trace("goal-met", { by: seat });
  }
}
