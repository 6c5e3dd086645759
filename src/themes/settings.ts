import type { Settings } from "../engine/index.js";
import { ruleCalled } from "./rule.js";
import { SETTINGS } from "./schema/settings.js";
import type { Theme } from "./schema/theme.js";
import { suggestion } from "./text.js";

export function changeSetting(
  theme: Theme,
  settings: Settings,
  key: string,
  value: string,
): { settings: Settings } | { problem: string } {
  const rule = ruleCalled(SETTINGS, key);
  if (!rule) {
    const keys = SETTINGS.map((entry) => entry.key);
    return { problem: `There is no setting called "${key}". ${suggestion(key, keys)}` };
  }
  const meant = rule.read(value);
  if (meant === undefined) return { problem: `${rule.key} cannot be "${value}". It takes ${rule.takes}.` };
  const changed: Settings = { ...settings, [rule.key]: meant };
  const problem = settingsProblem(theme, changed);
  return problem ? { problem } : { settings: changed };
}

export function settingsProblem(theme: Theme, settings: Settings): string | undefined {
  if (settings.win !== "parity" || theme.teams.filter(({ kind }) => kind === "mafia").length < 2) return undefined;
  return `Winning at parity is for themes with one Mafia team, and ${theme.name} has more. Set win to wipeout.`;
}
