import type { REST } from "discord.js";
import type { Hosting, Shards } from "../hosting/basics/index.js";
import { sweep } from "../hosting/jobs/index.js";
import { beat, nextWake, ShardCountClash, storageFault, whatIsStuck } from "../hosting/liveness/index.js";
import type { Deliverer } from "./delivery/deliverer.js";
import type { InFlight } from "./in-flight.js";
import type { MoveFailures } from "./move-failures.js";
import type { Presence } from "./presence.js";
import { repeat } from "./repeat.js";
import type { SteadyClock } from "./steady-clock.js";

const EVERY_TWO_SECONDS = "*/2 * * * * *";
const EVERY_HALF_MINUTE = "*/30 * * * * *";
const LONGEST_ROUND_SECONDS = 30;

interface Parts {
  hosting: Hosting;
  shards: Shards;
  rest: REST;
  clock?: SteadyClock;
  presence: Presence;
  inFlight: InFlight;
  failures: MoveFailures;
  deliverer: Deliverer;
}

type Step = "heartbeat" | "sweep";

/** The bot's round: gather evidence that players can act, store it, and pass the deadlines that it covers. */
export class Pulse {
  /** Why each step failed, if it did the last time. */
  private readonly faults = new Map<Step, string>();
  private readonly timers: { stop(): void }[] = [];
  private beatAt: number;
  private beating?: Promise<unknown>;
  private sweeping?: Promise<unknown>;
  private reported?: string;

  constructor(private readonly parts: Parts) {
    this.beatAt = parts.hosting.now();
  }

  async tick(): Promise<void> {
    const reachable = await this.heartbeat();
    if (reachable) await this.sweep(reachable);
  }

  start(): void {
    // The heartbeat goes on during a long sweep, which would otherwise count as an outage.
    const round = async (): Promise<void> => {
      const reachable = await this.heartbeat();
      if (reachable) this.sweeping ??= this.sweep(reachable).finally(() => (this.sweeping = undefined));
    };
    const beatOnce = (): Promise<unknown> => (this.beating ??= round().finally(() => (this.beating = undefined)));
    void beatOnce();
    this.timers.push(
      repeat(EVERY_TWO_SECONDS, beatOnce),
      repeat(EVERY_HALF_MINUTE, () => this.report()),
    );
  }

  async stop(): Promise<void> {
    for (const timer of this.timers) timer.stop();
    await this.beating;
    await this.sweeping;
  }

  /** Why the bot is not doing its job, if it is not. Rejects if the database cannot be asked. */
  async problem(): Promise<string | undefined> {
    const { hosting, shards, presence, failures } = this.parts;
    const [fault] = this.faults.values();
    const stalled = hosting.now() - this.beatAt > LONGEST_ROUND_SECONDS * 1000;
    return (
      presence.problem ??
      fault ??
      (stalled ? `Deadlines are stuck: no heartbeat was stored for ${LONGEST_ROUND_SECONDS} seconds.` : undefined) ??
      failures.problem(hosting.now()) ??
      whatIsStuck(hosting, shards)
    );
  }

  private heartbeat(): Promise<Shards | undefined> {
    const { hosting, rest, clock, presence, inFlight, failures, deliverer } = this.parts;
    deliverer.wake();
    return this.attempt("heartbeat", async () => {
      await clock?.keepRight(rest);
      // Taken first, so that all the evidence is later than it.
      const at = hosting.now();
      const reachable = await presence.reachableShards((await nextWake(hosting)) - at);
      for (const caller of inFlight.giveUpOnHungMoves()) failures.note(caller, false);
      await failures.record((failed) => beat(hosting, reachable, inFlight.oldestSentAt(), { at, failed }));
      this.beatAt = hosting.now();
      return reachable;
    });
  }

  private sweep(reachable: Shards): Promise<unknown> {
    return this.attempt("sweep", () => sweep(this.parts.hosting, reachable));
  }

  /** A fault is logged when it begins, and not every two seconds: the disk may be what is full. */
  private async attempt<T>(step: Step, work: () => Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      this.faults.delete(step);
      return result;
    } catch (error) {
      const fault = `Deadlines are stuck: ${this.causeOf(step, error)}.`;
      if (this.faults.get(step) !== fault) this.parts.hosting.log.error({ err: error }, fault);
      this.faults.set(step, fault);
      return undefined;
    }
  }

  private causeOf(step: Step, error: unknown): string {
    if (this.parts.clock?.isInDoubt) return "this machine's clock has jumped, and Discord cannot be asked for the time";
    if (error instanceof ShardCountClash) return error.message;
    return storageFault(error) ?? `the ${step} failed, and the log says where`;
  }

  /** For operators who do not watch /health. */
  private async report(): Promise<void> {
    const { log } = this.parts.hosting;
    const problem = await this.problem().catch(() => "The database is not answering.");
    if (problem === this.reported) return;
    this.reported = problem;
    if (problem) log.warn(problem);
    else log.info("Nightfall is working again");
  }
}
