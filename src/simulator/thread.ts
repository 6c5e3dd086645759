import { Worker } from "node:worker_threads";
import type { Trial } from "./games.js";

/** What a thread can be asked to do. */
export type Errand =
  | { kind: "share"; trial: Trial; games: number; next: Int32Array }
  | { kind: "measure"; trial: Trial; games: number; milliseconds: number }
  | { kind: "suggest"; trial: FixedTrial; milliseconds: number };

export type FixedTrial = Trial & { cast: Extract<Trial["cast"], unknown[]> };

const WORKER = new URL(import.meta.url.endsWith(".ts") ? "./worker-from-source.mjs" : "./worker.js", import.meta.url);
const MEMORY = { maxOldGenerationSizeMb: 512 };

/** Runs an errand on a thread of its own, which has ended when this settles. */
export function onThread<T>(errand: Errand, onMessage: (message: T) => void, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const worker = new Worker(WORKER, { workerData: errand, execArgv: [], resourceLimits: MEMORY });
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
