import type { PrivateNews, Refusal } from "./events.js";
import { findGrant, standingOrder, whyUnavailable } from "./grants.js";
import { maySpeak, playerAt } from "./lookup.js";
import type { Grant } from "./ruleset.js";
import type { Aim, InputOf, Order, Player, Seat } from "./state.js";
import { type Aiming, whyNotAim } from "./targets.js";
import { livingMembers, sharersOf } from "./teams.js";
import type { Turn } from "./turn.js";

export function giveOrder(turn: Turn, input: InputOf<"act">): Refusal | undefined {
  const aiming = takeAim(turn, input);
  if ("reason" in aiming) return aiming;
  const refusal = whyNotAim(aiming, input);
  if (refusal) return refusal;
  const { state, player, grant } = aiming;
  const replaced = standingOrder(aiming, player, grant);
  const order = { by: input.by, ability: input.ability, ...aimOf(input) };
  const { position } = grant;
  const others = state.orders.filter((other) => other !== replaced);
  const at = others.findLastIndex((other) => (other.by - order.by || other.position - position) <= 0) + 1;
  turn.state.orders = others.toSpliced(at, 0, { position, ...order });
  tellPartners(turn, player, grant, { type: "picked", ...order });
  return undefined;
}

export function withdrawOrder(turn: Turn, input: InputOf<"withdraw">): Refusal | undefined {
  const aiming = takeAim(turn, input);
  if ("reason" in aiming) return aiming;
  const { state, player, grant } = aiming;
  const order = standingOrder(aiming, player, grant);
  if (!order) return { reason: "no-order", ability: input.ability };
  turn.state.orders = state.orders.filter((other) => other !== order);
  tellPartners(turn, player, grant, { type: "unpicked", by: input.by, ability: input.ability });
  return undefined;
}

/** The sender of a standing order, and whoever shares it. */
export function ownersOf({ rules, state }: Turn, { by, ability }: Order): Seat[] {
  const sender = playerAt(state, by);
  const grant = findGrant(rules, state, sender, ability);
  return grant ? sharersOf(rules, state, sender, grant.ability) : [by];
}

/** Only the choices, and no key for one that was not made. */
export function aimOf({ target, carrier, as }: Aim): Aim {
  const aim: Aim = { target };
  if (carrier !== undefined) aim.carrier = carrier;
  if (as !== undefined) aim.as = as;
  return aim;
}

function takeAim({ rules, state }: Turn, { by, ability }: InputOf<"act" | "withdraw">): Aiming | Refusal {
  const player = state.players[by];
  if (!player) return { reason: "no-such-seat" };
  if (!maySpeak(player)) return { reason: "not-alive" };
  const grant = findGrant(rules, state, player, ability);
  if (!grant) return { reason: "no-such-ability", ability };
  return whyUnavailable({ rules, state }, player, grant) ?? { rules, state, player, grant };
}

function tellPartners(turn: Turn, player: Player, grant: Grant, news: PrivateNews): void {
  const { rules, state } = turn;
  const { sharedWith } = grant.ability;
  if (grant.source === "team" && livingMembers(state, player.team).length > 0) turn.tellChat(player.team, news);
  if (sharedWith !== undefined && sharersOf(rules, state, player, grant.ability).length > 1)
    turn.tellChat(sharedWith, news);
}
