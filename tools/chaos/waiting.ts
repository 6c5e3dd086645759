import { setTimeout as sleep } from "node:timers/promises";

/** Returns whether `test` came to hold in time. Patience is in real time. */
export async function eventually(test: () => boolean | Promise<boolean>, patienceMs: number): Promise<boolean> {
  const giveUpAt = performance.now() + patienceMs;
  while (!(await test())) {
    if (performance.now() > giveUpAt) return false;
    await sleep(100);
  }
  return true;
}
