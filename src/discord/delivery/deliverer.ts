import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { REST } from "discord.js";
import type { Hosting } from "../../hosting/basics/index.js";
import { MINUTE } from "../../hosting/basics/index.js";
import { loadTable, PRIORITY } from "../../hosting/game/index.js";
import { Fixtures, OutboxQueue, type QueuedTask, wasTried } from "../../hosting/upkeep/index.js";
import { handleFailure, handleSuccess } from "./failures.js";
import type { Job } from "./job.js";
import { Lease } from "./lease.js";
import { perform } from "./perform.js";

const LANES_AT_ONCE = 16;
/** The rest are kept free, so that an announcement never waits for reminders and audits to finish. */
const REMINDER_LANES_AT_ONCE = 8;
const LONGEST_REST_MS = 250;
const LEASE_MS = 20_000;
const RENEWALS_PER_LEASE = 8;

/** Turns outbox rows into requests: lanes side by side, each in order. */
export class Deliverer {
  private readonly queue: OutboxQueue;
  private readonly busy = new Map<string, { lease: Lease; priority: number }>();
  private readonly renewing: NodeJS.Timeout;
  private readonly progress = new EventEmitter().setMaxListeners(0);
  private claiming = false;
  private lookAgain = false;
  private stopped = false;

  constructor(
    private readonly hosting: Hosting,
    private readonly rest: REST,
    private readonly botId: string,
    private readonly leaseMs: number = LEASE_MS,
  ) {
    this.queue = new OutboxQueue(hosting, randomUUID(), leaseMs);
    this.renewing = setInterval(() => this.renewLeases(), leaseMs / RENEWALS_PER_LEASE).unref();
  }

  /** Looks for work without waiting for it. */
  wake(): void {
    this.lookAgain = true;
    if (!this.claiming) void this.claim();
  }

  /** Resolves once nothing that is due is left. */
  async drain(): Promise<void> {
    this.wake();
    while (this.claiming || this.busy.size > 0) await once(this.progress, "step");
  }

  /** Waits until `done` holds, but no longer than `patience` milliseconds. */
  async until(done: () => Promise<boolean>, patience: number): Promise<void> {
    const giveUpAt = performance.now() + patience;
    while (!this.stopped && !(await done()) && performance.now() < giveUpAt) await sleep(this.busy.size > 4 ? 100 : 10);
  }

  flush(lane: string, patience: number): Promise<void> {
    return this.until(async () => !(await this.queue.hasDue(lane)), patience);
  }

  /** Finishes the requests under way. The rest stays in the outbox. */
  async stop(): Promise<void> {
    this.stopped = true;
    await this.drain();
    clearInterval(this.renewing);
  }

  private async renewLeases(): Promise<void> {
    if (this.busy.size === 0) return;
    const [held, askedAt] = [new Map(this.busy), performance.now()];
    try {
      for (const lane of await this.queue.renew([...held.keys()])) held.get(lane)?.lease.extend(askedAt);
    } catch (error) {
      this.hosting.log.error({ err: error }, "Could not renew the leases on the outbox");
    }
  }

  private async claim(): Promise<void> {
    this.claiming = true;
    try {
      while (this.lookAgain && !this.stopped && this.busy.size < LANES_AT_ONCE) {
        this.lookAgain = false;
        const reminding = [...this.busy.values()].filter(({ priority }) => priority === PRIORITY.reminder).length;
        const askedAt = performance.now();
        const room = [LANES_AT_ONCE - this.busy.size, REMINDER_LANES_AT_ONCE - reminding] as const;
        for (const { lane, priority } of await this.queue.claimLanes(...room, [...this.busy.keys()])) {
          const lease = new Lease(this.rest, this.leaseMs, askedAt);
          this.busy.set(lane, { lease, priority });
          void this.serve(lane, lease);
        }
        // A claim reads the whole backlog. While every turn is taken, resting lets one claim fill several.
        if (this.busy.size >= LANES_AT_ONCE) await sleep(Math.min(LONGEST_REST_MS, 4 * (performance.now() - askedAt)));
      }
    } catch (error) {
      this.hosting.log.error({ err: error }, "Could not read the outbox");
    }
    this.claiming = false;
    this.progress.emit("step");
  }

  private async serve(lane: string, lease: Lease): Promise<void> {
    try {
      await this.deliverBatch(await this.queue.due(lane), lease);
      await this.queue.release(lane);
      this.busy.delete(lane);
      this.wake();
    } catch (error) {
      // No wake here: the next tick tries again, rather than a tight loop.
      this.hosting.log.error({ err: error }, "Could not work through the outbox");
      this.busy.delete(lane);
    }
    lease.end();
    this.progress.emit("step");
  }

  private async deliverBatch(rows: QueuedTask[], lease: Lease): Promise<void> {
    const superseded = rows.filter((row, at) => isSuperseded(row, rows.slice(at + 1)));
    if (superseded.length > 0) await this.queue.remove(superseded);
    let postsHeld = false;
    for (const row of rows.filter((it) => !superseded.includes(it))) {
      if (postsHeld && row.task.kind === "post") continue;
      if (this.stopped || lease.lapsed || !(await this.queue.begin(row))) return;
      const waits = await this.deliver(row, lease);
      postsHeld ||= waits && row.task.kind === "post";
    }
  }

  /** Returns whether the row is left to be tried again. */
  private async deliver(row: QueuedTask, lease: Lease): Promise<boolean> {
    try {
      const job = await this.jobFor(row, lease);
      try {
        await perform(job, row);
      } catch (error) {
        return await handleFailure(job, row, error);
      }
      await handleSuccess(job, row);
      return false;
    } catch (error) {
      // Left due, the rows of a game that cannot even be read would keep their place ahead of everyone else's.
      this.hosting.log.error({ err: error, game: row.gameId }, "Could not deliver for a game");
      await this.queue.retryIn(row, Math.min(1000 * 2 ** row.attempts, 5 * MINUTE));
      return true;
    }
  }

  private async jobFor({ gameId, lane }: QueuedTask, { rest }: Lease): Promise<Job> {
    const { hosting, queue, botId } = this;
    const fixtures = new Fixtures(hosting, gameId, { lane, owner: queue.owner });
    return { ...(await loadTable(hosting, gameId)), hosting, queue, rest, botId, fixtures };
  }
}

/** Ten votes in a burst need one edit of the tally. One that has cause to read the board gives way only to its like. */
function isSuperseded(row: QueuedTask, later: QueuedTask[]): boolean {
  const { task, gameId } = row;
  if (task.kind === "audit") return later.length > 0;
  if (task.kind !== "board") return false;
  const isSame = (it: QueuedTask): boolean =>
    it.gameId === gameId && it.task.kind === "board" && it.task.board === task.board;
  const reads = (it: QueuedTask): boolean => wasTried(it) || "recheck" in it.task;
  return later.some((it) => isSame(it) && (reads(it) || !reads(row)));
}
