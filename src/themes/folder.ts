import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Bases, compileTheme, readSource, type ThemeOrProblems } from "./compile.js";
import { isFields } from "./extend.js";
import { tidy } from "./schema/fields.js";
import { describeFault, type Fault, type Source } from "./yaml-file.js";

interface Part {
  file: string;
  source: Source;
}

/** The fields that may have a file to themselves. */
const OWN_FILES = ["story", "balance"];

/** The lists whose entries may each have a file, and what an entry is called. */
const OWN_FOLDERS = { roles: "role", modifiers: "modifier", setups: "setup" };

/** A folder has theme.yaml, perhaps those files, and LIST/ID.yaml for each bare id in one of those lists. */
export function readThemeFolder(folder: string, bases: Bases): ThemeOrProblems {
  const problems: string[] = [];
  const read = (file: string): Part | undefined => {
    const path = join(folder, file);
    const found = existsSync(path) ? readSource(readFileSync(path)) : { problems: ["The file is missing."] };
    if ("source" in found) return { file, source: found.source };
    problems.push(...found.problems.map((problem) => `${file}: ${problem}`));
    return undefined;
  };
  const head = read("theme.yaml");
  if (!head) return { problems };
  const fields = { roles: [], ...(isFields(head.source.data) && head.source.data) } as Record<string, unknown>;
  const entries = new Map<string, (Part | undefined)[]>();
  for (const list of Object.keys(OWN_FOLDERS)) {
    const listed = fields[list];
    if (!Array.isArray(listed)) continue;
    const parts = listed.map((entry) => (typeof entry === "string" ? read(`${list}/${tidy(entry)}.yaml`) : undefined));
    entries.set(list, parts);
    fields[list] = listed.map((entry, at) => parts[at]?.source.data ?? entry);
  }
  const extras = new Map<string, Part>();
  for (const key of OWN_FILES) {
    const part = existsSync(join(folder, `${key}.yaml`)) ? read(`${key}.yaml`) : undefined;
    if (!part) continue;
    extras.set(key, part);
    fields[key] = part.source.data;
  }
  if (problems.length > 0) return { problems };

  const unlisted = Object.entries(OWN_FOLDERS).flatMap(([list, noun]) =>
    (existsSync(join(folder, list)) ? readdirSync(join(folder, list)) : [])
      .map((name) => `${list}/${name}`)
      .filter((file) => file.endsWith(".yaml") && !entries.get(list)?.some((part) => part?.file === file))
      .map((file) => `${file}: List this ${noun} under ${list} in theme.yaml.`),
  );
  if (unlisted.length > 0) return { problems: unlisted };

  const inItsFile = ({ path, message }: Fault): string => {
    const [key, index] = path.map(String);
    const listed = entries.get(key ?? "");
    const [part, depth] = listed ? [listed[Number(index)], 2] : [extras.get(key ?? ""), 1];
    const { file, source } = part ?? head;
    return `${file}: ${describeFault(source, { path: part ? path.slice(depth) : path, message })}`;
  };
  return compileTheme(fields, bases, inItsFile);
}
