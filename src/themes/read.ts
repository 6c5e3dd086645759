import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { builtInThemes } from "./built-in.js";
import { compileTheme, readSource, type ThemeOrProblems } from "./compile.js";
import { readThemeFolder } from "./folder.js";
import { tidy } from "./schema/fields.js";
import { suggestion } from "./text.js";
import { describeFault } from "./yaml-file.js";

/** One YAML or JSON file. The problems are plain text, and may quote the file. */
export function readThemeFile(bytes: Uint8Array): ThemeOrProblems {
  const file = readSource(bytes);
  if ("problems" in file) return file;
  const compiled = compileTheme(file.source.data, builtInThemes());
  return "faults" in compiled
    ? { problems: compiled.faults.map((fault) => describeFault(file.source, fault)) }
    : compiled;
}

/** A built-in theme's id, or the path of a file or folder, looked for from each of `folders` in turn. */
export function findTheme(name: string, folders: readonly string[] = ["."]): ThemeOrProblems {
  const builtIn = builtInThemes().find(({ id }) => id === tidy(name));
  if (builtIn) return { theme: builtIn };
  try {
    for (const path of folders.map((folder) => resolve(folder, name))) {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found)
        return found.isDirectory() ? readThemeFolder(path, builtInThemes()) : readThemeFile(readFileSync(path));
    }
  } catch (error) {
    return { problems: [`It cannot be read (${(error as Error).message}).`] };
  }
  const ids = builtInThemes().map(({ id }) => id);
  return { problems: [`There is no such file, folder or built-in theme. ${suggestion(name, ids)}`] };
}
