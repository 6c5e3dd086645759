import { accessSync, constants, existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type BackupSummary,
  BadBackup,
  type Connection,
  connectTo,
  FolderInUse,
  holdsDatabase,
  nameOfBackupByHand,
  newestBackup,
  postgresFolder,
  restoreBackup,
  writeBackup,
} from "../store/index.js";
import { counted } from "../themes/index.js";
import { backupFolder, readStoreSettings, type StoreSettings, UsageError } from "./environment.js";
import { cannotOpen, databaseName, reachExisting, reasonOf } from "./problems.js";

export async function backup(named?: string): Promise<void> {
  const settings = readStoreSettings();
  const file = named ?? join(usualFolder(settings), nameOfBackupByHand());
  if (existsSync(file)) throw new UsageError(`${file} exists already. Name a new file.`);
  const { pool, close } = await reachExisting(settings, "back up", connectTo).catch((error: UsageError) => {
    if (!(error.cause instanceof FolderInUse)) throw error;
    const newest = newestBackup(backupFolder(settings));
    const orCopy = newest ? `, or copy its newest backup: ${newest.file}` : ".";
    throw new UsageError(`${error.message} Stop the bot first${orCopy}`);
  });
  try {
    if (named === undefined) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    console.log(`Saved ${contents(await writeBackup(pool, file))} to ${file}. It holds every secret of every game.`);
  } catch (error) {
    throw new UsageError(`${databaseName(settings)} cannot be backed up to ${file}: ${reasonOf(error)}.`);
  } finally {
    await close();
  }
}

export async function restore(file: string): Promise<void> {
  const settings = readStoreSettings();
  const { DATABASE_URL: url, DATA_DIR: folder } = settings;
  let isNew: boolean;
  let connection: Connection;
  try {
    isNew = !url && !holdsDatabase(folder);
    connection = await connectTo({ url, folder });
  } catch (error) {
    throw cannotOpen(settings, error);
  }
  try {
    const summary = await restoreBackup(connection.pool, file).finally(connection.close);
    console.log(`Restored ${contents(summary)}, as of ${summary.madeAt.toISOString()}. The bot can be started.`);
  } catch (error) {
    // Left there, the empty database would let the bot start as if it had never had a game.
    if (isNew) rmSync(postgresFolder(folder), { recursive: true });
    const what = error instanceof BadBackup ? `${file} cannot be restored` : `${databaseName(settings)} cannot take it`;
    throw new UsageError(`${what}: ${reasonOf(error)}. Nothing was changed.`);
  }
}

/** The working folder, unless it is closed to this user, as it is in the Docker image. */
function usualFolder(settings: StoreSettings): string {
  try {
    accessSync(".", constants.W_OK);
    return ".";
  } catch {
    return backupFolder(settings);
  }
}

function contents({ games, rows }: BackupSummary): string {
  return `${counted(games, "game")} (${counted(rows, "row")})`;
}
