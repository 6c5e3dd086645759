import type { Hosting } from "../basics/index.js";
import { type Post, paragraphs, Refused } from "../basics/index.js";
import type { Game } from "../game/index.js";
import { type PostTask, userLane } from "../game/index.js";

const SHOWN_MESSAGES = 25;

export async function inboxOf(
  hosting: Hosting,
  userId: string,
): Promise<{ channelId: string | null; open: boolean } | null> {
  return hosting.db.inbox.findUnique({ where: { userId } });
}

export async function noteInbox(
  hosting: Hosting,
  userId: string,
  channelId: string | null,
  open: boolean,
): Promise<void> {
  await hosting.db.inbox.upsert({
    where: { userId },
    create: { userId, channelId, open },
    update: { channelId, open },
  });
}

export async function closedInboxes(hosting: Hosting, userIds: string[]): Promise<string[]> {
  const rows = await hosting.db.inbox.findMany({ where: { userId: { in: userIds }, open: false } });
  return rows.map((row) => row.userId);
}

/** The latest DMs of a game that could not reach this person, oldest first. */
export async function undelivered(hosting: Hosting, game: Game, userId: string): Promise<Post> {
  if (game.formerPlayers.some((former) => former.userId === userId) && !game.hostIds.includes(userId)) {
    throw new Refused("Your seat in this game has gone to someone else, and its messages with it.");
  }
  const rows = await hosting.db.outbox.findMany({
    where: { lane: userLane(game, userId), status: { not: "sent" } },
    orderBy: { id: "desc" },
    take: SHOWN_MESSAGES,
  });
  const texts = rows.reverse().map((row) => {
    const { title, text } = (row.task as unknown as PostTask).post;
    return title ? `**${title}**\n${text}` : text;
  });
  return {
    title: "Messages that I could not DM you",
    text: paragraphs(...texts) || "None: everything reached your DMs.",
  };
}
