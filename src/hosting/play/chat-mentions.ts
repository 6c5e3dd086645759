import type { Change } from "../game/index.js";
import { humansOf, PRIORITY, seatOf } from "../game/index.js";
import { chatUserIds, hasThread } from "./chat-members.js";

export interface Mentioned {
  userIds: string[];
  anyRole: boolean;
}

/**
 * Discord adds to a private thread whoever is mentioned in it by someone who can manage threads, as a host who is an
 * Administrator can. No player can: the game would have moved to the relay.
 */
export function shutOutMentioned(change: Change, chat: string, authorId: string, mentioned: Mentioned): void {
  const { game } = change;
  if (game.status !== "running" || !hasThread(change, chat) || seatOf(game, authorId) !== undefined) return;
  // The bot cannot list who holds a role, so it takes everyone for whom the chat's secrets matter.
  const holders = mentioned.anyRole ? [...humansOf(game), ...game.queue, ...game.spectators] : [];
  const members = chatUserIds(change, chat);
  const suspects = new Set([...mentioned.userIds, ...holders.map(({ userId }) => userId)]);
  const userIds = [...suspects].filter((userId) => userId !== authorId && !members.includes(userId));
  if (userIds.length === 0) return;
  change.queue({ kind: "chat", chat, recheck: { userIds } }, PRIORITY.announcement);
  change.tell(authorId, {
    text: `In a private thread of <#${game.channelId}>, you mentioned a role or someone who is not in that chat. If you can manage threads, as an Administrator can, Discord lets in whoever you mention. I am taking them out again, but they may have seen the thread. Please write plain names there, or use \`/say\`.`,
  });
}
