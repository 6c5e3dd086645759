import fs from "node:fs";
import { setFlagsFromString } from "node:v8";
import { type Extension, PGlite, type PGliteOptions } from "@electric-sql/pglite";

// This file leans on PGlite's insides, so its version is pinned and test/store/embedded.full.test.ts holds each effect.

type Wasm = PGlite["Module"];

interface NodeFiles {
  tryFSOperation(work: () => void): void;
  stream_ops: { fsync?(stream: { nfd: number }): number };
}

/** How Postgres leaves a query that failed in the ordinary way. */
const QUERY_FAILED = 100;
/** What PGlite calls to run a query. `stackRestore` is the one call that it makes after swallowing an error. */
const ENTRIES = [
  "_ProcessStartupPacket",
  "_PostgresMainLoopOnce",
  "_PostgresMainLongJmp",
  "_PostgresSendReadyForQueryIfNecessary",
  "stackRestore",
] as const;

const SETTINGS = [
  // The usual 128 MB would only repeat what the system caches.
  "shared_buffers=8MB",
];
// PGlite's fdatasync does nothing.
const DURABLE_SETTINGS = ["fsync=on", "wal_sync_method=fsync"];

// Embedded Postgres is for small hosts. Optimising its code as it runs would take 100 MB more, and V8 would let the
// heap grow to several times what is in use before it collects.
const SMALL_HOST = "--no-wasm-tier-up --no-wasm-dynamic-tiering --heap-growing-percent=30 --semi-space-growth-factor=1";

/** Postgres gave up. The message is its own, and quotes no row. */
export class PostgresStopped extends Error {}

/** Starts PGlite. In a `dataDir`, a commit is on the disk before it is answered. */
export async function startWasmPostgres(
  source: Pick<PGliteOptions, "dataDir" | "loadDataDir">,
  onStopped: (error: PostgresStopped) => void,
): Promise<PGlite> {
  setFlagsFromString(SMALL_HOST);
  const settings = source.dataDir ? [...SETTINGS, ...DURABLE_SETTINGS] : SETTINGS;
  let lastWords: string | undefined;
  const stopped = (cause: unknown): PostgresStopped =>
    new PostgresStopped(lastWords ?? (cause instanceof Error ? cause.message : "Postgres stopped"), { cause });
  const postgres = await PGlite.create({
    ...source,
    startParams: [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ["-c", setting])],
    extensions: { fsync },
    onStderr(line: string): boolean {
      lastWords ??= line.match(/^[^"]*? (?:FATAL|PANIC): +(.*)/)?.[1];
      return false;
    },
  }).catch((cause: unknown) => {
    throw stopped(cause);
  });
  stayStopped(postgres.Module, (cause) => {
    const error = stopped(cause);
    onStopped(error);
    return error;
  });
  return postgres;
}

/** PGlite's files have no fsync. As an extension, it is there before Postgres starts, so it covers recovery too. */
const fsync: Extension = {
  name: "fsync",
  async setup(_postgres: unknown, options: Pick<Wasm, "preRun">): Promise<object> {
    options.preRun.push((wasm) => {
      const files = wasm.NODEFS as unknown as NodeFiles;
      files.stream_ops.fsync = ({ nfd }): number => {
        files.tryFSOperation(() => fs.fsyncSync(nfd));
        return 0;
      };
    });
    return {};
  },
};

/**
 * When Postgres aborts, as it does if it cannot write its log, PGlite swallows the error and enters it again, for
 * ever, on the main thread. From the first abort on, every way in throws, so nothing more is written or confirmed.
 */
function stayStopped(wasm: Wasm, onStopped: (cause: unknown) => Error): void {
  let stopped: Error | undefined;
  for (const name of ENTRIES) {
    const enter = wasm[name] as (...values: unknown[]) => number;
    wasm[name] = (...values: unknown[]): number => {
      if (stopped) throw stopped;
      try {
        return enter(...values);
      } catch (error) {
        if ((error as { status?: number }).status === QUERY_FAILED) throw error;
        // Otherwise the socket server would try to roll back.
        wasm._IsTransactionBlock = (): number => 0;
        stopped = onStopped(error);
        throw stopped;
      }
    };
  }
}
