import { fileURLToPath } from "node:url";
import { readThemeFolder } from "./folder.js";
import { type Theme, theme } from "./schema/theme.js";
import { withSetup } from "./setups/apply.js";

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
const storedForms = new WeakMap<Theme, object>();

export function parseStoredTheme(json: object): Theme {
  const parsed = theme.parse(json);
  storedForms.set(parsed, json);
  return parsed;
}

/** The theme before parsing gave it the defaults of fields added since, which would change its hash. */
export function storedFormOf(parsed: Theme): object {
  const stored = storedForms.get(withSetup(parsed, undefined));
  if (!stored) throw new Error(`The theme ${parsed.id} was not read from storage.`);
  return stored;
}
