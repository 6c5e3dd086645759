import type { Caller } from "../hosting/context.js";

/** A command that hangs for longer than this no longer holds a deadline back. */
const LONGEST_WAIT_MS = 30_000;

interface Entry {
  caller: Caller;
  arrivedAt: number;
  done: Promise<void>;
}

/** The commands that have arrived and are not committed yet. */
export class InFlight {
  private readonly entries = new Map<string, Entry>();

  /** Runs `work`, which is handed a promise for the end of the same person's earlier commands. */
  track<T>(caller: Caller, work: (earlier: Promise<unknown>) => Promise<T>): Promise<T> {
    const result = work(Promise.all(this.of(caller.userId).map((entry) => entry.done)));
    const forget = (): void => void this.entries.delete(caller.interactionId);
    this.entries.set(caller.interactionId, { caller, arrivedAt: performance.now(), done: result.then(forget, forget) });
    return result;
  }

  has(interactionId: string): boolean {
    return this.entries.has(interactionId);
  }

  countFor(userId: string): number {
    return this.of(userId).length;
  }

  oldestSentAt(): number | undefined {
    const recent = [...this.entries.values()].filter((entry) => performance.now() - entry.arrivedAt < LONGEST_WAIT_MS);
    return recent.length === 0 ? undefined : Math.min(...recent.map((entry) => entry.caller.sentAt));
  }

  private of(userId: string): Entry[] {
    return [...this.entries.values()].filter((entry) => entry.caller.userId === userId);
  }
}
