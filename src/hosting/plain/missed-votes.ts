import { button, type Hosting, paragraphs, type Shards } from "../basics/index.js";
import { type Change, playerAt, postLink, publicView, seatOf } from "../game/index.js";
import { claimPost } from "./posted-votes.js";

interface MissedVote {
  userId: string;
  messageId: string;
}

/** Marks a post whose vote is about to be taken, so that a crash just then cannot leave it unanswered. */
export function expectVote({ game }: Change, userId: string, messageId: string): void {
  const seat = seatOf(game, userId);
  if (seat !== undefined) playerAt(game, seat).activity.awaitedVotePost = messageId;
}

/** The posts that still have that mark, by game. */
export function unfinishedVotes(
  { db }: Hosting,
  { ids, count }: Shards,
): Promise<{ id: number; phaseStartedAt: number; posts: MissedVote[] }[]> {
  return db.$queryRaw`
    SELECT game.id, (details->'timing'->>'phaseStartedAt')::float8 AS "phaseStartedAt",
      jsonb_agg(jsonb_build_object('userId', player->'userId', 'messageId', player->'activity'->'awaitedVotePost')) AS posts
    FROM "Game" game, jsonb_path_query(details, '$.players[*] ? (exists(@.activity.awaitedVotePost))') player
    WHERE status = 'running' AND (("guildId"::bigint >> 22) % ${count})::int = ANY (${ids}::int[]) GROUP BY game.id`;
}

/** Tells those who posted a vote while the bot was away that it has not counted, since others have played on without it. */
export function answerMissedVotes(change: Change, posts: MissedVote[]): void {
  const { game } = change;
  if (game.status !== "running") return;
  const latest = new Map<string, string>();
  for (const { userId, messageId } of posts) {
    const seat = seatOf(game, userId);
    if (seat !== undefined && claimPost(game, seat, messageId)) latest.set(userId, messageId);
  }
  if (latest.size === 0) return;
  const isDay = publicView(change).phase.kind === "day";
  const which = latest.size === 1 ? "this vote was posted, so it has" : "these votes were posted, so they have";
  change.announce({
    text: paragraphs(
      `I was out of reach when ${which} not counted.${isDay ? " Please check the pinned tally, and vote again." : ""}`,
      [...latest].map(([userId, messageId]) => `- <@${userId}>: ${postLink(game, messageId)}`),
    ),
    controls: isDay ? [button("Vote", ["ballot", game.id], "primary")] : [],
    ping: { userIds: [...latest.keys()] },
  });
}
