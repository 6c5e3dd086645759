import { type ChatView, chatKind, chatRulesOf, mayPost, type Seat, type View } from "../../engine/index.js";
import { listOf } from "../../themes/index.js";
import { chatName } from "../../wording/index.js";
import type { Named } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { labelsOf, ownView, playerAt, viewOf } from "../game/index.js";

// No theme id can have a space.
export const DEAD_CHAT = "the dead";

export interface Chat extends ChatView {
  /** Those of `members` whose names the others may see. */
  named: Seat[];
}

/** The chats in a view, and that of the dead. Here `members` also holds an unnamed one, if the view knows who it is. */
export function chatsIn({ chats, seats }: View): Chat[] {
  const ofTheLiving = chats.map((chat): Chat => {
    const hidden = seats.filter(({ seat, status }) => seat === chat.unnamed?.seat && status === "alive");
    return { ...chat, named: chat.members, members: [...chat.members, ...hidden.map(({ seat }) => seat)] };
  });
  // Whoever can still speak to the living must not hear the dead.
  const dead = seats.filter((it) => it.status !== "alive" && !it.maySpeak && !mayPost(it)).map(({ seat }) => seat);
  return dead.length > 0 ? [...ofTheLiving, { id: DEAD_CHAT, members: dead, named: dead }] : ofTheLiving;
}

export function allChats(table: Table): Chat[] {
  return chatsIn(viewOf(table, { is: "host" }));
}

export function chatCalled(table: Table, chatId: string): Chat | undefined {
  return allChats(table).find(({ id }) => id === chatId);
}

/** A thread lists its members, so a chat with an unnamed one always goes by the relay. */
export function hasThread({ game, theme }: Table, chatId: string): boolean {
  return game.chatMode === "threads" && !chatRulesOf(theme, chatId)?.interrogation;
}

export function isChatClosed(table: Table, chatId: string): boolean {
  return table.game.status === "running" && chatCalled(table, chatId)?.closed === true;
}

/** An undo has taken back the order that opened it. The same id may come again, for other people. */
export function isChatGone(table: Table, chatId: string): boolean {
  return chatKind(chatId) !== chatId && !chatCalled(table, chatId);
}

/**
 * The chats whose threads are kept up. With none, that of the dead stands in, so that the threads' channel is there in
 * every game: if it came with the first chat, everybody would see that one had opened.
 */
export function keptChatIds(table: Table): string[] {
  const ids = allChats(table).flatMap(({ id }) => (hasThread(table, id) ? [id] : []));
  return ids.length > 0 ? ids : [DEAD_CHAT];
}

/** Who is put back in a thread that they have left. The dead may stay away. */
export function boundToChat(table: Table, chatId: string): string[] {
  return chatId === DEAD_CHAT ? [] : chatUserIds(table, chatId);
}

/** Who belongs in a chat now, leaving out those who have left the server. */
export function chatUserIds(table: Table, chatId: string): string[] {
  const players = (chatCalled(table, chatId)?.members ?? []).map((seat) => playerAt(table.game, seat));
  return players.filter((player) => !player.leftServer && !player.isBot).map((player) => player.userId);
}

export function chatOptions(table: Table, userId: string): Named<string>[] {
  const view = ownView(table, userId);
  return optionsAmong(table, chatsIn(view), view.self.seat);
}

/** One member's chats. Those that share a name are told apart by who else is there, or failing that by their ids. */
export function optionsAmong(table: Table, chats: Chat[], seat: Seat): Named<string>[] {
  const own = chats.filter(({ members }) => members.includes(seat));
  const plain = ({ id }: Chat): string => chatLabel(table, id);
  const withCompany = (chat: Chat): string => {
    const labels = labelsOf(table.game);
    const others = chat.named.flatMap((other) => (other === seat ? [] : (labels[other] ?? [])));
    if (chat.unnamed && chat.named.includes(seat)) others.push(unnamedName(table, chat.id));
    return `${plain(chat)} with ${listOf(others) || "nobody else"}`;
  };
  return own.map((chat) => {
    const naming = [plain, withCompany].find((name) => own.every((it) => it === chat || name(it) !== name(chat)));
    const label = naming ? naming(chat) : `${withCompany(chat)} (${chat.id})`;
    return { value: chat.id, label, token: chat.id, aliases: [chat.id, plain(chat)] };
  });
}

export function chatLabel({ theme }: Table, chatId: string): string {
  return chatId === DEAD_CHAT ? "The dead" : chatName(theme, chatId);
}

/** What an unnamed member is called, in plain text. It goes by the theme, never by who they really are. */
export function unnamedName({ theme }: Table, chatId: string): string {
  const [opener, another] = theme.roles.filter(({ abilities }) =>
    abilities.some(({ effects }) => effects.some((it) => it.type === "chat" && it.chat === chatKind(chatId))),
  );
  return opener && !another ? `the ${opener.name.replace(/^the\s+/i, "")}` : "a stranger";
}
