/** Docker kills a container ten seconds after it has asked it to stop. */
const LONGEST_ENDING_MS = 9000;
const LAST_WORDS_MS = 200;

/**
 * Runs a service that ends when `ending` is aborted, as SIGTERM and SIGINT do. The process then exits whatever still
 * hangs. It listens before the service is even loaded, since a container's first process ignores signals by default.
 */
export async function untilEnded(service: (ending: AbortController) => Promise<void>): Promise<void> {
  const ending = new AbortController();
  // These stay on: npm passes a signal along, so it can come twice.
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => ending.abort());
  ending.signal.addEventListener("abort", () => setTimeout(giveUp, LONGEST_ENDING_MS).unref());
  try {
    await service(ending);
  } finally {
    setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
  }
}

function giveUp(): never {
  console.error("Nightfall could not close in time, so it is exiting as it is. Nothing that it confirmed is lost.");
  process.exit(1);
}
