import type { View } from "../../engine/index.js";
import { escapeText } from "../../wording/index.js";
import { button, type Post } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import {
  hasHadSeat,
  hostsInChats,
  namesOf,
  type PostTask,
  PRIORITY,
  playerAt,
  SPOILERS_CHAT,
  voiceOf,
} from "../game/index.js";
import { admitHostsToChats, guardOffTopic, settleSpectators } from "./chat-guests.js";
import {
  allChats,
  type Chat,
  chatCalled,
  chatLabel,
  chatsIn,
  DEAD_CHAT,
  hasThread,
  hostsLabel,
  isOnlookersChat,
  optionsAmong,
  unnamedName,
} from "./chat-members.js";

type ChatPost = Pick<Post, "text" | "writtenBy">;

export const RELAY_NOTE = "Private chats in this game go by DM: write to yours with `/say`.";
const CLOSED = "This chat is closed by day, so nobody can write in it now.";

/** Opens the chats that are new, and has each one that has changed its members, closed or reopened brought in line. */
export function updateChats(change: Change, before: View | undefined): void {
  const { game } = change;
  if (!before) {
    admitHostsToChats(change);
    // The opening post has just gone out with this rule's sentence, or without it.
    game.promisedChats = game.setup.houseRules.openChats;
  }
  settleSpectators(change);
  if (game.spoiledIds.some((userId) => hasHadSeat(game, userId))) guardOffTopic(change);
  requestSpoilerLogs(change);
  const [previous, current] = [before ? chatsIn(game, before) : [], allChats(change)];
  if (!before && game.chatMode === "threads" && !current.some(({ id }) => hasThread(change, id)))
    change.queue({ kind: "chat", chat: DEAD_CHAT });
  for (const id of new Set([...previous, ...current].map((chat) => chat.id))) {
    const [was, is] = [previous, current].map((chats) => chats.find((chat) => chat.id === id));
    const isAsBefore = (was?.members ?? []).join() === (is?.members ?? []).join() && was?.closed === is?.closed;
    if (isAsBefore) continue;
    if (hasThread(change, id)) change.queue({ kind: "chat", chat: id });
    const news = is && is.members.length > 0 ? chatNews(change, was, is) : "";
    if (news) postToChat(change, id, news);
  }
}

/** It gives names only. What else a chat reveals is the engine's to tell. */
function chatNews(table: Table, was: Chat | undefined, is: Chat): string {
  const newcomers = is.named.filter((seat) => !was?.named.includes(seat));
  if (newcomers.length === 0) {
    if (was?.closed === is.closed) return "";
    return is.closed ? CLOSED : "This chat is open again.";
  }
  const joining = `${namesOf(voiceOf(table), newcomers)} ${newcomers.length === 1 ? "joins" : "join"} this chat.`;
  const how = !hasThread(table, is.id) && "Write to it with `/say`.";
  const spoilers =
    is.id === DEAD_CHAT &&
    table.game.setup.houseRules.deadSpoilers &&
    newcomers.some((seat) => table.game.state?.players[seat]?.status === "dead") &&
    "If you would rather watch with spoilers, use `/spectate`.";
  const opening = was?.named.length ? joining : introduction(table, is);
  return [opening, how, spoilers, is.closed && CLOSED].filter(Boolean).join(" ");
}

function introduction(table: Table, { id, named, unnamed }: Chat): string {
  const members = namesOf(voiceOf(table), named);
  const start =
    id === DEAD_CHAT
      ? `This is the chat of the dead. Welcome, ${members}`
      : `This is the private chat **${escapeText(chatLabel(table, id))}**, for ${members}`;
  const hosts = hostsInChats(table.game).length > 0 ? " Hosts who are not playing can read it and write in it." : "";
  if (!unnamed) return `${start}.${hosts}`;
  return `${start} and ${escapeText(unnamedName(table, id))}, whose name is not shown. It ends at dawn.${hosts}`;
}

/** Writes to a chat's thread, or to each member by DM, and copies that for the spoiled spectators. */
export function postToChat(change: Change, chatId: string, words: string | ChatPost, exceptId?: string): void {
  const post = typeof words === "string" ? { text: words } : words;
  deliver(change, chatId, post, exceptId ? [exceptId] : []);
  if (!isOnlookersChat(chatId)) mirror(change, chatId, post);
}

export function mirror(change: Change, chatId: string, { text, writtenBy }: ChatPost): void {
  if (!hasSpoiledSpectators(change)) return;
  const label = escapeText(hostsLabel(change, allChats(change), chatId));
  postSpoiler(change, `-# From the chat “${label}”\n${text}`, writtenBy);
}

/** By DM the hosts are spared it, as they have the original. */
export function postSpoiler(change: Change, text: string, writtenBy?: string): void {
  if (hasSpoiledSpectators(change)) deliver(change, SPOILERS_CHAT, { text, writtenBy }, hostsInChats(change.game));
}

/** Has the spoiled spectators sent the log of whatever has just been resolved. */
export function requestSpoilerLogs(change: Change): void {
  if (hasSpoiledSpectators(change)) change.queue({ kind: "spoilers" }, PRIORITY.result);
}

function hasSpoiledSpectators({ game }: Table): boolean {
  return game.spectators.some(({ spoiled }) => spoiled);
}

function deliver(change: Change, chatId: string, post: ChatPost, exceptIds: string[] = []): void {
  if (!hasThread(change, chatId)) relayToChat(change, chatId, post, exceptIds);
  else change.send({ to: "chat", chat: chatId }, post, priorityOf(chatId));
}

/** A crowd of onlookers must not hold up the players' results. */
function priorityOf(chatId: string): number {
  return isOnlookersChat(chatId) ? PRIORITY.reminder : PRIORITY.result;
}

function relayToChat(change: Change, chatId: string, { text, writtenBy }: ChatPost, exceptIds: string[] = []): void {
  const { game } = change;
  const chats = allChats(change);
  const chat = chats.find(({ id }) => id === chatId);
  if (!chat) return;
  const send = (userId: string, label: string, mayReply: boolean): void => {
    if (exceptIds.includes(userId)) return;
    const isPlain = label === chatLabel(change, chatId);
    const title = chatId === DEAD_CHAT ? "Chat of the dead" : `${escapeText(label)}${isPlain ? " chat" : ""}`;
    const controls = mayReply ? [button("Reply", ["say", game.id, chatId])] : [];
    change.tell(
      userId,
      { text: `-# ${title}, <#${game.channelId}>\n${text}`, controls, writtenBy },
      priorityOf(chatId),
    );
  };
  for (const seat of chat.members) {
    const { userId, leftServer } = playerAt(game, seat);
    const label = optionsAmong(change, chats, seat).find(({ value }) => value === chatId)?.label ?? "";
    if (!leftServer) send(userId, label, !chat.closed);
  }
  const label = hostsLabel(change, chats, chatId);
  for (const userId of [...(chat.spectatorIds ?? []), ...hostsInChats(game)]) send(userId, label, true);
}

/** For a new thread in place of one that was deleted. */
export function reintroduceChat(change: Change, chatId: string): void {
  const chat = chatCalled(change, chatId);
  if (!hasThread(change, chatId) || !(chat?.members.length || chat?.spectatorIds)) return;
  const opening = chat.spectatorIds ? `This is the chat **${chatLabel(change, chatId)}**.` : introduction(change, chat);
  deliver(change, chatId, { text: `${opening} Its earlier thread was deleted.` });
}

/** After a move to the relay, sends by DM what had not reached the threads. All at once, so that none goes twice. */
export async function relayWaitingPosts(change: Change): Promise<void> {
  const { game, tx } = change;
  if (game.chatMode !== "relay") return;
  const where = { gameId: game.id, status: "pending" as const, task: { path: ["destination", "to"], equals: "chat" } };
  for (const row of await tx.outbox.findMany({ where, orderBy: { id: "asc" } })) {
    const { destination, post } = row.task as unknown as PostTask;
    if (destination.to === "chat") deliver(change, destination.chat, post);
  }
  await tx.outbox.updateMany({ where, data: { status: "refused" } });
}

/** Sends by DM one post that its thread did not get, and has the thread looked at. */
export async function relayRefusedPost(change: Change, rowId: bigint, chatId: string, post: ChatPost): Promise<void> {
  const where = { id: rowId, status: "pending" as const };
  if ((await change.tx.outbox.updateMany({ where, data: { status: "refused" } })).count === 0) return;
  relayToChat(change, chatId, post);
  change.queue({ kind: "chat", chat: chatId });
}

/** For good: the threads are deleted, since whoever can see them can read back. */
export function switchToRelay(change: Change): void {
  if (change.game.chatMode === "relay" || change.game.status !== "running") return;
  change.game.chatMode = "relay";
  change.game.hadThreads = true;
  change.queue({ kind: "close-chats" });
  change.announce({
    text: `A player can now see this server's private threads, so I have closed the game's threads. ${RELAY_NOTE}`,
  });
}
