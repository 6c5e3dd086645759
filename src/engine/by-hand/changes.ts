import { addToChat, chatMembers, chatsDueTo, leaveChat, livingMembers } from "../chats.js";
import { grantOfOrder } from "../grants.js";
import { isAlive } from "../lookup.js";
import { learnTeams, takeRole } from "../night/changes.js";
import { takeUpRoles } from "../night/resolve.js";
import { hasEffect } from "../roles.js";
import type { Lever } from "../ruleset.js";
import type { Order, OrderAhead, Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { mayNeedHost, SPECIAL_ORDER } from "./manual.js";

/** Makes a host's change for those whom it names and who still live. */
export function makeChange(turn: Turn, change: Exclude<Lever, { type: "kill" }>): void {
  const lives = (seat: Seat): boolean => isAlive(turn.player(seat));
  if ("seats" in change) (change.type === "admit" ? admit : dismiss)(turn, change.chat, change.seats.filter(lives));
  else if (lives(change.seat) && change.type === "recast") recast(turn, change);
  else if (lives(change.seat) && change.type === "card") rewriteCard(turn, change);
}

function recast(turn: Turn, { seat, role, team }: Extract<Lever, { type: "recast" }>): void {
  const { rules, state } = turn;
  const before = turn.player(seat);
  if (role === before.role && team === before.team) return;
  turn.trace("recast", { target: seat, gained: `${role}@${team}` });
  const isVoid = (order: OrderAhead): boolean => order.by === seat && (team !== before.team || !isTeams(turn, order));
  dropOrders(turn, isVoid);
  dropOrdersAhead(turn, isVoid);
  takeRole(turn, seat, role, team);
  // Unlike a power, a host may mean to bring a player into their team's chat, or out of it.
  if (chatsDueTo(rules, turn.player(seat)).includes(team)) addToChat(turn, team, [seat]);
  else leaveChat(turn, team, seat);
  learnTeams(turn, seat);
  reviewTeamOrders(turn, seat);
  if (mayNeedHost(rules, [role])) state.byHand = true;
  takeUpRoles(turn, [seat]);
}

/** A team cannot attack its own chat, nor send someone from outside it. */
function reviewTeamOrders(turn: Turn, seat: Seat): void {
  const { state } = turn;
  const isMate = ({ by }: Order): boolean => chatMembers(state, turn.player(by).team).includes(seat);
  dropOrders(turn, (order) => {
    const grant = grantOfOrder(turn, order);
    if (!grant) return true;
    return grant.source === "team" && order.target === seat && hasEffect(grant.ability, "attack") && isMate(order);
  });
  state.orders = state.orders.map((order) => {
    const { carrier, ...uncarried } = order;
    return carrier === seat && !isMate(order) ? uncarried : order;
  });
}

function isTeams(turn: Turn, order: OrderAhead): boolean {
  return grantOfOrder(turn, order)?.source === "team";
}

function dropOrders(turn: Turn, isVoid: (order: Order) => boolean): void {
  const { state } = turn;
  const dropped = state.orders.filter(isVoid);
  for (const { by, ability } of dropped.filter((order) => isTeams(turn, order)))
    turn.tellChat(turn.player(by).team, { type: "unpicked", by, ability });
  for (const { by, ability } of dropped) turn.tell(by, { type: "order-dropped", ability });
  state.orders = state.orders.filter((order) => !dropped.includes(order));
}

/** Left to nightfall, one could pass to the new role's ability of the same id. No teammate has heard of them. */
function dropOrdersAhead(turn: Turn, isVoid: (order: OrderAhead) => boolean): void {
  const { state } = turn;
  if (!state.ahead) return;
  for (const { by, ability } of state.ahead.filter(isVoid)) turn.tell(by, { type: "order-dropped", ability });
  state.ahead = state.ahead.filter((order) => !isVoid(order));
}

function rewriteCard(turn: Turn, { seat, takes }: Extract<Lever, { type: "card" }>): void {
  turn.trace("rewritten", { target: seat });
  if (turn.player(seat).special === takes) return;
  const isVoid = ({ by, ability }: OrderAhead): boolean => by === seat && ability === SPECIAL_ORDER;
  dropOrders(turn, isVoid);
  dropOrdersAhead(turn, isVoid);
  turn.trace(takes ? "equipped" : "unequipped", { target: seat });
  if (takes === undefined) {
    turn.forget(seat, "special");
    return;
  }
  turn.update(seat, { special: takes });
  turn.state.byHand = true;
  turn.tell(seat, { type: "unlocked", ability: SPECIAL_ORDER });
}

function admit(turn: Turn, chat: string, seats: Seat[]): void {
  const newcomers = seats.filter((seat) => !chatMembers(turn.state, chat).includes(seat));
  for (const seat of newcomers) turn.trace("admitted", { target: seat, gained: chat });
  addToChat(turn, chat, newcomers);
}

function dismiss(turn: Turn, chat: string, seats: Seat[]): void {
  for (const seat of seats.filter((it) => chatMembers(turn.state, chat).includes(it))) {
    turn.trace("dismissed", { target: seat, gained: chat });
    leaveChat(turn, chat, seat);
    turn.tell(seat, { type: "chat-left", chat });
    if (livingMembers(turn.state, chat).length > 0) turn.tellChat(chat, { type: "chat-left", chat, seat });
  }
}
