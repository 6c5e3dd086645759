import type { AbilityView, Aim } from "../../engine/index.js";
import { abilityName, escapeText, explainRefusal, voiceFor } from "../../wording/index.js";
import { matches, type Named, pick, Refused } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { type OwnView, ownView, playerOptions, seatOf, voiceOf } from "../game/index.js";
import { refusalText } from "./refusal-text.js";
import {
  among,
  legalTargets,
  nameableTargets,
  pickOfferedRole,
  pickPlayer,
  pickTarget,
  roleOptions,
  targetOptions,
} from "./targets.js";

/** The options of `/act`, which `/host order` shares. */
export const ORDER_OPTIONS = ["target", "ability", "second", "carrier", "as", "text"] as const;

export type TypedOrder = Partial<Record<(typeof ORDER_OPTIONS)[number], string>>;

export function isBlank(order: TypedOrder): boolean {
  return ORDER_OPTIONS.every((name) => order[name] === undefined);
}

export function abilityOptions({ theme }: Table, abilities: AbilityView[]): Named<AbilityView>[] {
  return abilities.map((ability) => ({
    value: ability,
    label: abilityName(theme, ability.id, ability.role),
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
  const fitting = active.filter(
    (table) => !isBlank(order) && usableAbilities(table, userId, order.ability).some((it) => fits(table, it, order)),
  );
  return [fitting, active].find((found) => found.length > 0) ?? tables;
}

/** What an order that names nothing can only mean: the player's one ability, if it has no target and can be withdrawn. */
export function obviousAbility({ self }: OwnView): AbilityView | undefined {
  const [only, another] = self.abilities;
  return only && !another && only.takes === "none" && !only.final ? only : undefined;
}

export function abilityMeant(table: Table, view: OwnView, order: TypedOrder): AbilityView {
  const { abilities, seat } = view.self;
  const [first] = abilities;
  if (!first) {
    throw new Refused(
      view.seats[seat]?.maySpeak ? "Your role has no ability to use." : "You are out of the game, so you cannot act.",
    );
  }
  if (order.ability !== undefined) return pick(abilityOptions(table, abilities), order.ability, "ability of yours");
  const usable = abilities.filter((ability) => !ability.unavailable);
  const named = abilities.filter((ability) => targetsNamed(table, ability, order).length > 0);
  const meant = named.length > 0 ? named : abilities;
  if (meant.every((ability) => ability.unavailable)) {
    const reasons = meant.flatMap(({ unavailable }) => (unavailable ? refusalText(table, seat, unavailable) : []));
    throw new Refused([...new Set(reasons)].join("\n"));
  }
  if (order.target === undefined) return meantWithoutTarget(table, view, usable, order);
  const fitting = usable.filter((ability) => fits(table, ability, order));
  const ofThatKind = usable.filter((ability) => named.includes(ability));
  const aimed = usable.filter(({ takes }) => takes !== "none").slice(0, 1);
  const candidates = [fitting, ofThatKind, aimed].find((found) => found.length > 0) ?? usable.slice(0, 1);
  if (candidates.length > 1) throw whichAbility(table, candidates);
  const [chosen = first] = candidates;
  // They may have meant the other one, at the wrong time or on a target that it cannot have.
  if (chosen.timing === "instant" && named.length > 1) throw nameIt(table, chosen);
  return chosen;
}

function meantWithoutTarget(table: Table, view: OwnView, usable: AbilityView[], order: TypedOrder): AbilityView {
  const roomy = usable.filter((ability) => hasRoomFor(ability, order));
  const candidates = roomy.length > 0 ? roomy : usable;
  const [only, another] = candidates;
  if (!only || another) throw whichAbility(table, candidates);
  if (only.takes === "none" && only !== obviousAbility(view)) throw nameIt(table, only);
  return only;
}

/** Whatever is missing or does not belong is left for the engine to refuse. */
export function aimMeant(table: Table, ability: AbilityView, order: TypedOrder): Aim {
  const { target, second, carrier, as, text } = order;
  if (ability.takes === "none" && target !== undefined)
    throw new Refused(
      explainRefusal(voiceFor(voiceOf(table), ability.role), { reason: "takes-no-target", ability: ability.id }),
    );
  return {
    target: target === undefined ? undefined : pickTarget(table, ability, target),
    second: second === undefined ? undefined : pickPlayer(table, second, ability.second?.among, ability.final),
    carrier: carrier === undefined ? undefined : pickPlayer(table, carrier, ability.carriers, ability.final),
    as: as === undefined ? undefined : roleMeant(table, ability, as),
    text: text === undefined ? undefined : oneLine(text),
  };
}

/** The other way round, so that a menu or a button gives its order as if it had been typed. */
export function typedFrom(table: Table, { id, takes }: AbilityView, aim: Aim): TypedOrder {
  const token = <T>(options: Named<T>[], value: T | undefined): string | undefined =>
    options.find((option) => option.value === value)?.token;
  const players = playerOptions(table.game);
  return {
    ability: id,
    target: token(targetOptions(table, takes), aim.target),
    second: token(players, aim.second),
    carrier: token(players, aim.carrier),
    as: aim.as,
    text: aim.text,
  };
}

/** So that nobody can start a line in another player's name, or in the bot's. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
}

export function whichAbility(table: Table, abilities: AbilityView[]): Refused {
  const choices = abilityOptions(table, abilities).map(({ token }) => `\`ability:${token}\``);
  return new Refused(`More than one of your abilities fits. Add ${choices.join(" or ")}.`);
}

function nameIt({ theme }: Table, { id, final, role }: AbilityView): Refused {
  const name = `**${escapeText(abilityName(theme, id, role))}**`;
  const why = final
    ? `${name} cannot be taken back, so I will not guess that you mean it`
    : `I cannot tell that you mean ${name}`;
  return new Refused(`${why}. If you do, add \`ability:${id}\`.`);
}

function roleMeant(table: Table, ability: AbilityView, typed: string): string {
  if (!table.game.setup.settings.openCast) return pickOfferedRole(table, ability, typed);
  const { roles } = ability;
  if (!roles) return String(pick(targetOptions(table, "role"), typed, "role"));
  const all = roleOptions(table);
  const [offered, another] = among(matches(all, typed), roles);
  return offered && !another ? offered.value : pick(all, typed, "role");
}

function fits(table: Table, ability: AbilityView, order: TypedOrder): boolean {
  if (!hasRoomFor(ability, order)) return false;
  if (order.target === undefined) return ability.takes === "none";
  const legal = legalTargets(table, ability).map((option) => option.value);
  return targetsNamed(table, ability, order).some((option) => legal.includes(option.value));
}

function hasRoomFor(ability: AbilityView, { second, carrier, as, text }: TypedOrder): boolean {
  return (
    (second === undefined || ability.second !== undefined) &&
    (carrier === undefined || ability.carriers !== undefined) &&
    (as === undefined || (ability.copies ?? ability.roles) !== undefined) &&
    (text === undefined || ability.takesText === true)
  );
}

function targetsNamed(table: Table, ability: AbilityView, { target }: TypedOrder): ReturnType<typeof targetOptions> {
  return target === undefined ? [] : matches(nameableTargets(table, ability), target);
}
