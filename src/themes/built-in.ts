import { fileURLToPath } from "node:url";
import { readThemeFolder } from "./folder.js";
import { type Theme, theme } from "./schema/theme.js";

const BUILT_IN = ["party", "classic", "simpsons", "star-wars", "standard"];

let themes: Theme[] | undefined;

export function builtInThemes(): Theme[] {
  themes ??= BUILT_IN.map((id) => {
    const read = readThemeFolder(fileURLToPath(new URL(`../../prisma/themes/${id}`, import.meta.url)), []);
    if ("problems" in read) throw new Error(`The built-in theme ${id} is broken:\n${read.problems.join("\n")}`);
    return read.theme;
  });
  return themes;
}

/** Reads back a theme that was stored as JSON. Its roles must come in the order that they were stored in. */
export function parseStoredTheme(json: unknown): Theme {
  return theme.parse(json);
}
