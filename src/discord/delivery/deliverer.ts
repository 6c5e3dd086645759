import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { REST } from "discord.js";
import type { Hosting } from "../../hosting/context.js";
import { loadTable } from "../../hosting/find-game.js";
import { Fixtures } from "../../hosting/fixtures.js";
import { OutboxQueue, type QueuedTask } from "../../hosting/outbox-queue.js";
import { handleFailure } from "./failures.js";
import type { Job } from "./job.js";
import { perform } from "./perform.js";

const LANES_AT_ONCE = 16;

/** Turns outbox rows into requests: lanes side by side, each in order. */
export class Deliverer {
  private readonly queue: OutboxQueue;
  private readonly busy = new Set<string>();
  private readonly progress = new EventEmitter().setMaxListeners(0);
  private claiming = false;
  private lookAgain = false;
  private stopped = false;

  constructor(
    private readonly hosting: Hosting,
    private readonly rest: REST,
    private readonly botId: string,
  ) {
    this.queue = new OutboxQueue(hosting, randomUUID());
  }

  /** Looks for work without waiting for it. */
  wake(): void {
    this.lookAgain = true;
    if (!this.claiming) void this.claim();
  }

  async renewLeases(): Promise<void> {
    await this.queue.renew([...this.busy]);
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
  }

  private async claim(): Promise<void> {
    this.claiming = true;
    try {
      while (this.lookAgain && !this.stopped && this.busy.size < LANES_AT_ONCE) {
        this.lookAgain = false;
        for (const lane of await this.queue.claimLanes(LANES_AT_ONCE - this.busy.size, [...this.busy])) {
          this.busy.add(lane);
          void this.serve(lane);
        }
      }
    } catch (error) {
      this.hosting.log.error({ err: error }, "Could not read the outbox");
    }
    this.claiming = false;
    this.progress.emit("step");
  }

  private async serve(lane: string): Promise<void> {
    try {
      await this.deliverBatch(await this.queue.due(lane));
      await this.queue.release(lane);
      this.busy.delete(lane);
      this.wake();
    } catch (error) {
      // No wake here: the next tick tries again, rather than a tight loop.
      this.hosting.log.error({ err: error }, "Could not work through the outbox");
      this.busy.delete(lane);
    }
    this.progress.emit("step");
  }

  private async deliverBatch(rows: QueuedTask[]): Promise<void> {
    const superseded = rows.filter((row, at) => isSuperseded(row, rows.slice(at + 1)));
    if (superseded.length > 0) await this.queue.remove(superseded);
    let postsHeld = false;
    for (const row of rows.filter((it) => !superseded.includes(it))) {
      if (this.stopped) return;
      if (postsHeld && row.task.kind === "post") continue;
      const job = await this.jobFor(row.gameId);
      try {
        await perform(job, row);
      } catch (error) {
        const retried = await handleFailure(job, row, error);
        postsHeld ||= retried && row.task.kind === "post";
      }
    }
  }

  private async jobFor(gameId: number): Promise<Job> {
    const { hosting, queue, rest, botId } = this;
    return {
      ...(await loadTable(hosting, gameId)),
      hosting,
      queue,
      rest,
      botId,
      fixtures: new Fixtures(hosting, gameId),
    };
  }
}

/** Ten votes in a burst need one edit of the tally. */
function isSuperseded({ task, gameId, attempts }: QueuedTask, later: QueuedTask[]): boolean {
  if (task.kind !== "board" || attempts > 0) return false;
  return later.some((row) => row.gameId === gameId && row.task.kind === "board" && row.task.board === task.board);
}
