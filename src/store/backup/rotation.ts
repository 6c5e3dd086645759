import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DateTime } from "luxon";
import type pg from "pg";
import { UNFINISHED, writeBackup } from "./write.js";

// Two prefixes, so that no backup made by hand is ever rotated away.
const ROTATING = "rotating-";
const BY_HAND = "nightfall-";
const nameFormat = (prefix: string): string => `'${prefix}'yyyyMMdd'T'HHmmss'Z.backup.gz'`;

export interface DatedBackup {
  file: string;
  madeAt: number;
}

export interface Rotation {
  folder: string;
  everyHours: number;
  kept: number;
}

export function nameOfBackupByHand(): string {
  return DateTime.utc().toFormat(nameFormat(BY_HAND));
}

/** Newest first. */
export function rotatingBackups(folder: string): DatedBackup[] {
  return datedBackups(folder, [ROTATING]);
}

export function newestBackup(folder: string): DatedBackup | undefined {
  return datedBackups(folder, [ROTATING, BY_HAND])[0];
}

function datedBackups(folder: string, prefixes: string[]): DatedBackup[] {
  const timeIn = (name: string, prefix: string): number =>
    DateTime.fromFormat(name, nameFormat(prefix), { zone: "utc" }).toMillis();
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => prefixes.map((prefix) => ({ file: join(folder, name), madeAt: timeIn(name, prefix) })))
    .filter(({ madeAt }) => !Number.isNaN(madeAt))
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** Makes a backup unless this period has one, so that restarts do not push the older ones out. */
export async function rotateBackups(pool: pg.Pool, { folder, everyHours, kept }: Rotation, now: number): Promise<void> {
  const periodOf = (time: number): number => Math.floor(time / (everyHours * 3_600_000));
  const earlier = rotatingBackups(folder);
  if (earlier.some(({ madeAt }) => periodOf(madeAt) === periodOf(now))) return;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const crashed = readdirSync(folder).filter((name) => name.startsWith(ROTATING) && name.endsWith(UNFINISHED));
  for (const name of crashed) rmSync(join(folder, name));
  const name = DateTime.fromMillis(now, { zone: "utc" }).toFormat(nameFormat(ROTATING));
  await writeBackup(pool, join(folder, name), new Date(now));
  for (const { file } of earlier.slice(kept - 1)) rmSync(file);
}
