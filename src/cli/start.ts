import { once } from "node:events";
import type { Logger } from "pino";
import { SteadyClock } from "../discord/steady-clock.js";
import { unlessAborted, within } from "../discord/within.js";
import { storageFault } from "../hosting/liveness/index.js";
import { openDatabase, ThemeShelf } from "../store/index.js";
import { readSettings, type Settings, UsageError } from "./environment.js";
import { createLog } from "./log.js";
import { logIn } from "./login.js";
import { Monitor } from "./monitor.js";
import { databaseName, reach, reasonOf } from "./problems.js";
import { newSecret } from "./secret.js";
import { shardsFrom } from "./shards.js";
import { startUpkeep } from "./upkeep.js";

/** For the work under way. Whatever is cut off is rolled back or sent again, as after a crash. */
const FINISHING_MS = 5000;

/** Runs the bot until `ending` is aborted: by a signal, or with a UsageError when Discord or the database is lost. */
export async function start(ending: AbortController): Promise<void> {
  const settings = readSettings();
  const log = createLog(settings);
  // Node would print the error whole, with the request or the row that it carries.
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Nightfall crashed");
    process.exit(1);
  });
  const { signal } = ending;
  try {
    await serve(settings, log, ending);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  if (signal.reason instanceof UsageError) throw signal.reason;
  console.log("Nightfall has stopped.");
}

async function serve(settings: Settings, log: Logger, ending: AbortController): Promise<void> {
  const { signal } = ending;
  const shards = shardsFrom(settings);
  const fail = (problem: string): void => ending.abort(new UsageError(problem));
  const database = await unlessAborted(signal, reach(settings, openDatabase));
  void database.failed.then((error) => fail(`${databaseName(settings)} failed: ${reasonOf(error)}.`));
  const { db, pool } = database;
  const clock = new SteadyClock(log);
  const monitor = new Monitor(db, log, clock.now);
  try {
    if (settings.METRICS_PORT) await monitor.listen(settings.METRICS_PORT, settings.METRICS_HOST);
    const hosting = { db, themes: new ThemeShelf(db), log, now: clock.now, newSecret };
    await unlessAborted(signal, hosting.themes.seed()).catch((error: unknown) => {
      const fault = storageFault(error);
      throw fault ? new UsageError(`${databaseName(settings)} cannot be used: ${fault}.`, { cause: error }) : error;
    });
    const bot = await logIn(
      settings,
      {
        token: settings.DISCORD_TOKEN.replace(/^Bot /, ""),
        rest: settings.DISCORD_API_URL ? { api: settings.DISCORD_API_URL } : {},
        hosting,
        clock,
        signal,
        messageContent: settings.MESSAGE_CONTENT_INTENT,
        shards,
        onLost: (code) => fail(`Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN.`),
        onAcknowledged: (milliseconds) => monitor.acknowledged(milliseconds),
      },
      (why) => {
        log.warn(why);
        monitor.watch({ problem: async () => why });
      },
    );
    monitor.watch(bot);
    const upkeep = startUpkeep(settings, pool, hosting);
    console.log(`Nightfall is running as ${bot.name}. Invite it to a server: ${bot.inviteLink}`);
    if (!signal.aborted) await once(signal, "abort");
    await within<unknown>(FINISHING_MS, Promise.all([bot.stop(), upkeep.stop()]), () =>
      log.warn("Stopping with work unfinished, which the next start takes up"),
    );
  } finally {
    await monitor.close();
    await database.close();
  }
}
