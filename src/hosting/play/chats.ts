import type { View } from "../../engine/index.js";
import { capitalized, escapeText } from "../../wording/index.js";
import { button, pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { namesOf, type PostTask, PRIORITY, playerAt, requireRunning, requireSeat, voiceOf } from "../game/index.js";
import {
  allChats,
  type Chat,
  chatCalled,
  chatLabel,
  chatOptions,
  chatsIn,
  DEAD_CHAT,
  hasThread,
  optionsAmong,
  unnamedName,
} from "./chat-members.js";
import { oneLine } from "./typed-order.js";

export const SAY_LENGTH = 1500;
export const RELAY_NOTE = "Private chats in this game go by DM: write to yours with `/say`.";
const CLOSED = "This chat is closed by day, so nobody can write in it now.";

/** Opens the chats that are new, and has each one that has changed its members, closed or reopened brought in line. */
export function updateChats(change: Change, before: View | undefined): void {
  const [previous, current] = [before ? chatsIn(before) : [], allChats(change)];
  if (!before && change.game.chatMode === "threads" && !current.some(({ id }) => hasThread(change, id)))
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
  return [was?.named.length ? joining : introduction(table, is), how, is.closed && CLOSED].filter(Boolean).join(" ");
}

function introduction(table: Table, { id, named, unnamed }: Chat): string {
  const start = `This is the private chat **${escapeText(chatLabel(table, id))}**, for ${namesOf(voiceOf(table), named)}`;
  if (!unnamed) return `${start}.`;
  return `${start} and ${escapeText(unnamedName(table, id))}, whose name is not shown. It ends at dawn.`;
}

/** Writes to a chat's thread, or to each member by DM. */
export function postToChat(change: Change, chatId: string, text: string, exceptId?: string): void {
  if (hasThread(change, chatId)) change.send({ to: "chat", chat: chatId }, { text }, PRIORITY.result);
  else relayToChat(change, chatId, text, exceptId);
}

function relayToChat(change: Change, chatId: string, text: string, exceptId?: string): void {
  const { game } = change;
  const chats = allChats(change);
  const chat = chats.find(({ id }) => id === chatId);
  const controls = chat?.closed ? [] : [button("Reply", ["say", game.id, chatId])];
  for (const seat of chat?.members ?? []) {
    const { userId, leftServer } = playerAt(game, seat);
    if (leftServer || userId === exceptId) continue;
    const label = optionsAmong(change, chats, seat).find(({ value }) => value === chatId)?.label ?? "";
    const isPlain = label === chatLabel(change, chatId);
    const title = chatId === DEAD_CHAT ? "Chat of the dead" : `${escapeText(label)}${isPlain ? " chat" : ""}`;
    change.tell(userId, { text: `-# ${title}, <#${game.channelId}>\n${text}`, controls });
  }
}

/** For a new thread in place of one that was deleted. */
export function reintroduceChat(change: Change, chatId: string): void {
  const chat = chatCalled(change, chatId);
  if (!hasThread(change, chatId) || !chat?.members.length) return;
  postToChat(change, chatId, `${introduction(change, chat)} Its earlier thread was deleted.`);
}

/** After a move to the relay, sends by DM what had not reached the threads. All at once, so that none goes twice. */
export async function relayWaitingPosts(change: Change): Promise<void> {
  const { game, tx } = change;
  if (game.chatMode !== "relay") return;
  const where = { gameId: game.id, status: "pending" as const, task: { path: ["destination", "to"], equals: "chat" } };
  for (const row of await tx.outbox.findMany({ where, orderBy: { id: "asc" } })) {
    const { destination, post } = row.task as unknown as PostTask;
    if (destination.to === "chat") postToChat(change, destination.chat, post.text);
  }
  await tx.outbox.updateMany({ where, data: { status: "refused" } });
}

/** Sends by DM one post that its thread did not get, and has the thread looked at. */
export async function relayRefusedPost(change: Change, rowId: bigint, chatId: string, text: string): Promise<void> {
  const where = { id: rowId, status: "pending" as const };
  if ((await change.tx.outbox.updateMany({ where, data: { status: "refused" } })).count === 0) return;
  relayToChat(change, chatId, text);
  change.queue({ kind: "chat", chat: chatId });
}

/** A reply goes to the chat that it answers, or nowhere: its writer may since have moved to another. */
export function requireChat(table: Table, userId: string, chatId: string): string {
  if (chatOptions(table, userId).some(({ value }) => value === chatId)) return chatId;
  throw new Refused("You are no longer in that chat.");
}

export function say(change: Change, userId: string, message: string, typedChat?: string): string {
  requireRunning(change.game);
  const options = chatOptions(change, userId);
  const [first] = options;
  if (!first) throw new Refused("You are in no private chat.");
  if (typedChat === undefined && options.length > 1) {
    throw new Refused(
      `Which chat? Add \`chat:\` and one of ${options.map(({ label }) => escapeText(label)).join(", ")}.`,
    );
  }
  const chat = typedChat === undefined ? first.value : pick(options, typedChat, "chat of yours");
  const { closed, named = [] } = chatCalled(change, chat) ?? {};
  if (closed) throw new Refused("That chat is closed by day, so your message was not sent. Send it again at night.");
  const words = escapeText(oneLine(message));
  if (words === "") throw new Refused("The message is empty.");
  // The writer may have left the thread, which Discord does not report.
  if (hasThread(change, chat)) change.queue({ kind: "chat", chat, recheck: { userIds: [userId] } }, PRIORITY.result);
  const seat = requireSeat(change.game, userId);
  const alias = named.includes(seat) ? undefined : escapeText(unnamedName(change, chat));
  postToChat(change, chat, `**${alias ? capitalized(alias) : voiceOf(change).name(seat)}:** ${words}`, userId);
  const label = options.find(({ value }) => value === chat)?.label ?? "";
  return `Sent to **${escapeText(label)}**${alias ? `, as ${alias}` : ""}: ${words}`;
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
