import type { EventEmitter } from "node:events";
import {
  type ClientOptions,
  GatewayOpcodes,
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
  SimpleShardingStrategy,
  type WebSocketShardDestroyOptions,
} from "discord.js";
import type { WebSocket } from "ws";
import type { IdentifyPace } from "./identify-pace.js";
import { within } from "./within.js";

type Manager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** A silent socket never answers a close, and discord.js would wait 30 seconds for that. */
const CLOSING_MS = 1000;

/** The gateway connections under a discord.js client, for what the client itself does not offer. */
export class Sockets {
  private strategy?: ClosableStrategy;
  /** Those that have identified before. A first identify is paced before the login, which has a time limit. */
  private readonly identified = new Set<number>();
  onHeartbeatAck = (_shardId: number): void => {};

  /** For the client's `ws` option. */
  readonly options: ClientOptions["ws"] = {
    buildStrategy: (manager) => {
      // discord.js hides @discordjs/ws's names of events behind its own.
      (manager as unknown as EventEmitter).on("heartbeat", (ack: { shardId: number }) =>
        this.onHeartbeatAck(ack.shardId),
      );
      this.strategy = new ClosableStrategy(manager);
      return this.strategy;
    },
    buildIdentifyThrottler: (manager) => this.throttlerFor(manager),
  };

  constructor(private readonly pace: IdentifyPace) {}

  async sendHeartbeat(shardId: number): Promise<void> {
    const session = await this.strategy?.owner.options.retrieveSessionInfo(shardId);
    await this.strategy?.send(shardId, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
  }

  /** discord.js then resumes on a new connection. */
  drop(shardId: number): void {
    this.strategy?.sockets().get(shardId)?.terminate();
  }

  private async throttlerFor(manager: Manager): Promise<IIdentifyThrottler> {
    const { session_start_limit: limit } = await manager.fetchGatewayInformation();
    const usual = new SimpleIdentifyThrottler(limit.max_concurrency);
    return {
      waitForIdentify: async (shardId, signal): Promise<void> => {
        // If the count cannot be read, the usual five seconds must do: discord.js mishandles any other error here.
        if (this.identified.has(shardId)) await this.pace.wait(signal).catch(() => signal.throwIfAborted());
        await usual.waitForIdentify(shardId, signal);
        this.identified.add(shardId);
      },
    };
  }
}

/** In discord.js's own, a shard that is between two connections outlives `destroy`, and goes on to take commands. */
class ClosableStrategy extends SimpleShardingStrategy {
  constructor(readonly owner: Manager) {
    super(owner);
  }

  sockets(): Map<number, WebSocket | null> {
    const { shards } = this as unknown as { shards: Map<number, { connection: WebSocket | null }> };
    return new Map([...shards].map(([id, { connection }]) => [id, connection]));
  }

  override async destroy(options?: Omit<WebSocketShardDestroyOptions, "recover">): Promise<void> {
    const sockets = [...this.sockets().values()];
    // It is also called before the first shard is made.
    if (sockets.length === 0) return;
    // Every connection begins by asking for its session, so none begins from here on.
    this.owner.options.retrieveSessionInfo = (): Promise<never> => new Promise(() => {});
    for (const socket of sockets) socket?.on("error", () => {});
    await within(CLOSING_MS, super.destroy(options), () => {});
    for (const socket of sockets) socket?.terminate();
  }
}
