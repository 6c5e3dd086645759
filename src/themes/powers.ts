import type { Theme, ThemePassive } from "./schema/theme.js";

/** Of every role, status and modifier. */
export function everyPassive({ roles, statuses = [], modifiers = [] }: Theme): ThemePassive[] {
  return [...roles, ...statuses, ...modifiers.map(({ adds }) => adds)].flatMap((holder) => holder?.passives ?? []);
}
