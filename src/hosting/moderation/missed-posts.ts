import type { Phase } from "../../engine/index.js";
import type { Hosting, Shards } from "../basics/index.js";
import { type Change, publicView, timingOf } from "../game/index.js";

/** A running game's channel, and the point up to which no post in it has been missed. */
export interface Bookmark {
  gameId: number;
  channelId: string;
  /** Null until a post has been seen. The reading then starts with the open phase. */
  messageId: string | null;
  phaseStartedAt: number;
}

export function bookmarksOn({ db }: Hosting, { ids, count }: Shards): Promise<Bookmark[]> {
  return db.$queryRaw<Bookmark[]>`
    SELECT id AS "gameId", "channelId", details->>'postsReadUpTo' AS "messageId",
      (details->'timing'->>'phaseStartedAt')::float8 AS "phaseStartedAt"
    FROM "Game" WHERE status = 'running' AND jsonb_typeof(details->'timing'->'phaseStartedAt') = 'number'
    AND (("guildId"::bigint >> 22) % ${count})::int = ANY (${ids}::int[]) ORDER BY "wakeAt"`;
}

export function moveBookmark({ game }: Change, messageId: string): void {
  if (BigInt(messageId) > BigInt(game.postsReadUpTo ?? 0)) game.postsReadUpTo = messageId;
}

/** The phase that was open at that time, which is the one that the next resolution after it found. */
export async function phaseAt(change: Change, at: number): Promise<Phase> {
  const { tx, game } = change;
  if (at >= timingOf(game).phaseStartedAt) return publicView(change).phase;
  const [row] = await tx.$queryRaw<{ phase: string }[]>`
    SELECT ("stateBefore"->'phase')::text AS phase FROM "LogEntry"
    WHERE "gameId" = ${game.id} AND at >= ${new Date(at)} AND "stateBefore" IS NOT NULL ORDER BY sequence LIMIT 1`;
  return row ? JSON.parse(row.phase) : publicView(change).phase;
}
