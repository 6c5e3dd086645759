import { DiscordAPIError } from "discord.js";
import { Unanswered } from "../discord/delivery/errors.js";
import {
  type DatabaseLocation,
  type DatedBackup,
  FolderDamaged,
  holdsDatabase,
  newestBackup,
  postgresFolder,
  rotatingBackups,
} from "../store/index.js";
import { backupFolder, type Settings, type StoreSettings, UsageError } from "./environment.js";

export const INTENT_IS_OFF =
  "MESSAGE_CONTENT_INTENT is true, but that intent is off in the Developer Portal, under Bot. Switch it on there, or set this to false.";

export function databaseName({ DATABASE_URL: url, DATA_DIR: folder }: StoreSettings): string {
  return url ? "The database at DATABASE_URL" : `The data folder "${folder}" (DATA_DIR)`;
}

/** Opens the operator's database, or says in one line why it cannot be. */
export async function reach<T>(settings: StoreSettings, open: (location: DatabaseLocation) => Promise<T>): Promise<T> {
  try {
    requireNotLost(settings);
    return await open({ url: settings.DATABASE_URL, folder: settings.DATA_DIR });
  } catch (error) {
    throw cannotOpen(settings, error);
  }
}

/** For a command that must not make a data folder. */
export function reachExisting<T>(
  settings: StoreSettings,
  task: string,
  open: (location: DatabaseLocation) => Promise<T>,
): Promise<T> {
  return reach(settings, (location) => {
    if (location.url || holdsDatabase(settings.DATA_DIR)) return open(location);
    throw new UsageError(`${databaseName(settings)} holds no database, so there is nothing to ${task}.`);
  });
}

/** An empty database in place of a lost one would push the good backups out within a day. */
export function requireNotLost(settings: StoreSettings): void {
  if (settings.DATABASE_URL || holdsDatabase(settings.DATA_DIR)) return;
  const folder = backupFolder(settings);
  const newest = rotatingBackups(folder).length > 0 && newestBackup(folder);
  if (!newest) return;
  throw new UsageError(
    `${databaseName(settings)} holds no database, but the bot has made backups of one. To start without any games, ` +
      `move the folder "${folder}" somewhere else. To go back to the newest backup, run: ${restoreCommand(newest)}`,
  );
}

export function cannotOpen(settings: StoreSettings, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const problem =
    error instanceof FolderDamaged
      ? `is damaged: ${reasonOf(error)}. It has been left as it is. ${wayBack(settings)}`
      : `cannot be opened: ${reasonOf(error)}.`;
  return new UsageError(`${databaseName(settings)} ${problem}`, { cause: error });
}

function wayBack(settings: StoreSettings): string {
  const folder = backupFolder(settings);
  const newest = newestBackup(folder);
  const moveAside = `move the folder "${postgresFolder(settings.DATA_DIR)}" somewhere else`;
  return newest
    ? `To go back to the newest backup, ${moveAside}, then run: ${restoreCommand(newest)}`
    : `There is no backup in "${folder}". If you have one elsewhere, ${moveAside}, then run: nightfall restore FILE`;
}

function restoreCommand({ file }: DatedBackup): string {
  return `nightfall restore "${file}"`;
}

export function loginProblem(error: unknown, { DISCORD_API_URL: url }: Settings): string {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return "Discord does not accept DISCORD_TOKEN. Reset the token in the Developer Portal, under Bot, and copy it again.";
  }
  if (/disallowed intents/i.test(reasonOf(error))) return INTENT_IS_OFF;
  return `Could not log in to ${url ? `DISCORD_API_URL (${url})` : "Discord"}: ${reasonOf(error)}.`;
}

export function reasonOf(error: unknown): string {
  if (error instanceof Unanswered) return reasonOf(error.cause);
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, " ");
}
