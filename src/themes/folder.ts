import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileTheme, readSource, type ThemeOrProblems } from "./compile.js";
import { isFields } from "./extend.js";
import { tidy } from "./schema/fields.js";
import type { Theme } from "./schema/theme.js";
import { describeFault, type Fault, type Source } from "./yaml-file.js";

interface Part {
  file: string;
  source: Source;
}

/** The fields that may have a file to themselves. */
const OWN_FILES = ["story", "balance"];

/** A folder has theme.yaml, perhaps those files, and roles/ID.yaml for each id that theme.yaml lists under `roles`. */
export function readThemeFolder(folder: string, bases: readonly Theme[]): ThemeOrProblems {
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
  const fields = isFields(head.source.data) ? head.source.data : {};
  const listed: unknown[] = Array.isArray(fields.roles) ? fields.roles : [];
  const roles = listed.map((entry) => (typeof entry === "string" ? read(`roles/${tidy(entry)}.yaml`) : undefined));
  const extras = new Map(
    OWN_FILES.flatMap((key) => {
      const part = existsSync(join(folder, `${key}.yaml`)) ? read(`${key}.yaml`) : undefined;
      return part ? [[key, part] as const] : [];
    }),
  );
  if (problems.length > 0) return { problems };
  const present = existsSync(join(folder, "roles")) ? readdirSync(join(folder, "roles")) : [];
  const unlisted = present.filter(
    (name) => name.endsWith(".yaml") && !roles.some((role) => role?.file === `roles/${name}`),
  );
  if (unlisted.length > 0)
    return { problems: unlisted.map((name) => `roles/${name}: List this role under roles in theme.yaml.`) };

  const compiled = compileTheme(
    {
      ...fields,
      ...Object.fromEntries([...extras].map(([key, { source }]) => [key, source.data])),
      roles: listed.map((entry, at) => roles[at]?.source.data ?? entry),
    },
    bases,
  );
  const inItsFile = ({ path, message }: Fault): string => {
    const [key, index] = path;
    const [part, depth] = key === "roles" ? [roles[Number(index)], 2] : [extras.get(String(key)), 1];
    const { file, source } = part ?? head;
    return `${file}: ${describeFault(source, { path: part ? path.slice(depth) : path, message })}`;
  };
  return "faults" in compiled ? { problems: compiled.faults.map(inItsFile) } : compiled;
}
