import type { Caller } from "../hosting/basics/index.js";
import { CommandRate } from "./command-rate.js";

/** A command that hangs for longer than this no longer holds a deadline back. */
const LONGEST_WAIT_MS = 30_000;
const MOST_WAITING_PER_USER = 10;

interface Entry {
  caller: Caller;
  arrivedAt: number;
  done: Promise<void>;
  /** Until it has been given up on. */
  isAwaitedMove: boolean;
}

function isHung({ arrivedAt }: Entry): boolean {
  return performance.now() - arrivedAt >= LONGEST_WAIT_MS;
}

/** The commands that have arrived and are not committed yet. */
export class InFlight {
  private readonly entries = new Map<string, Entry>();
  private readonly rate = new CommandRate();

  /** Runs `work`, which is handed a promise for the end of the same person's earlier commands. */
  track<T>(caller: Caller, isMove: boolean, work: (earlier: Promise<unknown>) => Promise<T>): Promise<T> {
    const result = work(Promise.all(this.of(caller.userId).map((entry) => entry.done)));
    const forget = (): void => void this.entries.delete(caller.interactionId);
    this.entries.set(caller.interactionId, {
      caller,
      arrivedAt: performance.now(),
      done: result.then(forget, forget),
      isAwaitedMove: isMove,
    });
    return result;
  }

  has(interactionId: string): boolean {
    return this.entries.has(interactionId);
  }

  /** Why this person has to wait, if they do. Otherwise the command counts toward their rate. */
  whyTooMany(caller: Caller): string | undefined {
    if (this.of(caller.userId).length >= MOST_WAITING_PER_USER)
      return `I am still working on your last ${MOST_WAITING_PER_USER} commands. Send that again in a moment.`;
    return this.rate.refusalFor(caller);
  }

  oldestSentAt(): number | undefined {
    const recent = [...this.entries.values()].filter((entry) => entry.isAwaitedMove || !isHung(entry));
    return recent.length === 0 ? undefined : Math.min(...recent.map((entry) => entry.caller.sentAt));
  }

  /** Who sent the moves that no longer hold a deadline back, and so may be lost. Each is returned once. */
  giveUpOnHungMoves(): Caller[] {
    const hung = [...this.entries.values()].filter((entry) => entry.isAwaitedMove && isHung(entry));
    for (const entry of hung) entry.isAwaitedMove = false;
    return hung.map((entry) => entry.caller);
  }

  private of(userId: string): Entry[] {
    return [...this.entries.values()].filter((entry) => entry.caller.userId === userId);
  }
}
