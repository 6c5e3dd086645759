import type { Caller } from "../hosting/basics/index.js";
import { MINUTE } from "../hosting/basics/index.js";
import { type FailedMove, storageFault } from "../hosting/liveness/index.js";
import type { Answerable } from "./reply.js";

/** The commands and controls by which a player votes or gives an order. */
export const MOVE_COMMANDS = ["vote", "unvote", "nolynch", "noelim", "act", "withdraw", "travel", "shop", "give"];
export const MOVE_CONTROLS = [
  "ballot",
  "meant-move",
  "nolynch",
  "noelim",
  "unvote",
  "order",
  "draft",
  "commit",
  "write",
  "carrier",
  "unready",
  "plain-vote",
  "plain-order",
  "plain-command",
  "withdraw",
  "travel",
  "buy",
  "give",
];
/** More gather only while no heartbeat can be stored, which is an outage already. */
const MOST_UNRECORDED = 10_000;
const FAULT_REMEMBERED = 5 * MINUTE;

export function isMove(interaction: Answerable): boolean {
  return interaction.isChatInputCommand()
    ? MOVE_COMMANDS.includes(interaction.commandName)
    : MOVE_CONTROLS.includes(interaction.customId.split(":")[0] ?? "");
}

/** The moves that have failed in this process, until a heartbeat has stored them. */
export class MoveFailures {
  private readonly waiting = new Set<FailedMove>();
  private fault?: { words: string; at: number };

  note({ userId, member, sentAt }: Caller, blameless: boolean, guildId = member?.guildId): void {
    if (this.waiting.size < MOST_UNRECORDED) this.waiting.add({ userId, guildId, sentAt, blameless });
  }

  /** A post names its server, but comes without the member. */
  noteError(caller: Caller, error: unknown, guildId?: string): void {
    const words = storageFault(error);
    if (words) this.fault = { words, at: caller.sentAt };
    this.note(caller, words !== undefined, guildId);
  }

  noteSuccess(): void {
    this.fault = undefined;
  }

  async record(store: (moves: FailedMove[]) => Promise<void>): Promise<void> {
    const moves = [...this.waiting];
    await store(moves);
    for (const move of moves) this.waiting.delete(move);
  }

  problem(now: number): string | undefined {
    if (!this.fault || now - this.fault.at > FAULT_REMEMBERED) return undefined;
    return `Votes and orders are failing: ${this.fault.words}.`;
  }
}
