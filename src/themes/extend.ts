import { type Fields, isFields } from "./fields-of-file.js";
import { inheritable, inheritedScenes } from "./inherited-words.js";
import { flag, tidy } from "./schema/fields.js";
import type { Theme } from "./schema/theme.js";
import { suggestion } from "./text.js";
import type { Fault, Path } from "./yaml-file.js";

export { type Fields, isFields };

/** The lists whose entries are matched up with the base's, and the field that matches them. */
const MATCHED_BY = new Map([
  ...["roles", "teams", "chats", "readings", "tags", "places", "items", "modifiers", "statuses", "setups"].map(
    (list) => [list, "id"] as const,
  ),
  ["endings", "team"],
]);

export interface Extended {
  data: Fields;
  faults: Fault[];
  /** Where a fault of the merged theme lies in the file. */
  locate(fault: Fault): Fault;
}

/** Lays a file over a built-in theme. An entry of a list changes the fields that it gives, and keeps the rest. */
export function extend(base: Theme, file: Fields): Extended {
  const faults: Fault[] = [];
  const origins = new Map<unknown, number>();

  const mergeFields = (under: Fields, over: Fields, path: Path): Fields => {
    const merged = Object.entries(over).map(([key, value]): [string, unknown] => {
      const old = Object.hasOwn(under, key) ? under[key] : undefined;
      const matchedBy = MATCHED_BY.get(key);
      if (matchedBy && Array.isArray(old) && Array.isArray(value))
        return [key, mergeList(old, value, matchedBy, [...path, key])];
      return [key, isFields(old) && isFields(value) ? mergeFields(old, value, [...path, key]) : value];
    });
    return { ...under, ...Object.fromEntries(merged) };
  };

  const mergeList = (under: Fields[], over: unknown[], key: string, path: Path): Fields[] => {
    const merged = [...under];
    for (const [index, entry] of over.entries()) {
      if (!isFields(entry)) {
        faults.push({ path: [...path, index], message: `expected fields, such as { ${key}: ... }` });
        continue;
      }
      const { remove: typed, ...changes } = entry;
      const remove = flag.safeParse(typed).data;
      const at = merged.findIndex((old) => old[key] !== undefined && tidy(old[key]) === tidy(entry[key]));
      if (origins.has(merged[at])) {
        faults.push({ path: [...path, index, key], message: `"${String(entry[key]).slice(0, 60)}" is given twice` });
      } else if (remove === undefined) {
        faults.push({ path: [...path, index, "remove"], message: "expected true or false" });
      } else if (remove && at < 0) {
        const ids = under.map((old) => String(old[key]));
        faults.push({
          path: [...path, index, key],
          message: `there is no such entry to remove. ${suggestion(String(entry[key]), ids)}`,
        });
      } else if (remove) {
        merged.splice(at, 1);
      } else {
        const changed = { ...merged[at], ...changes };
        origins.set(changed, index);
        merged[at < 0 ? merged.length : at] = changed;
      }
    }
    return merged;
  };

  // A theme has an id and a name of its own.
  const data = mergeFields({ ...inheritable(base, file), id: undefined, name: undefined }, file, []);
  const scenes = inheritedScenes(base, file);
  if (scenes.length > 0 && isFields(data.story)) {
    const { scenes: own = [] } = data.story;
    // The file's own come first, so that a fault in one is found at its place in the file.
    if (Array.isArray(own)) data.story = { ...data.story, scenes: [...own, ...scenes] };
  }

  const locate = ({ path, message }: Fault): Fault => {
    const depth = path.findIndex((key) => typeof key === "number");
    const key = MATCHED_BY.get(String(path[depth - 1]));
    const entry = path
      .slice(0, depth + 1)
      .reduce<unknown>((value, step) => (value as Fields | undefined)?.[String(step)], data);
    if (!key || !isFields(entry)) return { path, message };
    const origin = origins.get(entry);
    if (origin !== undefined) return { path: path.with(depth, origin), message };
    const where = [...path.slice(0, depth), entry[key], ...path.slice(depth + 1)].join(".");
    return { path: ["extends"], message: `in ${where}, which comes from ${base.id}: ${message}` };
  };
  return { data, faults, locate };
}
