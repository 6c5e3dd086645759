import type { AbilityView, Seat, SelfView, Target } from "../../engine/index.js";
import type { Named } from "../basics/index.js";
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
  return theme.roles.map(({ id, name, aliases = [] }) => ({
    value: id,
    label: name,
    token: id,
    aliases: [id, ...aliases],
  }));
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

function optionsOf(things: { id: string; name: string }[]): Named<string>[] {
  return things.map(({ id, name }) => ({ value: id, label: name, token: id, aliases: [id] }));
}

export function among<T>(options: Named<T>[], values: T[]): Named<T>[] {
  return options.filter((option) => values.includes(option.value));
}

export function legalTargets(table: Table, ability: AbilityView, as?: string): Named<Target>[] {
  const copied = ability.copies?.filter((copy) => as === undefined || copy.role === as);
  return among(targetOptions(table, ability.takes), copied?.flatMap((copy) => copy.targets) ?? ability.targets);
}
