import { Worker } from "node:worker_threads";
import type { Trial } from "./games.js";

/** What a thread can be asked to do. */
export type Errand =
  | { kind: "share"; trial: Trial; games: number; next: Int32Array }
  | { kind: "measure"; trial: Trial; games: number; milliseconds: number }
  | { kind: "suggest"; trial: FixedTrial; milliseconds: number };

export type FixedTrial = Trial & { cast: Extract<Trial["cast"], unknown[]> };

const MEMORY_MB = 512;

/** Runs an errand on a thread of its own, which has ended when this settles. */
export function onThread<T>(errand: Errand, onMessage: (message: T) => void, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const worker = startWorker(errand);
  const stop = (): void => void worker.terminate();
  signal?.addEventListener("abort", stop);
  return new Promise((resolve, reject) => {
    worker.on("message", onMessage).on("error", reject);
    worker.on("exit", (code) => {
      signal?.removeEventListener("abort", stop);
      if (code === 0 && !signal?.aborted) resolve();
      else reject(signal?.reason ?? new Error(`A simulation thread ended with code ${code}.`));
    });
  });
}

function startWorker(workerData: Errand): Worker {
  const options = { workerData, execArgv: [], resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB } };
  if (!import.meta.url.endsWith(".ts")) return new Worker(new URL("./worker.js", import.meta.url), options);
  // Run from the sources, a thread needs the TypeScript loader, which it does not inherit.
  const [here, source] = [import.meta.url, new URL("./worker.ts", import.meta.url).href].map((it) =>
    JSON.stringify(it),
  );
  const loader = `require("node:module").createRequire(${here})("tsx/esm/api").register()`;
  return new Worker(`${loader}; import(${source});`, { ...options, eval: true });
}
