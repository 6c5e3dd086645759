import { type ResourceLimits, Worker } from "node:worker_threads";

const FROM_SOURCE = import.meta.url.endsWith(".ts") ? new URL("./worker-from-source.mjs", import.meta.url) : undefined;

export interface Job {
  /** The module that the thread runs. It finds `errand` in `workerData`. */
  worker: URL;
  errand: unknown;
  memory: ResourceLimits;
}

/** Runs a job on a thread of its own, which has ended when this settles. */
export function onThread<T>(job: Job, onMessage: (message: T) => void, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const worker = new Worker(FROM_SOURCE ?? job.worker, {
    workerData: job.errand,
    argv: [job.worker.href],
    execArgv: [],
    resourceLimits: job.memory,
  });
  const stop = (): void => void worker.terminate();
  signal?.addEventListener("abort", stop);
  return new Promise((resolve, reject) => {
    let failure: unknown;
    worker.on("message", onMessage).on("error", (error) => {
      failure = error;
    });
    worker.on("exit", (code) => {
      signal?.removeEventListener("abort", stop);
      if (code === 0 && !signal?.aborted) resolve();
      else reject(signal?.reason ?? failure ?? new Error(`A thread ended with code ${code}.`));
    });
  });
}
