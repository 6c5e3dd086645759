import { randomBytes } from "node:crypto";
import { DiscordAPIError } from "discord.js";
import { pino } from "pino";
import { startBot } from "../discord/bot.js";
import { type Database, openDatabase, ThemeShelf } from "../store/index.js";
import { readSettings, type Settings, UsageError } from "./environment.js";

/** Runs the bot until a signal stops it, or Discord does. */
export async function start(): Promise<void> {
  const settings = readSettings();
  const log = pino({ level: settings.LOG_LEVEL });
  let onLost: (closeCode: number) => void = () => {};
  const ending = new Promise<number | undefined>((resolve) => {
    onLost = resolve;
    // These stay on: npm passes a signal along, so it can come twice.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
  });
  const database = await connect(settings);
  try {
    const themes = new ThemeShelf(database.db);
    await themes.seed();
    const bot = await startBot({
      token: settings.DISCORD_TOKEN.replace(/^Bot /, ""),
      rest: settings.DISCORD_API_URL ? { api: settings.DISCORD_API_URL } : {},
      hosting: { db: database.db, themes, log, now: Date.now, newSecret: () => randomBytes(32).toString("hex") },
      messageContent: settings.MESSAGE_CONTENT_INTENT,
      onLost,
    }).catch((error: unknown) => {
      throw new UsageError(loginProblem(error, settings));
    });
    console.log(`Nightfall is running as ${bot.name}. Invite it to a server: ${bot.inviteLink}`);
    const closeCode = await ending;
    await bot.stop();
    if (closeCode !== undefined)
      throw new UsageError(`Discord closed the connection for good (code ${closeCode}). Check DISCORD_TOKEN.`);
    console.log("Nightfall has stopped.");
  } finally {
    await database.close();
  }
}

async function connect({ DATABASE_URL: url, DATA_DIR: folder }: Settings): Promise<Database> {
  try {
    return await openDatabase({ url, folder });
  } catch (error) {
    const where = url ? "The database at DATABASE_URL" : `The data folder "${folder}" (DATA_DIR)`;
    throw new UsageError(`${where} cannot be opened: ${reasonOf(error)}.`);
  }
}

function loginProblem(error: unknown, { DISCORD_API_URL: url }: Settings): string {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return "Discord does not accept DISCORD_TOKEN. Reset the token in the Developer Portal, under Bot, and copy it again.";
  }
  if (/disallowed intents/i.test(reasonOf(error))) {
    return "MESSAGE_CONTENT_INTENT is true, but that intent is off in the Developer Portal, under Bot. Switch it on there, or set this to false.";
  }
  return `Could not log in to ${url ? `DISCORD_API_URL (${url})` : "Discord"}: ${reasonOf(error)}.`;
}

function reasonOf(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, " ");
}
