import { setMaxListeners } from "node:events";
import type { REST } from "discord.js";

export type Requests = Pick<REST, "get" | "post" | "put" | "patch" | "delete">;

/**
 * This process's hold on one lane. Once it may have lapsed, as after a freeze or while the database is out of reach,
 * another process may be ahead in the lane, so every request made under it is called off.
 */
export class Lease {
  readonly rest: Requests;
  private readonly controller = new AbortController();
  private timer?: NodeJS.Timeout;
  private until = 0;

  /** Times are `performance.now()`, taken before the database was asked. */
  constructor(
    rest: REST,
    private readonly length: number,
    grantedAt: number,
  ) {
    const { signal } = this.controller;
    // Every request under way listens to it, and a start looks a hundred members up at once.
    setMaxListeners(0, signal);
    const under =
      (method: keyof Requests): REST["get"] =>
      async (route, options) => {
        if (this.lapsed) signal.throwIfAborted();
        return rest[method](route, {
          ...options,
          signal: options?.signal ? AbortSignal.any([signal, options.signal]) : signal,
        });
      };
    this.rest = {
      get: under("get"),
      post: under("post"),
      put: under("put"),
      patch: under("patch"),
      delete: under("delete"),
    };
    this.extend(grantedAt);
  }

  get lapsed(): boolean {
    // After a freeze, answers that were waiting are read before the timer fires.
    if (performance.now() >= this.until) this.controller.abort();
    return this.controller.signal.aborted;
  }

  extend(grantedAt: number): void {
    this.end();
    this.until = grantedAt + this.length;
    this.timer = setTimeout(() => this.controller.abort(), this.until - performance.now()).unref();
  }

  end(): void {
    clearTimeout(this.timer);
  }
}
