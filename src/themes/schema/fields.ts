import { z } from "zod";

/** Two names and a few words between them must fit one of Discord's 100-character choices. */
const MAX_NAME = 40;
/** Ids travel in buttons' 100-character ids. */
const MAX_ID = 32;

export function tidy(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

export const id = z
  .string()
  .trim()
  .toLowerCase()
  .max(MAX_ID)
  .regex(/^[a-z0-9][a-z0-9-]*$/, "expected an id made of the letters a to z, digits and hyphens");

export const ids = z.array(id).max(300);

/** Postgres stores neither a NUL nor half a surrogate pair. */
export function prose(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max)
    .refine((text) => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(text), "expected text without control characters");
}

export const name = prose(MAX_NAME)
  .min(1)
  .refine((text) => !text.includes("\n"), "expected a name on one line");

export function oneOf<const T extends readonly [string, ...string[]]>(...values: T): z.ZodType<T[number]> {
  return z.preprocess(tidy, z.enum(values));
}

const YES_OR_NO = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

export const yesOrNo = z.preprocess((value) => YES_OR_NO.get(String(tidy(value))) ?? value, z.boolean());

export const flag = yesOrNo.default(false);

/** Digits in quotes mean the same as without. `beyond` has advice for a number that is too small or too large. */
export function whole(min: number, max: number, beyond: { min?: string; max?: string } = {}): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    z
      .number()
      .int()
      .min(min, beyond.min && `expected at least ${min}. ${beyond.min}`)
      .max(max, beyond.max && `expected at most ${max}. ${beyond.max}`),
  );
}

const CHANCE = "expected a chance from 0 to 1, such as 0.33, 33% or 1/3";

/** A bare 33 is refused, not guessed at. */
export const chance = z
  .union([z.number(), z.string()], CHANCE)
  .transform((value) => {
    if (typeof value === "number") return value;
    const [, top, bottom] = /^\s*(\d*\.?\d+)\s*(%|\/\s*\d+)?\s*$/.exec(value) ?? [];
    return Number(bottom === "%" ? `${top}e-2` : top) / (bottom?.startsWith("/") ? Number(bottom.slice(1)) : 1);
  })
  .pipe(z.number(CHANCE).min(0, CHANCE).max(1, CHANCE));

/** Lets the `type` that picks one of several shapes be written in any case. */
export function typed<T extends z.ZodType>(union: T): z.ZodType<z.output<T>> {
  return z.preprocess(
    (value) => (value && typeof value === "object" && "type" in value ? { ...value, type: tidy(value.type) } : value),
    union,
  );
}

export function variant<const T extends string, S extends z.ZodRawShape>(
  type: T,
  about: string,
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(about);
}

/** A field that older files lack has no default, so that a stored theme reads back with the hash that it had. */
export const option = yesOrNo.optional();

export const aliases = z.array(name).max(12).optional().describe("Other names that a host may type for it.");

/** One of the keys, each of which is explained by its value. The compiler sees to it that none is left out. */
export function explained<Word extends string>(meanings: Record<Word, string>): z.ZodType<Word> {
  const lines = Object.entries<string>(meanings).map(([word, meaning]) => `${word}: ${meaning}`);
  return oneOf(...(Object.keys(meanings) as [Word, ...Word[]])).describe(lines.join("\n"));
}
