import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { tryLock } from "fs-native-extensions";
import type pg from "pg";
import { readTemplate, unpack } from "./template.js";

export interface EmbeddedPostgres {
  config: pg.PoolConfig;
  stop(): Promise<void>;
}

// The usual 128 MB of buffers would only repeat what the system caches.
const START_PARAMS = [...PGlite.defaultStartParams, "-c", "shared_buffers=8MB"];

export class FolderInUse extends Error {}

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, "pg"));
}

/** Starts Postgres inside this process, in `folder`, or in memory without one. */
export async function startEmbeddedPostgres(folder?: string): Promise<EmbeddedPostgres> {
  const lock = folder === undefined ? undefined : lockFolder(folder);
  const postgres = await (folder === undefined ? startInMemory() : startIn(folder));
  // The socket has no password, so it lives in a folder that only this user can enter.
  const host = mkdtempSync(join(tmpdir(), "nightfall-"));
  const server = new PGLiteSocketServer({ db: postgres, path: join(host, ".s.PGSQL.5432"), maxConnections: 20 });
  await server.start();
  return {
    // PGlite has one session; with a larger pool, queries get each other's answers.
    config: { host, port: 5432, user: "postgres", database: "postgres", ssl: false, max: 1, idleTimeoutMillis: 0 },
    async stop(): Promise<void> {
      await server.stop();
      await postgres.close();
      rmSync(host, { recursive: true });
      if (lock !== undefined) closeSync(lock);
    },
  };
}

async function startInMemory(): Promise<PGlite> {
  return PGlite.create({ loadDataDir: new Blob([await readTemplate()]), startParams: START_PARAMS });
}

async function startIn(folder: string): Promise<PGlite> {
  if (!holdsDatabase(folder)) {
    const draft = join(folder, "pg.unfinished");
    rmSync(draft, { recursive: true, force: true });
    unpack(await readTemplate(), draft);
    renameSync(draft, join(folder, "pg"));
  }
  return PGlite.create(join(folder, "pg"), { startParams: START_PARAMS });
}

// Two processes in one folder would corrupt it silently. The system frees this lock even after kill -9.
function lockFolder(folder: string): number {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = openSync(join(folder, "lock"), "a");
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new FolderInUse("another Nightfall process is using it");
}
