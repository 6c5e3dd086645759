import type { Settings, View } from "../engine/index.js";
import type { Theme } from "../themes/index.js";
import { perTheme } from "./theme-facts.js";

// A closed game admits to two teams, the theme's first town and its first Mafia, and to none of its roles.

function knownTeams({ teams }: Theme): string[] {
  return ["town", "mafia"].flatMap((side) => teams.find(({ kind }) => kind === side)?.id ?? []);
}

/** Those of the teams in play that a public post may name. */
export function nameableTeams(theme: Theme, { settings, teamSizes }: View): string[] {
  return teamSizes.map(({ team }) => team).filter((team) => settings.openCast || knownTeams(theme).includes(team));
}

/** Whether those whom a way to win is not for may be told of it. */
export function isPublicWinRule(theme: Theme, settings: Settings, rule: object): boolean {
  if (settings.openCast) return true;
  const { teams, roles, tags, statuses = [] } = theme;
  const secrets = [...teams.filter(({ id }) => !knownTeams(theme).includes(id)), ...roles, ...tags, ...statuses];
  const named = valuesIn(rule).filter((id) => !knownTeams(theme).includes(id));
  return !secrets.some(({ id }) => named.includes(id));
}

export function valuesIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(valuesIn) : [];
}

const closed = perTheme((theme): Theme => ({ ...theme, settings: { ...theme.settings, openCast: false } }));

/** For the words of a power, which see only the theme, and list its other roles unless it is closed. */
export function closedIfGameIs(theme: Theme, { openCast }: Settings): Theme {
  return openCast || !theme.settings.openCast ? theme : closed(theme);
}
