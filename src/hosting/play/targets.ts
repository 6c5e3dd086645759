import type { AbilityView, Seat, SelfView, Target } from "../../engine/index.js";
import { listOf } from "../../themes/index.js";
import { abilityName, escapeText, withArticle } from "../../wording/index.js";
import { matchName, type Named, pick, quote, Refused } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { type OwnView, playerOptions } from "../game/index.js";

export const STAY = " (stay)";

/** Everything of one kind, legal or not, so that the engine can say why an order is refused. */
export function targetOptions({ game, theme }: Table, takes: AbilityView["takes"]): Named<Target>[] {
  if (takes === "none") return [];
  if (takes === "player") return playerOptions(game);
  return optionsOf({ role: theme.roles, team: theme.teams, place: theme.map?.places ?? [] }[takes]);
}

/** For an order that also names a role. */
export function roleOptions({ theme }: Table): Named<string>[] {
  return optionsOf(theme.roles);
}

/** Who can be the second player of an order whose first is `target`. */
export function secondOptions({ game }: Table, { second }: AbilityView, target?: Target): Named<Seat>[] {
  return among(playerOptions(game), second?.among ?? []).filter(({ value }) => !second?.differs || value !== target);
}

/** Whether an order of it would be taken now. */
export function isOrderable({ unavailable, takes, targets }: AbilityView): boolean {
  return !unavailable && (takes === "none" || targets.length > 0);
}

/** What a player could still order without replacing an order that they have given. */
export function unusedAbilities({ abilities }: SelfView): AbilityView[] {
  const hasOneOrder = abilities.some(({ oneOrder, order }) => oneOrder && order);
  return abilities.filter((it) => isOrderable(it) && !it.order && !(it.oneOrder && hasOneOrder));
}

/** What to call a target of this kind. */
export function targetNoun({ theme }: Table, takes: AbilityView["takes"]): string {
  return takes === "place" ? (theme.map?.noun ?? takes) : takes;
}

export function placeOptions({ theme }: Table): Named<string>[] {
  return optionsOf(theme.map?.places ?? []);
}

/** Where this player can go today. Their own place is among them, since choosing it cancels a journey. */
export function destinationOptions(table: Table, { map }: OwnView): Named<string>[] {
  return among(placeOptions(table), map?.destinations ?? []).map((option) =>
    option.value === map?.here ? { ...option, label: option.label + STAY } : option,
  );
}

function optionsOf(things: { id: string; name: string; aliases?: string[] }[]): Named<string>[] {
  return things.map(({ id, name, aliases = [] }) => ({ value: id, label: name, token: id, aliases: [id, ...aliases] }));
}

export function among<T>(options: Named<T>[], values: T[]): Named<T>[] {
  return options.filter((option) => values.includes(option.value));
}

export function legalTargets(table: Table, ability: AbilityView, as?: string): Named<Target>[] {
  const copied = ability.copies?.filter((copy) => as === undefined || copy.role === as);
  return among(targetOptions(table, ability.takes), copied?.flatMap((copy) => copy.targets) ?? ability.targets);
}

/** In a closed game, even a refusal must not show which roles and teams there are. */
function isSecretKind({ game }: Table, takes: AbilityView["takes"]): boolean {
  return !game.setup.settings.openCast && (takes === "role" || takes === "team");
}

/** What a typed target is looked for among. */
export function nameableTargets(table: Table, ability: AbilityView): Named<Target>[] {
  return isSecretKind(table, ability.takes) ? legalTargets(table, ability) : targetOptions(table, ability.takes);
}

/** The role that `as:` means in a closed game, where only those on offer are looked at. */
export function pickOfferedRole(table: Table, { roles, copies }: AbilityView, text: string): string {
  const offered = roles ?? copies?.map(({ role }) => role);
  if (!offered) throw new Refused("That order names no role, so leave `as:` out.");
  return pick(among(roleOptions(table), offered), text, "role on offer");
}

/** The target that a typed name means for this ability. */
export function pickTarget(table: Table, ability: AbilityView, text: string): Target {
  const options = nameableTargets(table, ability);
  if (matchName(options, text).how === "none") refuseOtherKind(table, ability, text);
  const prefer = legalTargets(table, ability).map(({ value }) => value);
  const noun = escapeText(targetNoun(table, ability.takes));
  return pick(options, text, isSecretKind(table, ability.takes) ? `${noun} on offer` : noun, {
    prefer,
    final: ability.final,
  });
}

export function pickPlayer({ game }: Table, text: string, prefer?: readonly Seat[], final = false): Seat {
  return pick(playerOptions(game), text, "player", { prefer, final });
}

/** In a story, it is easy to aim at Homer and not at whoever plays him. */
function refuseOtherKind(table: Table, ability: AbilityView, text: string): void {
  const kind = (["player", "role", "place"] as const).find((takes) => {
    if (isSecretKind(table, takes)) return false;
    const { how } = matchName(targetOptions(table, takes), text);
    return how === "whole" || (how === "part" && text.trim().length > 3);
  });
  if (!kind) return;
  const [named, wanted] = [kind, ability.takes].map((takes) => withArticle(escapeText(targetNoun(table, takes))));
  const legal = legalTargets(table, ability).map(({ label }) => escapeText(label));
  const choices = legal.length > 0 ? `, such as ${listOf(legal.slice(0, 3), "or")}` : "";
  const name = escapeText(abilityName(table.theme, ability.id, ability.role));
  throw new Refused(`${quote(text)} is ${named}, not ${wanted}. **${name}** needs the name of ${wanted}${choices}.`);
}
