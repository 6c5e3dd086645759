/** The part of Discord's gateway that one process listens to. */
export interface Shards {
  ids: number[];
  count: number;
}

export const UNSHARDED: Shards = { ids: [0], count: 1 };
/** Discord sends every DM here, whatever server the sender plays in. */
export const DM_SHARD = 0;

/** Discord's own formula. */
export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}
