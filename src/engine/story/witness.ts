import { isQuestion } from "../effect-traits.js";
import { type Attack, isTeamKill, type Night } from "../night/night.js";
import { hasEffect } from "../roles.js";
import type { Hand } from "./facts.js";

/** Notes what kind of attack this was, which its traces do not say. */
export function witnessBlow<Blow extends { attack: Attack; victim: number; fatal: boolean }>(
  { turn }: Night,
  blow: Blow,
): Blow {
  const { attack, victim, fatal } = blow;
  const { by, target, action, reaction } = attack;
  const hand: Hand = { kind: "attack", by };
  if (reaction) hand.struckBack = true;
  else if (action && isTeamKill(action)) Object.assign(hand, { kind: "team", killers: turn.player(by).team });
  else if (action?.grant.source === "item") Object.assign(hand, { kind: "item", item: action.ability.id });
  turn.blows.push({ label: action?.label, target, victim, fatal, hand });
  return blow;
}

/** Notes what the chronicle needs of the orders, once they are settled. */
export function witnessOrders(night: Night): void {
  const { turn, actions } = night;
  for (const action of turn.rules.map ? actions : [])
    if (hasEffect(action, "strike")) turn.strikes.push({ by: action.by, place: String(action.order.target) });
  if (turn.state.settings.tellCauses) witnessGambles(night);
}

/** The orders that attack, use an item or take a chance. One that asks a question has its answer. */
function witnessGambles({ turn, actions }: Night): void {
  for (const { origin, grant, ability, order, effects, label, by } of actions) {
    const { target } = order;
    if (origin !== "order" || grant.source === "team" || typeof target !== "number") continue;
    if (hasEffect(grant.ability, "mimic") || ability.effects.some(isQuestion)) continue;
    const attacks = ability.effects.some(({ type, on = "target" }) => type === "attack" && on === "target");
    if (attacks || grant.source === "item" || ability.effects.some(({ chance }) => chance !== undefined))
      turn.gambles.push({ label, by, ability: ability.id, target, attacks, worked: effects.length > 0 });
  }
}
