import { existsSync } from "node:fs";
import { DateTime } from "luxon";
import {
  type BackupSummary,
  BadBackup,
  connectTo,
  FolderInUse,
  holdsDatabase,
  restoreBackup,
  rotatingBackups,
  writeBackup,
} from "../store/index.js";
import { counted } from "../themes/index.js";
import { readStoreSettings, UsageError } from "./environment.js";
import { databaseName, reach, reasonOf } from "./problems.js";
import { backupFolder } from "./upkeep.js";

export async function backup(
  file: string = DateTime.utc().toFormat("'nightfall-'yyyyMMdd'T'HHmmss'Z.backup.gz'"),
): Promise<void> {
  const settings = readStoreSettings();
  if (existsSync(file)) throw new UsageError(`${file} exists already. Name a new file.`);
  if (!settings.DATABASE_URL && !holdsDatabase(settings.DATA_DIR))
    throw new UsageError(`${databaseName(settings)} holds no database, so there is nothing to back up.`);
  const { pool, close } = await reach(settings, connectTo).catch((error: UsageError) => {
    if (!(error.cause instanceof FolderInUse)) throw error;
    const [newest] = rotatingBackups(backupFolder(settings));
    const orCopy = newest ? `, or copy the newest backup that it made itself: ${newest.file}` : ".";
    throw new UsageError(`${error.message} Stop the bot first${orCopy}`);
  });
  try {
    console.log(`Saved ${contents(await writeBackup(pool, file))} to ${file}. It holds every secret of every game.`);
  } catch (error) {
    throw new UsageError(`${databaseName(settings)} cannot be backed up to ${file}: ${reasonOf(error)}.`);
  } finally {
    await close();
  }
}

export async function restore(file: string): Promise<void> {
  const settings = readStoreSettings();
  const { pool, close } = await reach(settings, connectTo);
  try {
    const summary = await restoreBackup(pool, file);
    console.log(`Restored ${contents(summary)}, as of ${summary.madeAt.toISOString()}. The bot can be started.`);
  } catch (error) {
    const what = error instanceof BadBackup ? `${file} cannot be restored` : `${databaseName(settings)} cannot take it`;
    throw new UsageError(`${what}: ${reasonOf(error)}. Nothing was changed.`);
  } finally {
    await close();
  }
}

function contents({ games, rows }: BackupSummary): string {
  return `${counted(games, "game")} (${counted(rows, "row")})`;
}
