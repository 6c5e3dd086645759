import type { AbilityView, Input } from "../../engine/index.js";
import { abilityName, confirmOrder, escapeText, explainRefusal } from "../../wording/index.js";
import { matches, type Named, pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { type OwnView, ownView, playerOptions, requireRunning, seatOf, voiceOf } from "../game/index.js";
import { playMove } from "./play.js";
import { legalTargets, targetNoun, targetOptions } from "./targets.js";

export interface TypedOrder {
  target: string;
  ability?: string;
  carrier?: string;
  as?: string;
}

export function abilityOptions({ theme }: Table, abilities: AbilityView[]): Named<AbilityView>[] {
  return abilities.map((ability) => ({
    value: ability,
    label: abilityName(theme, ability.id),
    token: ability.id,
    aliases: [ability.id],
  }));
}

/** What this person can order right now in a game, if they play in it. */
export function usableAbilities(table: Table, userId: string, typedAbility?: string): AbilityView[] {
  if (table.game.status !== "running" || seatOf(table.game, userId) === undefined) return [];
  const usable = ownView(table, userId).self.abilities.filter((ability) => !ability.unavailable);
  return typedAbility ? matches(abilityOptions(table, usable), typedAbility).map(({ value }) => value) : usable;
}

/** Among a player's games, those where the order could be meant. */
export function gamesFitting(tables: Table[], userId: string, order: TypedOrder): Table[] {
  const active = tables.filter((table) => usableAbilities(table, userId, order.ability).length > 0);
  const fitting = active.filter((table) =>
    usableAbilities(table, userId, order.ability).some((ability) => fits(table, ability, order)),
  );
  return [fitting, active].find((found) => found.length > 0) ?? tables;
}

export function giveOrder(change: Change, userId: string, order: TypedOrder): string {
  requireRunning(change.game);
  const view = ownView(change, userId);
  const ability = abilityMeant(change, view, order);
  const input: Input = {
    type: "act",
    by: view.self.seat,
    ability: ability.id,
    target: pick(targetOptions(change, ability.takes), order.target, escapeText(targetNoun(change, ability.takes))),
    carrier: order.carrier === undefined ? undefined : pick(playerOptions(change.game), order.carrier, "player"),
    as: order.as === undefined ? undefined : String(pick(targetOptions(change, "role"), order.as, "role")),
  };
  playMove(change, input);
  return confirmOrder(voiceOf(change), ownView(change, userId), ability.id);
}

export function standingOrders(table: Table, userId: string): AbilityView[] {
  if (table.game.status !== "running" || seatOf(table.game, userId) === undefined) return [];
  return ownView(table, userId).self.abilities.filter((ability) => ability.order);
}

export function withdrawOrder(change: Change, userId: string, typedAbility?: string): string {
  requireRunning(change.game);
  const view = ownView(change, userId);
  const { self } = view;
  const standing = standingOrders(change, userId);
  if (typedAbility === undefined && standing.length > 1) throw whichAbility(change, standing);
  const ability = typedAbility
    ? pick(abilityOptions(change, self.abilities), typedAbility, "ability of yours")
    : standing[0];
  if (!ability) throw nothingToWithdraw(view);
  playMove(change, { type: "withdraw", by: self.seat, ability: ability.id });
  return `Your **${escapeText(abilityName(change.theme, ability.id))}** order is withdrawn.`;
}

function nothingToWithdraw({ self, map, tally }: OwnView): Refused {
  const lines = [
    "You have no order standing.",
    tally.wagons.some(({ voters }) => voters.includes(self.seat)) && "`/unvote` takes back your vote.",
    map?.heading && map.heading !== map.here && "`/travel` to where you are now cancels your journey.",
  ];
  return new Refused(lines.filter(Boolean).join(" "));
}

function abilityMeant(table: Table, view: OwnView, order: TypedOrder): AbilityView {
  const { abilities, seat } = view.self;
  const [first] = abilities;
  if (!first) {
    throw new Refused(
      view.seats[seat]?.maySpeak ? "Your role has no ability to use." : "You are out of the game, so you cannot act.",
    );
  }
  if (order.ability !== undefined) return pick(abilityOptions(table, abilities), order.ability, "ability of yours");
  const usable = abilities.filter((ability) => !ability.unavailable);
  const named = abilities.filter((ability) => matches(targetOptions(table, ability.takes), order.target).length > 0);
  const meant = named.length > 0 ? named : abilities;
  if (meant.every((ability) => ability.unavailable)) {
    const reasons = meant.flatMap(({ unavailable }) =>
      unavailable ? explainRefusal(voiceOf(table), unavailable) : [],
    );
    throw new Refused([...new Set(reasons)].join("\n"));
  }
  const fitting = usable.filter((ability) => fits(table, ability, order));
  const ofThatKind = usable.filter((ability) => named.includes(ability));
  const candidates = [fitting, ofThatKind].find((found) => found.length > 0) ?? usable.slice(0, 1);
  if (candidates.length > 1) throw whichAbility(table, candidates);
  return candidates[0] ?? first;
}

function fits(table: Table, ability: AbilityView, order: TypedOrder): boolean {
  if ((order.carrier !== undefined && !ability.carriers) || (order.as !== undefined && !ability.copies)) return false;
  const legal = legalTargets(table, ability).map((option) => option.value);
  return matches(targetOptions(table, ability.takes), order.target).some((option) => legal.includes(option.value));
}

function whichAbility(table: Table, abilities: AbilityView[]): Refused {
  const choices = abilityOptions(table, abilities).map(({ token }) => `\`ability:${token}\``);
  return new Refused(`More than one of your abilities fits. Add ${choices.join(" or ")}.`);
}
