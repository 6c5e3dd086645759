import { check } from "./check.js";
import { extend, isFields } from "./extend.js";
import { themeFaults } from "./faults/theme.js";
import { themeWarnings } from "./faults/warnings.js";
import { tidy } from "./schema/fields.js";
import { MAX_ROLES, type Theme, theme } from "./schema/theme.js";
import { excessOfSetups, setupFaults } from "./setups/faults.js";
import { suggestion } from "./text.js";
import { type Fault, type Path, readYaml, type Source } from "./yaml-file.js";

export const MAX_THEME_BYTES = 1024 * 1024;
const MAX_FAULTS = 20;

/** A theme with `warnings` can be played, but its cards promise something that will not happen. */
export type ThemeOrProblems = { theme: Theme; warnings?: string[] } | { problems: string[] };

/** The themes that a file may extend, each read only if it does. */
export type Bases = ReadonlyMap<string, () => Theme>;

type Compiled = { theme: Theme; warnings: Fault[] } | { faults: Fault[] };

/** The one document of a theme's file. */
export function readSource(bytes: Uint8Array): { source: Source } | { problems: string[] } {
  if (bytes.length > MAX_THEME_BYTES) return { problems: ["A theme file can be at most 1 MiB."] };
  const file = readYaml(bytes);
  if ("problems" in file) return file;
  const [source, second] = file.sources;
  if (second) return { problems: [`Line ${second.lineOf([])}: a theme is one document. Take out the --- above.`] };
  return source ? { source } : { problems: ["The file is empty."] };
}

/** From a file's data to a checked theme. `describe` says where in the file a fault lies. */
export function compileTheme(data: unknown, bases: Bases, describe: (fault: Fault) => string): ThemeOrProblems {
  const compiled = compile(data, bases);
  if ("faults" in compiled) return { problems: compiled.faults.map(describe) };
  const { theme, warnings } = compiled;
  return warnings.length > 0 ? { theme, warnings: warnings.map(describe) } : { theme };
}

function compile(data: unknown, bases: Bases): Compiled {
  if (!isFields(data))
    return { faults: [{ path: [], message: "expected a theme's fields: id, name, teams and roles" }] };
  const { extends: baseId, $schema: _forEditors, ...fields } = data;
  const overlong = overlongList(fields, []);
  if (overlong) return { faults: [{ path: overlong, message: `no list can have more than ${MAX_ROLES} entries` }] };
  if (baseId === undefined) return checkTheme(fields);
  const base = bases.get(String(tidy(baseId)))?.();
  if (!base) {
    const hint = suggestion(String(baseId), [...bases.keys()]);
    return { faults: [{ path: ["extends"], message: `there is no such built-in theme. ${hint}` }] };
  }
  const extended = extend(base, fields);
  if (extended.faults.length > 0) return { faults: extended.faults.slice(0, MAX_FAULTS) };
  const checked = checkTheme(extended.data, base);
  return "faults" in checked
    ? { faults: checked.faults.map(extended.locate) }
    : { ...checked, warnings: checked.warnings.map(extended.locate) };
}

function checkTheme(data: unknown, base?: Theme): Compiled {
  const checked = check(theme, data);
  if ("faults" in checked) return { faults: checked.faults.slice(0, MAX_FAULTS) };
  const faults = firstOf(themeFaults(checked.value));
  if (faults.length > 0) return { faults };
  const written = isFields(data) && Array.isArray(data.setups) ? data.setups : [];
  const sound = checkSetups(checked.value, (index) => base?.setups?.includes(written[index]) ?? false);
  return "faults" in sound ? sound : { ...sound, warnings: firstOf(themeWarnings(sound.theme)) };
}

function firstOf(all: Iterable<Fault>): Fault[] {
  const faults: Fault[] = [];
  for (const fault of all) if (faults.push(fault) === MAX_FAULTS) break;
  return faults;
}

/** An inherited setup that the file has broken, as by removing one of its roles, is left out. */
function checkSetups(sound: Theme, isInherited: (index: number) => boolean): { theme: Theme } | { faults: Fault[] } {
  if (!sound.setups) return { theme: sound };
  const excess = excessOfSetups(sound);
  if (excess) return { faults: [excess] };
  const found = sound.setups.map((setup, index) => setupFaults(sound, setup, ["setups", index]));
  const faults = found.filter((_, index) => !isInherited(index)).flat();
  if (faults.length > 0) return { faults: faults.slice(0, MAX_FAULTS) };
  const { setups, ...rest } = sound;
  const kept = setups.filter((_, index) => found[index]?.length === 0);
  return { theme: kept.length > 0 ? { ...sound, setups: kept } : rest };
}

/** The schema checks every entry of a list before its length, which is slow for a huge one. */
function overlongList(value: unknown, path: Path): Path | undefined {
  if (Array.isArray(value) && value.length > MAX_ROLES) return path;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = overlongList(inner, [...path, key]);
    if (found) return found;
  }
  return undefined;
}
