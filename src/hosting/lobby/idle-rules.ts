import { HOUR, phaseLength } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { ruleName } from "./rule-names.js";

/** Rules can be set in any order, so one that waits for another is accepted, and the host is told. */
export function idleRuleNotes({ game, theme }: Table): string[] {
  const { settings, houseRules, schedule } = game.setup;
  const { lynch, majorityFromDay = 1, majorityAfterHours = 0 } = settings;
  const usualDay = phaseLength(schedule, { kind: "day", number: 2 });
  return [
    houseRules.enforceMaxPosts &&
      houseRules.maxPosts === 0 &&
      "`enforceMaxPosts` does nothing until you set `maxPosts`.",
    lynch === "plurality" &&
      (majorityFromDay > 1 || majorityAfterHours > 0) &&
      `No majority ends a day until you set \`${ruleName(theme, "lynch")}\` to \`hammer\` or \`majority\`.`,
    lynch !== "plurality" &&
      majorityAfterHours * HOUR >= usualDay &&
      "A day is no longer than `majorityAfterHours`, so no majority will end it early.",
  ].filter((note) => note !== false);
}
