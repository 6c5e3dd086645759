import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DateTime } from "luxon";
import type pg from "pg";
import { UNFINISHED, writeBackup } from "./write.js";

// Unlike the name that `nightfall backup` gives, so that no backup made by hand is ever rotated away.
const PREFIX = "rotating-";
const NAME = `'${PREFIX}'yyyyMMdd'T'HHmmss'Z.backup.gz'`;

export interface Rotation {
  folder: string;
  everyHours: number;
  kept: number;
}

/** Newest first. */
export function rotatingBackups(folder: string): { file: string; madeAt: number }[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => ({ file: join(folder, name), madeAt: DateTime.fromFormat(name, NAME, { zone: "utc" }).toMillis() }))
    .filter(({ madeAt }) => !Number.isNaN(madeAt))
    .sort((a, b) => b.madeAt - a.madeAt);
}

/** Makes a backup unless this period has one, so that restarts do not push the older ones out. */
export async function rotateBackups(pool: pg.Pool, { folder, everyHours, kept }: Rotation, now: number): Promise<void> {
  const periodOf = (time: number): number => Math.floor(time / (everyHours * 3_600_000));
  const earlier = rotatingBackups(folder);
  if (earlier.some(({ madeAt }) => periodOf(madeAt) === periodOf(now))) return;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const crashed = readdirSync(folder).filter((name) => name.startsWith(PREFIX) && name.endsWith(UNFINISHED));
  for (const name of crashed) rmSync(join(folder, name));
  await writeBackup(pool, join(folder, DateTime.fromMillis(now, { zone: "utc" }).toFormat(NAME)), new Date(now));
  for (const { file } of earlier.slice(kept - 1)) rmSync(file);
}
