import type { Seat, View } from "../../engine/index.js";
import { chatName, escapeText } from "../../wording/index.js";
import { button, type Named, pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import {
  namesOf,
  ownView,
  type PostTask,
  PRIORITY,
  playerAt,
  requireRunning,
  requireSeat,
  viewOf,
  voiceOf,
} from "../game/index.js";

// No theme id can have a space.
const DEAD_CHAT = "the dead";
export const SAY_LENGTH = 1500;
export const RELAY_NOTE = "Private chats in this game go by DM: write to yours with `/say`.";

export interface Chat {
  id: string;
  members: Seat[];
}

/** The chats in a view, and that of the dead. */
function chatsIn(view: View): Chat[] {
  const dead = view.seats.filter(({ status, maySpeak }) => status !== "alive" && !maySpeak).map(({ seat }) => seat);
  return dead.length > 0 ? [...view.chats, { id: DEAD_CHAT, members: dead }] : view.chats;
}

export function allChats(table: Table): Chat[] {
  return chatsIn(viewOf(table, { is: "host" }));
}

/**
 * The chats to keep up. With none, that of the dead stands in, so that the threads' channel is there in every game:
 * if it came with the first chat, everybody would see that one had opened.
 */
export function keptChatIds(table: Table): string[] {
  const ids = allChats(table).map(({ id }) => id);
  return ids.length > 0 ? ids : [DEAD_CHAT];
}

/** Who is put back in a thread that they have left. The dead may stay away. */
export function boundToChat(table: Table, chatId: string): string[] {
  return chatId === DEAD_CHAT ? [] : chatUserIds(table, chatId);
}

/** Who belongs in a chat now, leaving out those who have left the server. */
export function chatUserIds(table: Table, chatId: string): string[] {
  const members = allChats(table).find((chat) => chat.id === chatId)?.members ?? [];
  const players = members.map((seat) => playerAt(table.game, seat));
  return players.filter((player) => !player.leftServer && !player.isBot).map((player) => player.userId);
}

export function chatOptions(table: Table, userId: string): Named<string>[] {
  const view = ownView(table, userId);
  return chatsIn(view)
    .filter((chat) => chat.members.includes(view.self.seat))
    .map(({ id }) => ({ value: id, label: chatLabel(table, id), token: id, aliases: [id] }));
}

/** Opens the chats that are new, and has each one whose members changed brought in line. */
export function updateChats(change: Change, before: View | undefined): void {
  const voice = voiceOf(change);
  const [previous, current] = [before ? chatsIn(before) : [], allChats(change)];
  if (!before && current.length === 0 && change.game.chatMode === "threads")
    change.queue({ kind: "chat", chat: DEAD_CHAT });
  for (const id of new Set([...previous, ...current].map((chat) => chat.id))) {
    const [was, is] = [previous, current].map((chats) => chats.find((chat) => chat.id === id)?.members ?? []) as [
      Seat[],
      Seat[],
    ];
    if (was.join() === is.join()) continue;
    if (change.game.chatMode === "threads") change.queue({ kind: "chat", chat: id });
    const newcomers = is.filter((seat) => !was.includes(seat));
    if (newcomers.length === 0) continue;
    const how = change.game.chatMode === "relay" ? " Write to it with `/say`." : "";
    const opening = `This is the private chat **${escapeText(chatLabel(change, id))}**, for ${namesOf(voice, is)}.${how}`;
    const joining = `${namesOf(voice, newcomers)} ${newcomers.length === 1 ? "joins" : "join"} this chat.${how}`;
    postToChat(change, id, was.length === 0 ? opening : joining);
  }
}

/** Writes to a chat's thread, or to each member by DM. */
export function postToChat(change: Change, chatId: string, text: string, exceptId?: string): void {
  if (change.game.chatMode === "threads") change.send({ to: "chat", chat: chatId }, { text }, PRIORITY.result);
  else relayToChat(change, chatId, text, exceptId);
}

function relayToChat(change: Change, chatId: string, text: string, exceptId?: string): void {
  const { game } = change;
  const title = chatId === DEAD_CHAT ? "Chat of the dead" : `${escapeText(chatLabel(change, chatId))} chat`;
  const heading = `-# ${title}, <#${game.channelId}>`;
  for (const userId of chatUserIds(change, chatId).filter((id) => id !== exceptId)) {
    change.tell(userId, { text: `${heading}\n${text}`, controls: [button("Reply", ["say", game.id, chatId])] });
  }
}

/** For a new thread in place of one that was deleted. */
export function reintroduceChat(change: Change, chatId: string): void {
  const members = allChats(change).find((chat) => chat.id === chatId)?.members ?? [];
  if (change.game.chatMode !== "threads" || members.length === 0) return;
  const chat = `**${escapeText(chatLabel(change, chatId))}**, for ${namesOf(voiceOf(change), members)}`;
  postToChat(change, chatId, `This is the private chat ${chat}. Its earlier thread was deleted.`);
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
  if (message.trim() === "") throw new Refused("The message is empty.");
  // One line, so that nobody can start a line in another player's name.
  const words = escapeText(message.trim().replace(/\s+/g, " "));
  // The writer may have left the thread, which Discord does not report.
  if (change.game.chatMode === "threads")
    change.queue({ kind: "chat", chat, recheck: { userIds: [userId] } }, PRIORITY.result);
  postToChat(change, chat, `**${voiceOf(change).name(requireSeat(change.game, userId))}:** ${words}`, userId);
  return `Sent to **${escapeText(chatLabel(change, chat))}**: ${words}`;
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

function chatLabel({ theme }: Table, chatId: string): string {
  return chatId === DEAD_CHAT ? "The dead" : chatName(theme, chatId);
}
