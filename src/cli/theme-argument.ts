import { builtInThemes, fold, type Theme } from "../themes/index.js";
import { UsageError } from "./environment.js";

export function builtInTheme(typed: string): Theme {
  const themes = builtInThemes();
  const theme = themes.find(({ id }) => fold(id) === fold(typed));
  if (!theme)
    throw new UsageError(`There is no theme "${typed}". The themes are ${themes.map(({ id }) => id).join(", ")}.`);
  return theme;
}
