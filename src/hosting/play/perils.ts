import type { AbilityView, Target } from "../../engine/index.js";
import { patrolRisk, strikesSelf } from "../../wording/index.js";
import type { Named } from "../basics/index.js";
import type { OwnView, Table } from "../game/index.js";
import { destinationOptions } from "./targets.js";

// A choice that may kill its maker is marked wherever it is offered, so that the warning comes before the order.

const PATROLS = " ⚠ patrols";
const OWN_DEATH = " ⚠ you would die too";

export function markedDestinations(table: Table, view: OwnView): Named<string>[] {
  return marked(destinationOptions(table, view), PATROLS, (to) => patrolRisk(table.theme, view, to) > 0);
}

/** `abilities` are those that the targets are offered for. */
export function markedTargets<T>(
  table: Table,
  view: OwnView,
  abilities: AbilityView[],
  options: Named<T>[],
): Named<T>[] {
  return marked(options, OWN_DEATH, (value) =>
    abilities.some(({ id, targets }) =>
      targets.some((target: Target) => target === value && strikesSelf(table.theme, view, id, target)),
    ),
  );
}

/** Discord sends a suggestion's label in place of its value once the command has been edited or pasted. */
export function unmarked(typed: string): string {
  return typed.replace(PATROLS, "").replace(OWN_DEATH, "");
}

function marked<T>(options: Named<T>[], mark: string, isPerilous: (value: T) => boolean): Named<T>[] {
  return options.map((it) => (isPerilous(it.value) ? { ...it, label: it.label + mark } : it));
}
