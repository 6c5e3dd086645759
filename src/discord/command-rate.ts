import type { Caller } from "../hosting/basics/index.js";

export const COMMANDS_PER_WINDOW = 20;
export const WINDOW_SECONDS = 10;
const WINDOW = WINDOW_SECONDS * 1000;

/** Limits each person's commands by when they were sent, so that a backlog arriving at once is nobody's fault. */
export class CommandRate {
  /** Whoever has been quiet longest comes first. */
  private readonly sent = new Map<string, number[]>();

  /** Counts the command, or says why it is one too many. A refused one does not count. */
  refusalFor({ userId, sentAt }: Pick<Caller, "userId" | "sentAt">): string | undefined {
    const isRecent = (at: number): boolean => at > sentAt - WINDOW;
    for (const [quietId, times] of this.sent) {
      if (times.some(isRecent)) break;
      this.sent.delete(quietId);
    }
    const recent = this.sent.get(userId)?.filter(isRecent) ?? [];
    if (recent.length >= COMMANDS_PER_WINDOW) {
      const seconds = Math.ceil((Math.min(...recent) + WINDOW - sentAt) / 1000);
      return `That is more than ${COMMANDS_PER_WINDOW} commands in ${WINDOW_SECONDS} seconds, so I have not done it. Send it again in ${seconds} s.`;
    }
    this.sent.delete(userId);
    this.sent.set(userId, [...recent, sentAt]);
    return undefined;
  }
}
