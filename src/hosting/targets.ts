import type { AbilityView, Target } from "../engine/index.js";
import type { Table } from "./game.js";
import { playerOptions } from "./people.js";
import type { Named } from "./typed-name.js";

/** Everything of one kind, legal or not, so that the engine can say why an order is refused. */
export function targetOptions({ game, theme }: Table, takes: AbilityView["takes"]): Named<Target>[] {
  if (takes === "player") return playerOptions(game);
  const things = takes === "role" ? theme.roles : theme.teams;
  return things.map(({ id, name }) => ({ value: id, label: name, token: id, aliases: [id] }));
}

export function among<T>(options: Named<T>[], values: T[]): Named<T>[] {
  return options.filter((option) => values.includes(option.value));
}

export function legalTargets(table: Table, ability: AbilityView, as?: string): Named<Target>[] {
  const copied = ability.copies?.filter((copy) => as === undefined || copy.role === as);
  return among(targetOptions(table, ability.takes), copied?.flatMap((copy) => copy.targets) ?? ability.targets);
}
