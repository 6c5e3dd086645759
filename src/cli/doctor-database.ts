import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { GamePlace } from "../discord/checkup.js";
import {
  appliedMigrations,
  type Connection,
  connectTo,
  FolderInUse,
  holdsDatabase,
  missingMigrations,
  newestBackup,
  requireRoom,
  restoreBackup,
} from "../store/index.js";
import { counted } from "../themes/index.js";
import { backupFolder, type StoreSettings } from "./environment.js";
import { cannotOpen, databaseName, reasonOf, requireNotLost } from "./problems.js";

export type Report = (verdict: "ok" | "note" | "FAIL", text: string) => void;

/** Reports on the database without creating or migrating it, and returns its live games. */
export async function examineDatabase(settings: StoreSettings | undefined, report: Report): Promise<GamePlace[]> {
  if (!settings) return [];
  const { DATABASE_URL: url, DATA_DIR: folder } = settings;
  const name = databaseName(settings);
  try {
    requireNotLost(settings);
    if (!url) requireRoom(nearestExisting(resolve(folder)));
    if (!url && !holdsDatabase(folder)) {
      accessSync(nearestExisting(resolve(folder)), constants.W_OK | constants.X_OK);
      report("ok", `${name} holds no database yet. The first start makes one.`);
      return [];
    }
    const { pool, close } = await connectTo({ url, folder });
    try {
      const applied = await appliedMigrations(pool);
      const missing = missingMigrations(applied).length;
      const games = applied.length > 0 ? await liveGames(pool) : [];
      report("ok", `${name} opens, and has ${counted(games.length, "live game")}.`);
      if (missing > 0) report("note", `The next start applies ${counted(missing, "migration")}.`);
      return games;
    } finally {
      await close();
    }
  } catch (error) {
    if (error instanceof FolderInUse) return gamesInNewestBackup(settings, report);
    report("FAIL", cannotOpen(settings, error).message);
    return [];
  }
}

/** Only the running bot can read its folder. This also shows that its backups restore. */
async function gamesInNewestBackup(settings: StoreSettings, report: Report): Promise<GamePlace[]> {
  report("ok", `${databaseName(settings)} is in use by a running Nightfall.`);
  const newest = newestBackup(backupFolder(settings));
  if (!newest) {
    report("note", "It has no backup to read the games from. Stop the bot to check their permissions.");
    return [];
  }
  const { pool, close } = await connectTo({});
  try {
    const { madeAt } = await restoreBackup(pool, newest.file);
    const games = await liveGames(pool);
    report(
      "ok",
      `Its newest backup, of ${madeAt.toISOString()}, restores and has ${counted(games.length, "live game")}.`,
    );
    report("note", "Games are checked as of that backup. Stop the bot to check any that are newer.");
    return games;
  } catch (error) {
    report("FAIL", `${newest.file} cannot be restored: ${reasonOf(error)}.`);
    return [];
  } finally {
    await close();
  }
}

// Not through Prisma, which needs this version's schema.
async function liveGames(pool: Connection["pool"]): Promise<GamePlace[]> {
  const { rows } = await pool.query<GamePlace>(
    `SELECT id, "guildId", "channelId",
       (SELECT "discordId" FROM "Fixture" WHERE "gameId" = id AND key = 'role') AS "roleId",
       EXISTS (SELECT FROM "Fixture" WHERE "gameId" = id AND key = 'chats') AS "hasThreads"
     FROM "Game" WHERE "liveChannelId" IS NOT NULL ORDER BY id`,
  );
  return rows;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
