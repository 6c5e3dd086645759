import { z } from "zod";
import { invalidForm } from "../errors.js";

export const snowflake = z.string().regex(/^\d{1,20}$/, "not a snowflake");
export const bitfield = z.union([z.string().regex(/^\d+$/), z.int().min(0)]).transform((bits) => BigInt(bits));

export function text(min: number, max: number): z.ZodString {
  return z.string().min(min).max(max);
}

export function parseForm<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  invalidForm(result.error.issues.map((issue) => `${issue.path.join(".") || "body"}: ${issue.message}`).join("; "));
}

export function requireUnique(values: readonly unknown[], what: string): void {
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  if (repeated !== undefined) invalidForm(`${what} "${repeated}" is used twice`);
}

export function totalLength(texts: readonly (string | null | undefined)[]): number {
  return texts.reduce((sum: number, part) => sum + (part?.length ?? 0), 0);
}

/** Drops the fields that a PATCH left out or set to null. */
export function givenFields<Fields extends object>(
  fields: Fields,
): { [Key in keyof Fields]?: NonNullable<Fields[Key]> } {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given) as { [Key in keyof Fields]?: NonNullable<Fields[Key]> };
}
