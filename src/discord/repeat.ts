import cron from "node-cron";

/**
 * Runs a node-cron task, one run at a time. Only the wait for its next slot is done here: node-cron's own waits out a
 * clock that was set back, and walks through every slot that a clock skipped. `work` handles its own errors.
 */
export function repeat(expression: string, work: () => unknown): { stop(): void } {
  // In a zone with summer time, no slot falls in the hour that comes twice.
  const task = cron.createTask(expression, work, { timezone: "UTC" });
  let running: Promise<unknown> | undefined;
  let timer: NodeJS.Timeout;
  const awaitSlot = (): void => {
    const [slot] = task.getNextRuns(1);
    // A timer can be a moment early, and would then meet the same slot again.
    timer = setTimeout(runSlot, Number(slot) - Date.now() + 20);
  };
  const runSlot = (): void => {
    awaitSlot();
    running ??= task.execute().finally(() => (running = undefined));
  };
  awaitSlot();
  return {
    stop(): void {
      clearTimeout(timer);
      void task.destroy();
    },
  };
}
