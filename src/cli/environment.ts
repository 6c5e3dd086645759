import { join } from "node:path";
import dotenv from "dotenv";
import { z } from "zod";

/** A mistake that the person running the command can mend. It is printed as one line. */
export class UsageError extends Error {}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return z.string().refine(fits, error).transform(Number);
}

const settingsSchema = z.object({
  DISCORD_TOKEN: z
    .string({ error: "is not set. Copy .env.example to .env and put your bot's token in it" })
    .regex(
      /^(Bot )?[\x21-\x7e]+$/,
      "has spaces or other characters that no token has. Copy it again from the Developer Portal",
    ),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "must look like postgresql://user:password@host:5432/database" })
    .optional(),
  DATA_DIR: z.string().default("data"),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must look like http://127.0.0.1:8080/api" })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ""))
    .optional(),
  MESSAGE_CONTENT_INTENT: z.stringbool({ error: "must be true or false" }).default(false),
  SHARD_IDS: z.string().optional(),
  SHARD_COUNT: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error", "silent"], { error: "must be debug, info, warn, error or silent" }))
    .default("info"),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: z.string().default("127.0.0.1"),
  BACKUP_HOURS: wholeNumber(0, 720).default(1),
  BACKUPS_KEPT: wholeNumber(1, 1000).default(24),
  BACKUP_DIR: z.string().optional(),
  KEEP_GAMES_DAYS: wholeNumber(1, 36_500).default(365),
  KEEP_MESSAGES_DAYS: wholeNumber(1, 36_500).default(30),
});

export type Settings = z.infer<typeof settingsSchema>;

/** The operator's settings, from the environment and `.env`. A blank one counts as not set. */
export function readSettings(): Settings {
  return read(settingsSchema);
}

export type StoreSettings = Pick<Settings, "DATABASE_URL" | "DATA_DIR" | "BACKUP_DIR">;

/** For the commands that need no token. */
export function readStoreSettings(): StoreSettings {
  return read(z.object(settingsSchema.shape).pick({ DATABASE_URL: true, DATA_DIR: true, BACKUP_DIR: true }));
}

export function backupFolder({ BACKUP_DIR, DATA_DIR }: StoreSettings): string {
  return BACKUP_DIR ?? join(DATA_DIR, "backups");
}

function read<T>(schema: z.ZodType<T>): T {
  const file = Object.entries(dotenv.config({ quiet: true }).parsed ?? {});
  // Passed over, a `database_url` would quietly put the games in another database.
  const named = [...file.map(([name, value]) => [name.toUpperCase(), value]), ...Object.entries(process.env)];
  const given = named.map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new UsageError(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(" "));
}

/** What a rehearsal takes from the environment. It never reads the bot's token or database. */
export function rehearsalSettings(): { openApiPath?: string } {
  return { openApiPath: process.env.DISCORD_OPENAPI || undefined };
}

export function terminalOutput(): { write(line: string): void; colour: boolean } {
  return { write: (line) => console.log(line), colour: process.stdout.isTTY && process.stdout.hasColors() };
}
