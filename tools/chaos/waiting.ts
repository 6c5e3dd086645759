import { availableParallelism, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 200;

/** How many times longer things take than on a machine with a core to spare. */
function slowness(): number {
  return Math.max(1, (loadavg()[0] ?? 0) / availableParallelism());
}

/** Returns whether `test` came to hold in time. Patience is in real time, and runs out more slowly on a busy machine. */
export async function eventually(test: () => boolean | Promise<boolean>, patienceMs: number): Promise<boolean> {
  let spent = 0;
  for (let last = performance.now(); !(await test()); await sleep(POLL_MS)) {
    if (spent > patienceMs) return false;
    spent += (performance.now() - last) / slowness();
    last = performance.now();
  }
  return true;
}
