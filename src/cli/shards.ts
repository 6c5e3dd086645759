import type { Shards } from "../hosting/basics/index.js";
import { UsageError } from "./environment.js";

const MOST_SHARDS = 1024;

interface ShardSettings {
  SHARD_IDS?: string;
  SHARD_COUNT?: string;
  DATABASE_URL?: string;
}

/** The shards that this process takes: those listed, as in `0,2` or `4-7`, or else all. */
export function shardsFrom({ SHARD_IDS: list, SHARD_COUNT: total, DATABASE_URL: url }: ShardSettings): Shards {
  if (list !== undefined && total === undefined)
    throw new UsageError("SHARD_IDS needs SHARD_COUNT, the number of shards over all processes.");
  const count = Number(total ?? 1);
  if (!/^\d+$/.test(total ?? "1") || count < 1 || count > MOST_SHARDS)
    throw new UsageError(`SHARD_COUNT must be a whole number from 1 to ${MOST_SHARDS}.`);
  const parts = (list ?? `0-${count - 1}`).replace(/\s*[-–]\s*/g, "-").match(/[^\s,;[\]]+/g) ?? [""];
  const ids = [...new Set(parts.flatMap((part) => shardRange(part, count)))].sort((a, b) => a - b);
  if (ids.length < count && url === undefined) {
    throw new UsageError(
      "SHARD_IDS leaves shards to other processes, which cannot share embedded Postgres. Set DATABASE_URL.",
    );
  }
  return { ids, count };
}

function shardRange(part: string, count: number): number[] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first <= last)) throw new UsageError("SHARD_IDS must look like 0,1 or 4-7.");
  if (last >= count)
    throw new UsageError(`SHARD_IDS names shard ${to}, but with SHARD_COUNT=${count} they run from 0 to ${count - 1}.`);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
