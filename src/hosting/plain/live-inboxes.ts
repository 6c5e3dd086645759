import type { Hosting } from "../basics/index.js";

export interface LiveInbox {
  channelId: string;
  /** When the earliest of the phases or lobbies that its person is in began. An older message is past acting on. */
  since: number;
  /** What those games have taken lately. */
  handledIds: string[];
}

/** The DM channels of everyone in a live game, those with the nearest deadline first. */
export function liveInboxes({ db }: Hosting): Promise<LiveInbox[]> {
  return db.$queryRaw<LiveInbox[]>`
    SELECT inbox."channelId",
      min(coalesce(details->'timing'->>'phaseStartedAt', details->>'openedAt')::float8) AS since,
      jsonb_path_query_array(jsonb_agg(details->'handledIds'), '$[*][*]') AS "handledIds"
    FROM "Game" game JOIN "Inbox" inbox ON inbox."userId" = ANY (game."userIds")
    WHERE game."liveChannelId" IS NOT NULL AND inbox."channelId" IS NOT NULL
    GROUP BY inbox."channelId" ORDER BY min((details->'timing'->>'deadline')::float8)`;
}
