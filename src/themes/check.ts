import type { z } from "zod";
import { fieldAdvice, meantKeyword } from "./hints.js";
import { fold, suggestion } from "./text.js";
import type { Fault } from "./yaml-file.js";

/** Checks data against a schema, and words each fault for someone who has never seen the schema. */
export function check<T>(schema: z.ZodType<T>, data: unknown): { value: T } | { faults: Fault[] } {
  const parsed = schema.safeParse(data, { error: wordIssue });
  if (parsed.success) return { value: parsed.data };
  return {
    faults: parsed.error.issues.map((issue) => ({
      path: issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path,
      message: (issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message,
    })),
  };
}

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "fields, such as { name: value }",
  record: "fields, such as { name: value }",
};

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const expected = `expected ${fieldsOf(issue) ?? KINDS[issue.expected] ?? issue.expected}`;
      if (issue.input === undefined) return `missing; ${expected}`;
      return `${expected}, but found ${shown(issue.input)}${adviceOn(issue.expected, issue.input)}`;
    }
    case "invalid_value":
      return notAmong(issue.input, issue.values);
    case "invalid_union": {
      const { discriminator, options, input } = issue;
      if (typeof discriminator !== "string" || !Array.isArray(options)) return undefined;
      return notAmong((input as Record<string, unknown>)[discriminator], options);
    }
    case "unrecognized_keys": {
      const { shape = {} } = (issue.inst?._zod.def ?? {}) as { shape?: object };
      const [written = "", fields] = [issue.keys[0], Object.keys(shape)];
      return `there is no such field here. ${fieldAdvice(written, fields) ?? suggestion(written, fields)}`;
    }
    case "too_big":
      return `expected at most ${issue.maximum}${unitOf(issue.origin)}`;
    case "too_small":
      return `expected at least ${issue.minimum}${unitOf(issue.origin)}`;
    default:
      return undefined;
  }
}

/** The fields that belong here, where the schema has fixed ones. */
function fieldsOf({ inst }: z.core.$ZodRawIssue): string | undefined {
  const { shape, discriminator } = (inst?._zod.def ?? {}) as { shape?: object; discriminator?: string };
  const keys = discriminator ? [discriminator] : Object.keys(shape ?? {}).slice(0, 3);
  return keys.length > 0 ? `fields, such as { ${keys.map((key) => `${key}: ...`).join(", ")} }` : undefined;
}

function adviceOn(expected: string, found: unknown): string {
  if (found === null) return "";
  if (expected === "array") return ". Put it in [ ], or start each entry with a dash";
  return expected === "string" && !Array.isArray(found) ? '. If it is meant as text, put it in "quotes"' : "";
}

/** Keywords are few, so all are listed if none is near. */
function notAmong(input: unknown, values: readonly unknown[]): string {
  const options = values.map(String);
  if (input === undefined) return `missing; expected one of ${options.join(", ")}`;
  const typed = typeof input === "object" ? "" : String(input);
  return `${shown(input)} is not allowed here. ${suggestion(meantKeyword(fold(typed), options) ?? typed, options, options.length)}`;
}

function unitOf(origin: string): string {
  return { string: " characters", array: " in the list" }[origin] ?? "";
}

function shown(value: unknown): string {
  if (value === null) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "fields";
  return JSON.stringify(typeof value === "string" ? value.slice(0, 60) : value);
}
