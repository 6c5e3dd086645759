import { NoAnswer, THREAD_LIMITS, ThreadQueue } from "../workers/index.js";
import { type Errand, type FixedTrial, WORKER } from "./errand.js";
import type { Trial } from "./games.js";
import type { Results } from "./results.js";
import type { Suggestions } from "./suggest.js";

export { NoAnswer as NotSimulated };

export const QUEUE_LIMITS = {
  ...THREAD_LIMITS,
  games: 4000,
  measureMs: 3000,
  suggestMs: 8000,
  /** Too few games earn a simulation more time, up to this. */
  limitMs: 10_000,
};

/** The bot's queue for its one other thread, with the simulations that can be asked of it. */
export class SimulationQueue extends ThreadQueue {
  constructor(private readonly limits: typeof QUEUE_LIMITS = QUEUE_LIMITS) {
    super(limits);
  }

  async measure(asker: string, trial: Trial): Promise<Results> {
    const { games, measureMs: milliseconds, limitMs } = this.limits;
    const errand: Errand = { kind: "measure", trial, games, milliseconds, limitMs };
    const results = await this.ask<Results>(asker, WORKER, errand);
    if (results.games === 0) throw new NoAnswer("too-slow");
    return results;
  }

  async suggest(asker: string, trial: FixedTrial): Promise<Suggestions> {
    const { suggestMs: milliseconds, limitMs } = this.limits;
    const errand: Errand = { kind: "suggest", trial, milliseconds, limitMs };
    const found = await this.ask<Suggestions>(asker, WORKER, errand);
    if (found.games === 0) throw new NoAnswer("too-slow");
    return found;
  }
}
