import { type Client, Events, type REST, Routes } from "discord.js";
import { MINUTE, type Shards } from "../hosting/basics/index.js";
import type { Sockets } from "./sockets.js";
import { within } from "./within.js";

const REQUESTS_PER_SECOND = 50;
/** How long a heartbeat's acknowledgement is waited for, and how long before its connection is given up. */
const ACK_PATIENCE_MS = 5000;
const SILENT_CONNECTION_MS = 15_000;

/** Discord's limit is for the whole bot, so each process takes the share that it has of the shards. */
export function requestBudget({ ids, count }: Shards): number {
  return Math.max(1, Math.floor((REQUESTS_PER_SECOND * ids.length) / count));
}

/**
 * For how long an acknowledgement shows that a connection is alive. Discord allows extra heartbeats "when necessary",
 * so with no deadline near, the usual one every 41 seconds is enough.
 */
function ackLifetime(untilNextWake: number): number {
  if (untilNextWake <= 0) return Number.NEGATIVE_INFINITY;
  return untilNextWake <= 6 * MINUTE ? 5000 : 45_000;
}

interface Connection {
  heardAt: number;
  /** An extra heartbeat that has not been acknowledged yet. */
  asked?: { at: number; answered: Promise<unknown>; answer(): void; overdue: boolean };
}

/** Which of this process's shards can take a command: that needs a socket that answers, and an API to answer through. */
export class Presence {
  private readonly connections = new Map<number, Connection>();
  private apiInDoubt = false;

  constructor(
    client: Client,
    private readonly sockets: Sockets,
    private readonly rest: REST,
    private readonly shards: Shards,
    private readonly now: () => number,
    private readonly patienceMs: number = ACK_PATIENCE_MS,
  ) {
    const connect = (id: number): unknown => this.connections.set(id, { heardAt: now() });
    client.on(Events.ShardReady, connect);
    client.on(Events.ShardResume, connect);
    client.on(Events.ShardReconnecting, (id) => this.disconnect(id));
    client.on(Events.ShardDisconnect, (_, id) => this.disconnect(id));
    sockets.onHeartbeatAck = (id): void => {
      const connection = this.connections.get(id);
      if (!connection) return;
      connection.asked?.answer();
      connection.asked = undefined;
      connection.heardAt = now();
    };
  }

  get problem(): string | undefined {
    if (this.connections.size < this.shards.ids.length) return "Not connected to Discord.";
    if ([...this.connections.values()].some(({ asked }) => asked?.overdue))
      return "Discord's gateway has gone silent, so commands are not arriving.";
    return this.apiInDoubt ? "Discord's API is not taking answers to commands." : undefined;
  }

  /** After a command that Discord would not let the bot acknowledge. */
  doubtApi(): void {
    this.apiInDoubt = true;
  }

  async reachableShards(untilNextWake: number): Promise<Shards> {
    if (this.apiInDoubt) {
      this.apiInDoubt = await this.rest.get(Routes.user()).then(
        () => false,
        () => true,
      );
    }
    const lifetime = ackLifetime(untilNextWake);
    await Promise.all([...this.connections].map(([id, connection]) => this.sound(id, connection, lifetime)));
    const answering = [...this.connections].filter(([, { asked }]) => !asked?.overdue).map(([id]) => id);
    return { ...this.shards, ids: this.apiInDoubt ? [] : answering };
  }

  private async sound(id: number, connection: Connection, lifetime: number): Promise<void> {
    if (!connection.asked && this.now() - connection.heardAt > lifetime) {
      let answer = (): void => {};
      const answered = new Promise<void>((resolve) => (answer = resolve));
      connection.asked = { at: this.now(), answered, answer, overdue: false };
      // One that cannot be sent is not acknowledged, which is all that matters here.
      this.sockets.sendHeartbeat(id).catch(() => {});
    }
    const { asked } = connection;
    if (!asked) return;
    if (!asked.overdue) await within(this.patienceMs, asked.answered, () => (asked.overdue = true));
    else if (this.now() - asked.at > SILENT_CONNECTION_MS) this.sockets.drop(id);
  }

  private disconnect(id: number): void {
    this.connections.get(id)?.asked?.answer();
    this.connections.delete(id);
  }
}
