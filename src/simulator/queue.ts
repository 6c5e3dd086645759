import type { Trial } from "./games.js";
import type { Results } from "./results.js";
import type { Suggestions } from "./suggest.js";
import { type Errand, type FixedTrial, onThread } from "./thread.js";

export const QUEUE_LIMITS = {
  /** The one that runs included. */
  places: 5,
  games: 4000,
  measureMs: 3000,
  suggestMs: 8000,
  /** A thread that has not answered by then is ended. */
  giveUpMs: 60_000,
};

/** Why a simulation was not run, or not finished. */
export class NotSimulated extends Error {
  constructor(readonly why: "asked-already" | "full" | "stopped" | "too-slow") {
    super(why);
  }
}

/** Simulations for a bot that has games to run: one at a time, on one other thread, and none for long. */
export class SimulationQueue {
  private readonly askers = new Set<string>();
  private last: Promise<unknown> = Promise.resolve();
  private running?: AbortController;
  private stopped = false;

  constructor(private readonly limits: typeof QUEUE_LIMITS = QUEUE_LIMITS) {}

  measure(asker: string, trial: Trial): Promise<Results> {
    const { games, measureMs: milliseconds } = this.limits;
    return this.enqueue(asker, { kind: "measure", trial, games, milliseconds });
  }

  suggest(asker: string, trial: FixedTrial): Promise<Suggestions> {
    return this.enqueue(asker, { kind: "suggest", trial, milliseconds: this.limits.suggestMs });
  }

  stop(): void {
    this.stopped = true;
    this.running?.abort(new NotSimulated("stopped"));
  }

  /** Each asker has one place at a time. */
  private async enqueue<T>(asker: string, errand: Errand): Promise<T> {
    if (this.askers.has(asker)) throw new NotSimulated("asked-already");
    if (this.askers.size >= this.limits.places) throw new NotSimulated("full");
    this.askers.add(asker);
    const result = this.last.then(() => this.run<T>(errand)).finally(() => this.askers.delete(asker));
    this.last = result.catch(() => undefined);
    return result;
  }

  private async run<T>(errand: Errand): Promise<T> {
    if (this.stopped) throw new NotSimulated("stopped");
    const running = new AbortController();
    this.running = running;
    const timer = setTimeout(() => running.abort(new NotSimulated("too-slow")), this.limits.giveUpMs);
    const answers: T[] = [];
    await onThread<T>(errand, (answer) => answers.push(answer), running.signal).finally(() => clearTimeout(timer));
    const [answer] = answers;
    if (answer === undefined) throw new Error("A simulation thread ended without an answer.");
    return answer;
  }
}
