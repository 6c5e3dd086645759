import type { Caller } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import {
  hasHadSeat,
  hasHadSpoilers,
  hostsInChats,
  intervene,
  isBlindToSetup,
  isOver,
  markInformed,
  requireSpareHost,
  seatOf,
} from "../game/index.js";
import { admitHostsToChats, guardOffTopic, refreshChats } from "../play/index.js";

const MOST_HOSTS = 10;

export function addCohost(change: Change, host: Caller, userId: string): string {
  const { game } = change;
  if (game.hostIds.includes(userId)) throw new Refused(`<@${userId}> hosts this game already.`);
  if (game.hostIds.length >= MOST_HOSTS) throw new Refused(`A game can have ${MOST_HOSTS} hosts.`);
  if (game.status === "lobby" && isBlindToSetup(game, host.userId)) {
    throw new Refused("This game's cast is closed and you are playing in it, so only its host can add another.");
  }
  if (hasHadSeat(game, userId) && hasHadSpoilers(game, userId)) {
    throw new Refused(`<@${userId}> has had a seat and then the spoilers, so they cannot host this game.`);
  }
  // This also takes them off the queue.
  if (game.status === "running" && !hasHadSeat(game, userId)) markInformed(game, userId);
  game.hostIds.push(userId);
  publishHosts(change, host, `made <@${userId}> a host`);
  const isInChats = hostsInChats(game).includes(userId);
  const chats = isInChats ? " You are in all of its private chats, so you cannot take a seat in it." : "";
  change.tell(userId, {
    text: `You now host the game in <#${game.channelId}>.${chats} \`/help\` there lists your tools.`,
  });
  if (isInChats)
    return `<@${userId}> is now a host. They are in every private chat, so they can never take a seat in this game.`;
  const plays = hasHadSeat(game, userId) || seatOf(game, userId) !== undefined;
  return `<@${userId}> is now a host.${plays ? " They play in this game, so they get no secret view or power." : ""}`;
}

export function dropCohost(change: Change, host: Caller, userId: string): string {
  const { game } = change;
  if (!game.hostIds.includes(userId)) throw new Refused(`<@${userId}> is not a host of this game.`);
  if (game.hostIds.length === 1) throw new Refused("A game needs a host. Add another one first.");
  if (game.hostIds[0] === userId && host.userId !== userId && !host.member?.managesServer) {
    throw new Refused(`<@${userId}> is the first host. Only they, or Manage Server, can change that.`);
  }
  requireSpareHost(game, userId);
  game.hostIds = game.hostIds.filter((id) => id !== userId);
  if (host.userId === userId) publishHosts(change, host, "stepped down as a host");
  else publishHosts(change, host, `taken <@${userId}> off the hosts`, `took <@${userId}> off the hosts`);
  return `<@${userId}> is no longer a host.`;
}

function publishHosts(change: Change, host: Caller, has: string, did: string = has): void {
  const { game } = change;
  if (isOver(game)) throw new Refused("That game is over.");
  if (game.status === "starting") throw new Refused("The game is starting. Try again in a moment.");
  if (game.status === "running") {
    intervene(change, { what: "cohost" }, did);
    // Hosts have overwrites of their own, which only a recheck writes.
    change.queue({ kind: "access", recheck: { userIds: [] } });
    updateChatHosts(change);
    refreshChats(change);
    guardOffTopic(change);
  } else change.queue({ kind: "board", board: "lobby" });
  change.announce({ text: `<@${host.userId}> has ${has}.` });
}

/** The players of a game that began under release 0.1.0 were never told that hosts read the chats. */
export function updateChatHosts(change: Change): void {
  const wereTold = change.game.chatHostIds !== undefined;
  if (admitHostsToChats(change).length === 0 || wereTold) return;
  change.announce({
    text: "From now on, hosts who are not playing can read this game's private chats and write in them.",
  });
}
