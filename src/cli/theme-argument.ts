import { builtInThemes, findTheme, fold, MAX_PLAYERS, type Theme } from "../themes/index.js";
import { UsageError } from "./environment.js";

export function builtInTheme(typed: string): Theme {
  const themes = builtInThemes();
  const theme = themes.find(({ id }) => fold(id) === fold(typed));
  if (!theme)
    throw new UsageError(`There is no theme "${typed}". The themes are ${themes.map(({ id }) => id).join(", ")}.`);
  return theme;
}

export function themeOrFile(typed: string): Theme {
  const found = findTheme(typed);
  if ("problems" in found) throw new UsageError(found.problems.map((it) => `${typed}: ${it}`).join("\n"));
  return found.theme;
}

export function playerCount(theme: Theme, typed: string | number): number {
  const players = Number(typed);
  if (!Number.isInteger(players) || players < theme.minPlayers || players > MAX_PLAYERS) {
    throw new UsageError(`--players takes a whole number from ${theme.minPlayers} to ${MAX_PLAYERS} for ${theme.id}.`);
  }
  return players;
}
