const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;

/** Ids carry the clock's time, and keep increasing even if the clock stands still or steps back. */
export function snowflakeSource(now: () => number): () => string {
  let last = 0n;
  return (): string => {
    const stamped = BigInt(Math.floor(now()) - DISCORD_EPOCH) << TIME_SHIFT;
    last = stamped > last ? stamped : last + 1n;
    return last.toString();
  };
}

export function createdAt(id: string): string {
  return new Date(timeOf(id)).toISOString();
}

/** The first position in an id-ordered list whose id is at least `id`. */
export function positionOf(items: readonly { id: string }[], id: bigint): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (BigInt(items[middle]?.id ?? 0) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> TIME_SHIFT) + DISCORD_EPOCH;
}
