import type { Change, Spectator } from "../game/index.js";
import {
  chatOfSpectator,
  hasHadSeat,
  hasVoice,
  hostsWithoutSeat,
  isQueued,
  markInformed,
  spectatorOf,
} from "../game/index.js";
import { hasThread, keptChatIds } from "./chat-members.js";

// Those who are in chats without playing: the hosts, and spectators.

/** Lets the hosts without a seat into every chat, which bars them from a seat. One who is queueing for a seat stays out. */
export function admitHostsToChats(change: Change): string[] {
  const { game } = change;
  const before = game.chatHostIds ?? [];
  game.chatHostIds = hostsWithoutSeat(game).filter((userId) => !isQueued(game, userId));
  const newcomers = game.chatHostIds.filter((userId) => !before.includes(userId));
  for (const userId of newcomers) {
    markInformed(game, userId);
    dismissSpectator(change, userId);
  }
  return newcomers;
}

/** For a change that touches every chat, as one of hosts does. */
export function refreshChats(change: Change): void {
  if (change.game.chatMode === "threads") for (const chat of keptChatIds(change)) change.queue({ kind: "chat", chat });
}

export function dismissSpectator(change: Change, userId: string): Spectator | undefined {
  const { game } = change;
  const spectator = spectatorOf(game, userId);
  if (!spectator) return undefined;
  game.spectators = game.spectators.filter((other) => other !== spectator);
  const chat = chatOfSpectator(spectator);
  if (hasThread(change, chat)) change.queue({ kind: "chat", chat });
  return spectator;
}

/** Takes out whoever can no longer watch as they did: the dead who are back, and blind onlookers who now know more. */
export function settleSpectators(change: Change): void {
  const { game } = change;
  for (const { userId, spoiled } of game.spectators) {
    const mayStay = spoiled
      ? !hasVoice(change, userId)
      : !hasHadSeat(game, userId) && !game.informedIds.includes(userId);
    if (mayStay) continue;
    dismissSpectator(change, userId);
    if (spoiled || hasHadSeat(game, userId)) continue;
    change.tell(userId, {
      text: `You now have access to secrets of the game in <#${game.channelId}>, so I have taken you out of the chat of its blind onlookers.`,
    });
  }
}

/** Has the off-topic channel closed to whoever has had spoilers, and opened to whoever is back in the game. */
export function guardOffTopic(change: Change): void {
  const { game } = change;
  if (game.setup.houseRules.offTopic && game.spoiledIds.length > 0) change.queue({ kind: "off-topic" });
}
