import { type Client, Events, type REST, Routes } from "discord.js";
import type { Shards } from "../hosting/basics/index.js";

const REQUESTS_PER_SECOND = 50;

/** Discord's limit is for the whole bot, so each process takes the share that it has of the shards. */
export function requestBudget({ ids, count }: Shards): number {
  return Math.max(1, Math.floor((REQUESTS_PER_SECOND * ids.length) / count));
}

/** Which of this process's shards can take a command: that needs their socket, and an API to answer through. */
export class Presence {
  private readonly connected = new Set<number>();
  private apiInDoubt = false;

  constructor(
    client: Client,
    private readonly rest: REST,
    private readonly shards: Shards,
  ) {
    client.on(Events.ShardReady, (id) => this.connected.add(id));
    client.on(Events.ShardResume, (id) => this.connected.add(id));
    client.on(Events.ShardReconnecting, (id) => this.connected.delete(id));
    client.on(Events.ShardDisconnect, (_, id) => this.connected.delete(id));
  }

  get isWhole(): boolean {
    return this.connected.size === this.shards.ids.length;
  }

  /** After a command that Discord would not let the bot acknowledge. */
  doubtApi(): void {
    this.apiInDoubt = true;
  }

  async reachableShards(): Promise<Shards> {
    if (this.apiInDoubt) {
      this.apiInDoubt = await this.rest.get(Routes.user()).then(
        () => false,
        () => true,
      );
    }
    return { ...this.shards, ids: this.apiInDoubt ? [] : [...this.connected] };
  }
}
