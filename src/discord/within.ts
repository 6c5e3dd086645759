/** The result of `work`, or that of `otherwise` once the time is up. The work itself is not called off. */
export async function within<T>(milliseconds: number, work: Promise<T>, otherwise: () => T): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  // After a busy spell timers run before sockets are read, and the answer may be waiting in one.
  const timeUp = new Promise((resolve) => (timer = setTimeout(() => setImmediate(resolve), milliseconds)));
  try {
    return await Promise.race([work, timeUp.then(otherwise)]);
  } finally {
    clearTimeout(timer);
  }
}

/** Rejects with the signal's reason as soon as it is aborted. */
export async function unlessAborted<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  let abort = (): void => {};
  const aborted = new Promise<never>((_, reject) => (abort = (): void => reject(signal?.reason)));
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  return Promise.race([aborted, work]).finally(() => signal?.removeEventListener("abort", abort));
}
