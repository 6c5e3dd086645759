import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import type pg from "pg";
import { createDatabase, FolderDamaged, holdsDatabase, lockFolder, postgresFolder, requireWhole } from "./folder.js";
import { readTemplate } from "./template.js";
import { startWasmPostgres } from "./wasm.js";

/** The system's words for what stops Postgres when nothing is wrong with its files. */
const MACHINE_FAULTS =
  /No space left|Quota exceeded|Permission denied|not permitted|Read-only|memory|file descriptors/i;

export interface EmbeddedPostgres {
  config: pg.PoolConfig;
  /** Resolves if Postgres gives up. What it confirmed before is kept, and it answers nothing more. */
  failed: Promise<Error>;
  stop(): Promise<void>;
}

/** Starts Postgres inside this process, in `folder`, or in memory without one. */
export async function startEmbeddedPostgres(folder?: string): Promise<EmbeddedPostgres> {
  let onStopped: (error: Error) => void = () => {};
  const failed = new Promise<Error>((resolve) => {
    onStopped = resolve;
  });
  const lock = folder === undefined ? undefined : lockFolder(folder);
  const starting = folder === undefined ? startInMemory(onStopped) : startIn(folder, onStopped);
  const postgres = await starting.catch((error: unknown) => {
    lock?.release();
    throw error;
  });
  // The socket has no password, so it lives in a folder that only this user can enter.
  const host = mkdtempSync(join(tmpdir(), "nightfall-"));
  const server = new PGLiteSocketServer({ db: postgres, path: join(host, ".s.PGSQL.5432"), maxConnections: 20 });
  await server.start();
  let running = true;
  void failed.then(() => {
    running = false;
    return server.stop();
  });
  return {
    // PGlite has one session; with a larger pool, queries get each other's answers.
    config: { host, port: 5432, user: "postgres", database: "postgres", ssl: false, max: 1, idleTimeoutMillis: 0 },
    failed,
    async stop(): Promise<void> {
      await server.stop();
      if (running) await postgres.close();
      rmSync(host, { recursive: true });
      lock?.release();
    },
  };
}

async function startInMemory(onStopped: (error: Error) => void): Promise<PGlite> {
  return startWasmPostgres({ loadDataDir: new Blob([readTemplate()]) }, onStopped);
}

async function startIn(folder: string, onStopped: (error: Error) => void): Promise<PGlite> {
  if (!holdsDatabase(folder)) createDatabase(folder);
  requireWhole(folder);
  // The folder's own lock is held, and Postgres would refuse to start if a crash had left this one empty.
  rmSync(join(postgresFolder(folder), "postmaster.pid"), { force: true });
  return startWasmPostgres({ dataDir: postgresFolder(folder) }, onStopped).catch((error: Error) => {
    throw MACHINE_FAULTS.test(error.message) ? error : new FolderDamaged(error.message, { cause: error });
  });
}
