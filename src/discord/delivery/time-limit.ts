/**
 * Calls a request off after this long, or when `outer` says so, with an AbortError. discord.js's own time-out covers
 * neither the body of an answer nor a wait for a rate limit, and it sleeps through a signal.
 */
export async function withinLimit<T>(
  milliseconds: number,
  request: (signal: AbortSignal) => Promise<T>,
  outer?: AbortSignal,
): Promise<T> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const callOff = (): void => controller.abort();
  const calledOff = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const timer = setTimeout(callOff, milliseconds);
  outer?.addEventListener("abort", callOff);
  try {
    return await Promise.race([calledOff, request(signal)]);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", callOff);
  }
}
