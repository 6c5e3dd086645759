import { startBot } from "../discord/bot.js";
import { openDatabase, ThemeShelf } from "../store/index.js";
import { readSettings, UsageError } from "./environment.js";
import { createLog } from "./log.js";
import { Monitor } from "./monitor.js";
import { loginProblem, reach } from "./problems.js";
import { newSecret } from "./secret.js";
import { shardsFrom } from "./shards.js";
import { startUpkeep } from "./upkeep.js";

/** Runs the bot until a signal stops it, or Discord does. */
export async function start(): Promise<void> {
  const settings = readSettings();
  const shards = shardsFrom(settings);
  const log = createLog(settings);
  // Node would print the error whole, with the request or the row that it carries.
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Nightfall crashed");
    process.exit(1);
  });
  let onLost: (closeCode: number) => void = () => {};
  const ending = new Promise<number | undefined>((resolve) => {
    onLost = resolve;
    // These stay on: npm passes a signal along, so it can come twice.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
  });
  const database = await reach(settings, openDatabase);
  const monitor = new Monitor(database.db, log, Date.now);
  try {
    if (settings.METRICS_PORT) await monitor.listen(settings.METRICS_PORT, settings.METRICS_HOST);
    const themes = new ThemeShelf(database.db);
    await themes.seed();
    const bot = await startBot({
      token: settings.DISCORD_TOKEN.replace(/^Bot /, ""),
      rest: settings.DISCORD_API_URL ? { api: settings.DISCORD_API_URL } : {},
      hosting: { db: database.db, themes, log, now: Date.now, newSecret },
      messageContent: settings.MESSAGE_CONTENT_INTENT,
      shards,
      onLost,
      onAcknowledged: (milliseconds) => monitor.acknowledged(milliseconds),
    }).catch((error: unknown) => {
      throw new UsageError(loginProblem(error, settings));
    });
    monitor.watch(bot);
    const upkeep = startUpkeep(settings, database.pool, { db: database.db, themes, log, now: Date.now });
    console.log(`Nightfall is running as ${bot.name}. Invite it to a server: ${bot.inviteLink}`);
    const closeCode = await ending;
    await Promise.all([bot.stop(), upkeep.stop()]);
    if (closeCode !== undefined)
      throw new UsageError(`Discord closed the connection for good (code ${closeCode}). Check DISCORD_TOKEN.`);
    console.log("Nightfall has stopped.");
  } finally {
    await monitor.close();
    await database.close();
  }
}
