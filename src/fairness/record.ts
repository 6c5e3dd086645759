import { createHash } from "node:crypto";
import { z } from "zod";

export const RECORD_FORMAT = "nightfall-record";
export const RECORD_VERSION = 1;
export const MAX_RECORD_BYTES = 32 * 1024 * 1024;

const hex256 = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, "expected 64 hex digits");
const anyObject = z.looseObject({});

const entrySchema = z.object({
  sequence: z.int().min(0),
  at: z.string(),
  rulesVersion: z.int().min(1),
  input: z.looseObject({ type: z.string() }),
  events: z.array(anyObject),
  /** The state before this entry, where the version of the rules changed. */
  checkpoint: anyObject.optional(),
  /** The state after an undo that reaches back past such a change. */
  restored: anyObject.optional(),
});

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  seed: hex256,
  seedHash: hex256,
  startId: z.string().regex(/^\d{1,20}$/, "expected the digits of a Discord id"),
  setupHash: hex256,
  theme: anyObject,
  deal: z.array(z.object({ seat: z.int(), role: z.string(), team: z.string() })),
  /** The first entry is the setup: settings, cast, and roles handed out. */
  log: z.array(entrySchema).min(1),
  /** Null if the game was cancelled. */
  result: anyObject.nullable(),
});

export type GameRecord = z.infer<typeof recordSchema>;
export type RecordEntry = GameRecord["log"][number];

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** What a lobby publishes. `printf %s SEED | sha256sum` gives the same. */
export function seedHashOf(seed: string): string {
  return sha256(seed);
}

/** The key of every draw: the secret seed, mixed with an id that Discord chose later. */
export function mixSeed(seed: string, startId: string): string {
  return sha256(`${seed}:${startId}`);
}

/** The setup holds the mixed seed, so nobody can guess a closed cast or a handed-out role from this hash. */
export function setupHashOf(theme: object, setup: object): string {
  return sha256(canonicalJson({ theme, setup }));
}

/** JSON with sorted keys, since Postgres and editors do not keep their order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}
