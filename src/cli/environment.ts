import dotenv from "dotenv";
import { z } from "zod";

/** A mistake that the person running the command can mend. It is printed as one line. */
export class UsageError extends Error {}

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
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error", "silent"], { error: "must be debug, info, warn, error or silent" }))
    .default("info"),
});

export type Settings = z.infer<typeof settingsSchema>;

/** The operator's settings, from the environment and `.env`. A blank one counts as not set. */
export function readSettings(): Settings {
  dotenv.config({ quiet: true });
  const given = Object.entries(process.env).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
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
