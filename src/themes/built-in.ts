import { fileURLToPath } from "node:url";
import type { Bases, ThemeOrProblems } from "./compile.js";
import { readThemeFolder } from "./folder.js";
import { type Theme, theme } from "./schema/theme.js";
import { withSetup } from "./setups/apply.js";
import { withVoteWord } from "./vote-word.js";

/** Each is read when it is first wanted, since a command or a thread seldom needs them all. */
export const BUILT_IN: Bases = new Map(
  ["party", "classic", "simpsons", "star-wars", "standard"].map((id) => [id, reader(id)]),
);

function reader(id: string): () => Theme {
  let read: ThemeOrProblems | undefined;
  return () => {
    read ??= readThemeFolder(fileURLToPath(new URL(`../../prisma/themes/${id}`, import.meta.url)), new Map());
    if ("problems" in read) throw new Error(`The built-in theme ${id} is broken:\n${read.problems.join("\n")}`);
    return read.theme;
  };
}

export function builtInThemes(): Theme[] {
  return [...BUILT_IN.values()].map((read) => read());
}

const storedForms = new WeakMap<Theme, object>();

/** Reads back a theme that was stored as JSON. Its roles must come in the order that they were stored in. */
export function parseStoredTheme(json: object): Theme {
  const parsed = theme.parse(json);
  storedForms.set(parsed, json);
  return parsed;
}

/** The theme before parsing gave it the defaults of fields added since, which would change its hash. */
export function storedFormOf(parsed: Theme): object {
  const stored = storedForms.get(withSetup(withVoteWord(parsed, undefined), undefined));
  if (!stored) throw new Error(`The theme ${parsed.id} was not read from storage.`);
  return stored;
}
