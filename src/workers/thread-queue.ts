import { onThread } from "./thread.js";

export const THREAD_LIMITS = {
  /** The one that runs included. */
  places: 5,
  /** A thread that has not answered by then is ended. */
  giveUpMs: 20_000,
};

/** The bot shares the smallest hosts with its database. */
const MEMORY = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 6 };

/** Why an errand was not run, or not finished. */
export class NoAnswer extends Error {
  constructor(readonly why: "asked-already" | "full" | "stopped" | "too-slow" | "too-large") {
    super(why);
  }
}

/** Long work for a bot that has games to run: one errand at a time, on a thread that lasts only as long as it does. */
export class ThreadQueue {
  private readonly askers = new Set<string>();
  private last: Promise<unknown> = Promise.resolve();
  private running?: AbortController;
  private stopped = false;

  constructor(private readonly threadLimits: typeof THREAD_LIMITS = THREAD_LIMITS) {}

  /** The one message that `worker` posts for this errand. Each asker has one place at a time. */
  async ask<T>(asker: string, worker: URL, errand: unknown): Promise<T> {
    if (this.askers.has(asker)) throw new NoAnswer("asked-already");
    if (this.askers.size >= this.threadLimits.places) throw new NoAnswer("full");
    this.askers.add(asker);
    const result = this.last.then(() => this.run<T>(worker, errand)).finally(() => this.askers.delete(asker));
    this.last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  stop(): void {
    this.stopped = true;
    this.running?.abort(new NoAnswer("stopped"));
  }

  private async run<T>(worker: URL, errand: unknown): Promise<T> {
    if (this.stopped) throw new NoAnswer("stopped");
    const running = new AbortController();
    this.running = running;
    const timer = setTimeout(() => running.abort(new NoAnswer("too-slow")), this.threadLimits.giveUpMs);
    const answers: T[] = [];
    try {
      await onThread<T>({ worker, errand, memory: MEMORY }, (answer) => answers.push(answer), running.signal);
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "ERR_WORKER_OUT_OF_MEMORY" ? new NoAnswer("too-large") : error;
    } finally {
      clearTimeout(timer);
    }
    const [answer] = answers;
    if (answer === undefined) throw new Error("A thread ended without an answer.");
    return answer;
  }
}
