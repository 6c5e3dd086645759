import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { BUILT_IN } from "./built-in.js";
import { compileTheme, MAX_THEME_BYTES, readSource, type ThemeOrProblems } from "./compile.js";
import { readThemeFolder } from "./folder.js";
import { tidy } from "./schema/fields.js";
import { suggestion } from "./text.js";
import { describeFault } from "./yaml-file.js";

/** A file without aliases stays under both, since it has at most 1 MiB and 150,000 tokens. */
const WRITTEN_OUT = { values: 100_000, characters: MAX_THEME_BYTES };
const SWOLLEN =
  "With its aliases written out, the theme is larger than a file may be. Repeat less, or split it into two themes.";

/** A server stores a theme with every alias written out, and reads it back on the main thread. */
function isSwollen(data: unknown): boolean {
  let [values, characters] = [0, 0];
  const exceeds = (value: unknown): boolean => {
    if (typeof value === "string") characters += value.length;
    if (++values > WRITTEN_OUT.values || characters > WRITTEN_OUT.characters) return true;
    return typeof value === "object" && value !== null && Object.values(value).some(exceeds);
  };
  return exceeds(data);
}

/** One YAML or JSON file. The problems are plain text, and may quote the file. */
export function readThemeFile(bytes: Uint8Array, { forServer = false } = {}): ThemeOrProblems {
  const file = readSource(bytes);
  if ("problems" in file) return file;
  if (forServer && isSwollen(file.source.data)) return { problems: [SWOLLEN] };
  return compileTheme(file.source.data, BUILT_IN, (fault) => describeFault(file.source, fault));
}

/** A built-in theme's id, or the path of a file or folder, looked for from each of `folders` in turn. */
export function findTheme(name: string, folders: readonly string[] = ["."]): ThemeOrProblems {
  const builtIn = BUILT_IN.get(String(tidy(name)))?.();
  if (builtIn) return { theme: builtIn };
  try {
    for (const path of folders.map((folder) => resolve(folder, name))) {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found) return found.isDirectory() ? readThemeFolder(path, BUILT_IN) : readThemeFile(readFileSync(path));
    }
  } catch (error) {
    return { problems: [`It cannot be read (${(error as Error).message}).`] };
  }
  const ids = [...BUILT_IN.keys()];
  return { problems: [`There is no such file, folder or built-in theme. ${suggestion(name, ids)}`] };
}
