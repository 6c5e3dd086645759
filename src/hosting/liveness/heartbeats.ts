import type { Queries } from "../../store/index.js";
import type { Hosting } from "../basics/index.js";
import { DM_SHARD, type Shards } from "../basics/index.js";
import { GRACE } from "../game/index.js";
import { type FailedMove, recordFailedMoves } from "./failed-moves.js";
import { LONGEST_SILENCE } from "./gap.js";

export { LONGEST_SILENCE };

export class ShardCountClash extends Error {}

interface LastBeat {
  shard: number;
  at: Date;
}

/**
 * Notes that these shards are taking commands, and records the gap of any that has not been. `busySince` is when the
 * oldest command still being handled was sent. Failed moves are stored with it, so no deadline passes without them.
 */
export async function beat(
  hosting: Hosting,
  { ids, count }: Shards,
  busySince: number | undefined,
  seen: { at: number; failed: FailedMove[] } = { at: hosting.now(), failed: [] },
): Promise<void> {
  if (ids.length === 0 && seen.failed.length === 0) return;
  const at = new Date(seen.at);
  await hosting.db.$transaction(async (tx) => {
    await recordFailedMoves(tx, seen.failed);
    const lockOwn = (): Promise<LastBeat[]> => tx.$queryRaw`
      SELECT shard, at FROM "Heartbeat"
      WHERE shard = ANY (${ids}::int[]) AND "shardCount" = ${count} ORDER BY shard FOR UPDATE`;
    let last = await lockOwn();
    if (last.length < ids.length) {
      await layOutShards(tx, count, at);
      last = await lockOwn();
    }
    await tx.heartbeat.updateMany({
      where: { shard: { in: ids }, at: { lte: at } },
      data: { at, busySince: busySince === undefined ? null : new Date(busySince) },
    });
    const silent = last.filter((it) => at.getTime() - it.at.getTime() > LONGEST_SILENCE);
    if (silent.length === 0) return;
    await tx.outage.createMany({
      data: silent.map((it) => ({ shard: it.shard, shardCount: count, from: it.at, to: at })),
    });
    // A game that is skipped here learns of the outage at its next wake, which is never after its deadline.
    const shards = silent.map((it) => it.shard);
    await tx.$executeRaw`
      UPDATE "Game" SET "wakeAt" = ${at} WHERE id IN (
        SELECT id FROM "Game" WHERE status = 'running'
          AND (${shards.includes(DM_SHARD)} OR ("guildId"::bigint >> 22) % ${count} = ANY (${shards}::int[]))
        FOR NO KEY UPDATE SKIP LOCKED)`;
  });
}

/** One that was stored by a fast clock would pass for evidence until its time came. */
export async function forgetFutureBeats({ db, now }: Hosting): Promise<void> {
  await db.heartbeat.updateMany({
    where: { at: { gt: new Date(now() + LONGEST_SILENCE) } },
    data: { at: new Date(now()) },
  });
}

/**
 * For each of these shards whose games can be reached, the moment up to which every command for them has been handled,
 * by whichever process. It stands still while a shard is silent, so no deadline passes in an outage not yet recorded.
 */
export async function settledTimes(hosting: Hosting, { ids, count }: Shards): Promise<Map<number, number>> {
  const now = hosting.now();
  const beats = await hosting.db.heartbeat.findMany({
    where: { shard: { in: [DM_SHARD, ...ids] }, shardCount: count, at: { gte: new Date(now - LONGEST_SILENCE) } },
  });
  const settled = ({ at, busySince }: (typeof beats)[number]): number =>
    Math.min(Math.min(at.getTime(), now) - GRACE, (busySince?.getTime() ?? Number.POSITIVE_INFINITY) - 1);
  const dms = beats.find(({ shard }) => shard === DM_SHARD);
  if (!dms) return new Map();
  const own = beats.filter(({ shard }) => ids.includes(shard));
  return new Map(own.map((it) => [it.shard, Math.min(settled(it), settled(dms))]));
}

/** A new count moves servers between shards, so every shard starts from the oldest heartbeat under the old one. */
async function layOutShards(tx: Queries, shardCount: number, now: Date): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('shards'))`;
  const old = await tx.heartbeat.findMany({ where: { shardCount: { not: shardCount } }, orderBy: { at: "asc" } });
  const newest = old.at(-1);
  if (newest && now.getTime() - newest.at.getTime() <= LONGEST_SILENCE) {
    throw new ShardCountClash(
      `another process is running with SHARD_COUNT=${newest.shardCount}, or has only just stopped`,
    );
  }
  await tx.heartbeat.deleteMany({ where: { shardCount: { not: shardCount } } });
  const data = Array.from({ length: shardCount }, (_, shard) => ({ shard, shardCount, at: old[0]?.at ?? now }));
  await tx.heartbeat.createMany({ data, skipDuplicates: true });
}
