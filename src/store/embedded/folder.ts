import fs from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { flush } from "../flush.js";
import { unpackTemplate } from "./template.js";

const MEGABYTE = 1024 * 1024;
/** Room for two more of the largest log files that a data folder has. */
const LEAST_FREE_MB = 32;
const CONTROL_FILE_BYTES = 8192;
/** Where the first page of a log file gives the size that all of them have. */
const LOG_SIZE_AT = 32;

export class FolderInUse extends Error {}
/** The message completes "it is damaged: ...". */
export class FolderDamaged extends Error {}

/** Where Postgres's own files are, in a data folder. */
export function postgresFolder(folder: string): string {
  return join(folder, "pg");
}

export function holdsDatabase(folder: string): boolean {
  const files = postgresFolder(folder);
  return fs.existsSync(files) && fs.readdirSync(files).length > 0;
}

/** Two processes in one folder would corrupt it silently. The system frees this lock even after kill -9. */
export function lockFolder(folder: string): { release(): void } {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = fs.openSync(join(folder, "lock"), "a");
  const release = (): void => fs.closeSync(lock);
  if (tryLock(lock)) return { release };
  release();
  throw new FolderInUse("another Nightfall process is using it");
}

/** All or nothing: the files get their real name only once every one is on the disk. */
export function createDatabase(folder: string): void {
  const draft = `${postgresFolder(folder)}.unfinished`;
  fs.rmSync(draft, { recursive: true, force: true });
  for (const path of unpackTemplate(draft)) flush(path);
  fs.renameSync(draft, postgresFolder(folder));
  flush(folder);
}

/**
 * Finds, by reading alone, the damage that a start would make worse: PGlite writes a new database over one that
 * has no PG_VERSION, and Postgres can take a cut log for a shorter history.
 */
export function requireWhole(folder: string): void {
  const pathOf = (name: string): string => join(postgresFolder(folder), name);
  const sizeOf = (name: string): number => {
    const found = fs.statSync(pathOf(name), { throwIfNoEntry: false });
    if (!found) throw new FolderDamaged(`pg/${name} is missing`);
    return found.size;
  };
  const requireSize = (name: string, bytes: number): void => {
    if (sizeOf(name) < bytes) throw new FolderDamaged(`pg/${name} is cut short`);
  };
  requireSize("PG_VERSION", 1);
  requireSize("global/pg_control", CONTROL_FILE_BYTES);
  requireSize("pg_wal", 0);
  const logs = fs
    .readdirSync(pathOf("pg_wal"))
    .flatMap((name) => (/^[0-9A-F]{24}$/.test(name) ? `pg_wal/${name}` : []));
  const logBytes = Math.max(0, ...logs.map((name) => statedLogSize(pathOf(name))));
  if (logBytes === 0) throw new FolderDamaged("the log in pg/pg_wal is missing or blank");
  for (const name of logs) requireSize(name, logBytes);
}

/** Zero for a file that has not been used yet. */
function statedLogSize(path: string): number {
  const bytes = Buffer.alloc(4);
  const file = fs.openSync(path, "r");
  fs.readSync(file, bytes, { position: LOG_SIZE_AT });
  fs.closeSync(file);
  return bytes.readUInt32LE();
}

/** A bot that logged in on a full disk would soon stop again, and Discord allows only so many logins a day. */
export function requireRoom(folder: string): void {
  const { bavail, bsize } = fs.statfsSync(folder);
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  if (free < LEAST_FREE_MB)
    throw new Error(`its disk is full, with ${free} MB free where ${LEAST_FREE_MB} MB are needed. Free some space`);
}
