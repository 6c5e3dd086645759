import { capitalized, escapeText } from "../../wording/index.js";
import { pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import { hostsInChats, labelsOf, PRIORITY, requireRunning, seatOf, spectatorOf } from "../game/index.js";
import { type Chat, chatCalled, chatOptions, hasThread, unnamedName } from "./chat-members.js";
import { mirror, postToChat } from "./chats.js";
import { type ChatLine, keepLine } from "./kept-chats.js";
import { oneLine } from "./typed-order.js";

export const SAY_LENGTH = 1500;

/** A reply goes to the chat that it answers, or nowhere: its writer may since have moved to another. */
export function requireChat(table: Table, userId: string, chatId: string): string {
  if (chatOptions(table, userId).some(({ value }) => value === chatId)) return chatId;
  throw new Refused("You are no longer in that chat.");
}

export async function say(change: Change, userId: string, message: string, typedChat?: string): Promise<string> {
  const { game } = change;
  requireRunning(game);
  const { chat, label } = chatMeant(change, userId, typedChat);
  const isHost = hostsInChats(game).includes(userId);
  if (chat.closed && !isHost)
    throw new Refused("That chat is closed by day, so your message was not sent. Send it again at night.");
  const line = lineBy(change, userId, change.caller?.name ?? "", oneLine(message));
  if (line.text === "") throw new Refused("The message is empty.");
  // The writer may have left the thread, which Discord does not report.
  if (hasThread(change, chat.id))
    change.queue({ kind: "chat", chat: chat.id, recheck: { userIds: [userId] } }, PRIORITY.result);
  const isUnnamed = line.seat !== undefined && chat.unnamed?.seat === line.seat;
  const alias = isUnnamed ? unnamedName(change, chat.id) : undefined;
  const text = signed(alias ? capitalized(alias) : line.name, line.text, isHost);
  postToChat(change, chat.id, { text, writtenBy: userId }, userId);
  if (!chat.spectatorIds) await keepLine(change, chat.id, line);
  const as = isHost ? "a host" : alias;
  return `Sent to **${escapeText(label)}**${as ? `, as ${escapeText(as)}` : ""}: ${escapeText(line.text)}`;
}

/** A message that someone typed into a chat's thread, which the bot can read only with the Message Content intent. */
export async function overhear(change: Change, chatId: string, typed: Required<Omit<ChatLine, "seat">>): Promise<void> {
  const { game } = change;
  const { userId, name, messageId, text } = typed;
  const chat = game.status === "running" ? chatCalled(change, chatId) : undefined;
  const isHost = hostsInChats(game).includes(userId);
  // An Administrator can write in any thread, and is no part of the game.
  if (!chat || chat.spectatorIds || !(isHost || seatOf(game, userId) !== undefined)) return;
  const line = { ...lineBy(change, userId, name, text), messageId };
  mirror(change, chatId, { text: signed(line.name, oneLine(text), isHost), writtenBy: userId });
  await keepLine(change, chatId, line);
}

function chatMeant(table: Table, userId: string, typed: string | undefined): { chat: Chat; label: string } {
  const options = chatOptions(table, userId);
  const [first] = options;
  if (!first) throw new Refused("You are in no private chat.");
  if (typed === undefined && options.length > 1) {
    throw new Refused(
      `Which chat? Add \`chat:\` and one of ${options.map(({ label }) => escapeText(label)).join(", ")}.`,
    );
  }
  const id = typed === undefined ? first.value : pick(options, typed, "chat of yours");
  const chat = chatCalled(table, id);
  if (!chat) throw new Error(`Game ${table.game.id} offers a chat that it does not have.`);
  return { chat, label: options.find(({ value }) => value === id)?.label ?? "" };
}

function lineBy({ game }: Table, userId: string, ownName: string, text: string): ChatLine {
  const seat = seatOf(game, userId);
  const name = labelsOf(game)[seat ?? -1] ?? spectatorOf(game, userId)?.name ?? ownName;
  return { userId, name, seat, text };
}

/** A host's mark stands before the bold name, where no nickname can put it. */
function signed(name: string, text: string, isHost: boolean): string {
  return `${isHost ? "📣 Host " : ""}**${escapeText(name)}:** ${escapeText(text)}`;
}
