import { livingMembers } from "./chats.js";
import { isLasting } from "./effect-traits.js";
import type { PrivateNews, Refusal } from "./events.js";
import { grantOfOrder, grantsCalled, isOneOrder, standingOrder, whyUnavailable, withOrder } from "./grants.js";
import { maySpeak } from "./lookup.js";
import { resolveAtOnce } from "./night/orders.js";
import { playOnWithout } from "./removal.js";
import { asBelieved } from "./roles.js";
import type { Grant } from "./ruleset.js";
import type { InputOf, Order, Player } from "./state.js";
import { type Aiming, aimOf, whyNotAim } from "./targets.js";
import { sharersOf } from "./teams.js";
import type { Turn } from "./turn.js";

export function giveOrder(turn: Turn, input: InputOf<"act">): Refusal | undefined {
  const aiming = takeAim(turn, input, (candidate) => whyNotAim(candidate, input));
  if ("reason" in aiming) return aiming;
  const { state, player, grant } = aiming;
  const { by, ability } = input;
  const aim = aimOf(input);
  const order: Order = Object.assign({ position: grant.position, by, ability }, aim);
  if (grant.source === "gift") order.gift = true;
  if (grant.ability.timing === "instant") {
    playOnWithout(turn, resolveAtOnce(turn, order));
    return undefined;
  }
  takeBack(turn, standingOrder(aiming, player, grant));
  if (isLasting(grant.ability)) {
    turn.update(input.by, { lasting: withOrder(turn.player(input.by).lasting ?? [], order) });
    return undefined;
  }
  for (const other of isOneOrder(state, grant) ? state.orders.filter((given) => given.by === by) : []) {
    const rival = grantOfOrder(turn, other);
    if (!rival || !isOneOrder(state, rival)) continue;
    takeBack(turn, other);
    turn.tell(input.by, { type: "order-replaced", ability: other.ability });
  }
  state.orders = withOrder(state.orders, order);
  tellPartners(turn, player, grant, Object.assign({ type: "picked" as const, by, ability }, aim));
  return undefined;
}

export function withdrawOrder(turn: Turn, input: InputOf<"withdraw">): Refusal | undefined {
  const aiming = takeAim(turn, input, () => undefined);
  if ("reason" in aiming) return aiming;
  const { player, grant } = aiming;
  const order = standingOrder(aiming, player, grant);
  if (!order) return { reason: "no-order", ability: input.ability };
  takeBack(turn, order);
  tellPartners(turn, player, grant, { type: "unpicked", by: input.by, ability: input.ability });
  return undefined;
}

function takeBack(turn: Turn, order: Order | undefined): void {
  if (!order) return;
  const { lasting } = turn.player(order.by);
  if (lasting?.includes(order)) turn.update(order.by, { lasting: lasting.filter((other) => other !== order) });
  else turn.state.orders = turn.state.orders.filter((other) => other !== order);
}

/** A gift is used only where the player's own ability would be refused. All goes by the role that they believe theirs. */
function takeAim(
  { rules, state }: Turn,
  { by, ability }: InputOf<"act" | "withdraw">,
  whyNot: (aiming: Aiming) => Refusal | undefined,
): Aiming | Refusal {
  const seated = state.players[by];
  if (!seated) return { reason: "no-such-seat" };
  if (!maySpeak(seated)) return { reason: "not-alive" };
  const player = asBelieved(rules, seated);
  let closed: Refusal | undefined;
  let misaimed: Refusal | undefined;
  for (const grant of grantsCalled(rules, state, player, ability)) {
    const aiming = { rules, state, player, grant };
    const unavailable = whyUnavailable(aiming, player, grant);
    const refusal = unavailable ?? whyNot(aiming);
    if (!refusal) return aiming;
    if (unavailable) closed ??= refusal;
    else misaimed ??= refusal;
  }
  return misaimed ?? closed ?? { reason: "no-such-ability", ability };
}

function tellPartners(turn: Turn, player: Player, grant: Grant, news: PrivateNews): void {
  const { rules, state } = turn;
  const { sharedWith } = grant.ability;
  if (grant.source === "team" && livingMembers(state, player.team).length > 0) turn.tellChat(player.team, news);
  if (sharedWith !== undefined && sharersOf(rules, state, player, grant.ability).length > 1)
    turn.tellChat(sharedWith, news);
}
