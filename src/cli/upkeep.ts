import type pg from "pg";
import { repeat } from "../discord/repeat.js";
import { expire, type Storage } from "../hosting/jobs/index.js";
import { rotateBackups } from "../store/index.js";
import { backupFolder, type Settings } from "./environment.js";

// Not on the hour, when most deadlines fall.
const HOURLY = "17 * * * *";

/** Now and every hour: expiry and, for embedded Postgres, the backup, vacuum and checkpoint that it does not do by itself. */
export function startUpkeep(settings: Settings, pool: pg.Pool, hosting: Storage): { stop(): Promise<void> } {
  const { log, now } = hosting;
  const attempt = (what: string, work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: unknown) => log.error({ err: error }, `${what} failed`));
  const round = async (): Promise<void> => {
    const keeping = { gameDays: settings.KEEP_GAMES_DAYS, messageDays: settings.KEEP_MESSAGES_DAYS };
    const report = (expired: { games: number; messages: number }): void => {
      if (expired.games + expired.messages > 0) log.info(expired, "Deleted what has expired");
    };
    await attempt("Expiry", expire(hosting, keeping).then(report));
    if (settings.DATABASE_URL) return;
    const rotation = { folder: backupFolder(settings), everyHours: settings.BACKUP_HOURS, kept: settings.BACKUPS_KEPT };
    if (rotation.everyHours > 0) await attempt("The backup", rotateBackups(pool, rotation, now()));
    await attempt("The vacuum", pool.query("VACUUM (ANALYZE)"));
    // Without one, its log would grow until the bot stops or the disk is full.
    await attempt("The checkpoint", pool.query("CHECKPOINT"));
  };
  let latest = round();
  const queueRound = (): void => {
    latest = latest.then(round);
  };
  const timer = repeat(HOURLY, queueRound);
  return {
    async stop(): Promise<void> {
      timer.stop();
      await latest;
    },
  };
}
