import type { Hosting, Shards } from "../basics/index.js";
import { MINUTE } from "../basics/index.js";
import { PRIORITY } from "../game/index.js";

const DEADLINE_MINUTES = 2;
const DELIVERY_MINUTES = 5;

/** When the sweep next has work in any game. Every game takes orders by DM, so that concerns every process. */
export async function nextWake({ db }: Hosting): Promise<number> {
  const [row] = await db.$queryRaw<{ at: Date | null }[]>`SELECT min("wakeAt") AS at FROM "Game"`;
  return row?.at?.getTime() ?? Number.POSITIVE_INFINITY;
}

/**
 * Says what has waited too long, if anything has. A delivery that keeps failing counts only where the server cannot be
 * the cause: in a live game whose hosts have not been asked to mend anything, and not in a thread, of which they never are.
 */
export async function whatIsStuck({ db, now }: Hosting, { ids, count }: Shards): Promise<string | undefined> {
  const ago = (minutes: number): Date => new Date(now() - minutes * MINUTE);
  const [stuck] = await db.$queryRaw<{ deadlines: boolean; deliveries: boolean }[]>`
    SELECT EXISTS (
      SELECT FROM "Game" WHERE "wakeAt" < ${ago(DEADLINE_MINUTES)}
        AND ("guildId"::bigint >> 22) % ${count} = ANY (${ids}::int[])
    ) AS deadlines, EXISTS (
      SELECT FROM "Outbox" o JOIN "Game" game ON game.id = o."gameId"
      WHERE o.status = 'pending' AND o.priority < ${PRIORITY.reminder} AND (o."dueAt" < ${ago(DELIVERY_MINUTES)} OR (
        o."firstTriedAt" < ${ago(DELIVERY_MINUTES)} AND game."liveChannelId" IS NOT NULL AND game.details->'troubles' = '[]'
        AND (o.task->>'kind' = 'access' OR o.task->'destination'->>'to' IN ('channel', 'user'))))
    ) AS deliveries`;
  if (stuck?.deadlines) {
    const hint = count > 1 ? " Every game waits while shard 0 is down." : "";
    return `Deadlines are stuck: a game has waited for over ${DEADLINE_MINUTES} minutes.${hint}`;
  }
  if (!stuck?.deliveries) return undefined;
  return `Deliveries are stuck: a message has waited for over ${DELIVERY_MINUTES} minutes. The log has Discord's answers.`;
}
