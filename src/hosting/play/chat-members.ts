import { type ChatView, chatKind, chatRulesOf, mayPost, type Seat, type View } from "../../engine/index.js";
import { listOf } from "../../themes/index.js";
import { chatName } from "../../wording/index.js";
import type { Named } from "../basics/index.js";
import type { Game, Table } from "../game/index.js";
import {
  BLIND_CHAT,
  chatOfSpectator,
  hasHadSpoilers,
  hostsInChats,
  labelsOf,
  ownView,
  playerAt,
  SPOILERS_CHAT,
  seatOf,
  spectatorOf,
  viewOf,
  writtenIn,
} from "../game/index.js";

// No theme id can have a space.
export const DEAD_CHAT = "the dead";

const OWN_LABELS = new Map([
  [DEAD_CHAT, "The dead"],
  [BLIND_CHAT, "Blind onlookers"],
  [SPOILERS_CHAT, "Spoiled onlookers"],
]);

export interface Chat extends ChatView {
  /** Those of `members` whose names the others may see. */
  named: Seat[];
  /** Only an onlookers' chat has these, and it has no `members`. */
  spectatorIds?: string[];
}

/** The chats in a view, and that of the dead. Here `members` also holds an unnamed one, if the view knows who it is. */
export function chatsIn(game: Game, { chats, seats }: View): Chat[] {
  const ofTheLiving = chats.map((chat): Chat => {
    const hidden = seats.filter(({ seat, status }) => seat === chat.unnamed?.seat && status === "alive");
    return { ...chat, named: chat.members, members: [...chat.members, ...hidden.map(({ seat }) => seat)] };
  });
  // Whoever can still speak to the living must not hear the dead, and the dead must not hear whoever has had spoilers.
  const dead = seats.filter((it) => it.status !== "alive" && !it.maySpeak && !mayPost(it));
  const members = dead.flatMap(({ seat }) => (hasHadSpoilers(game, playerAt(game, seat).userId) ? [] : seat));
  return dead.length > 0 ? [...ofTheLiving, { id: DEAD_CHAT, members, named: members }] : ofTheLiving;
}

export function allChats(table: Table): Chat[] {
  return [...chatsIn(table.game, viewOf(table, { is: "host" })), ...onlookersChats(table.game)];
}

function onlookersChats({ spectators }: Game): Chat[] {
  return [BLIND_CHAT, SPOILERS_CHAT].flatMap((id) => {
    const spectatorIds = spectators.filter((it) => chatOfSpectator(it) === id).map(({ userId }) => userId);
    return spectatorIds.length > 0 ? { id, members: [], named: [], spectatorIds } : [];
  });
}

export function isOnlookersChat(chatId: string): boolean {
  return chatId === BLIND_CHAT || chatId === SPOILERS_CHAT;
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

/** Who is put back in a thread that they have left. The dead, hosts and spectators may stay away. */
export function boundToChat(table: Table, chatId: string): string[] {
  const chat = chatCalled(table, chatId);
  return chat && chatId !== DEAD_CHAT ? playerIdsIn(table.game, chat) : [];
}

/** Who belongs in a chat now, hosts included, leaving out the players who have left the server. */
export function chatUserIds(table: Table, chatId: string): string[] {
  const chat = chatCalled(table, chatId);
  return chat ? [...playerIdsIn(table.game, chat), ...(chat.spectatorIds ?? []), ...hostsInChats(table.game)] : [];
}

function playerIdsIn(game: Game, { members }: Chat): string[] {
  const players = members.map((seat) => playerAt(game, seat));
  return players.filter((player) => !player.leftServer && !player.isBot).map((player) => player.userId);
}

/** The chats that a player, a spectator or a host can write to. */
export function chatOptions(table: Table, userId: string): Named<string>[] {
  const { game } = table;
  if (hostsInChats(game).includes(userId)) {
    const peopled = allChats(table).filter(({ members, spectatorIds }) => members.length > 0 || spectatorIds);
    return optionsAmong(table, peopled, undefined);
  }
  if (spectatorOf(game, userId)) {
    const own = onlookersChats(game).filter(({ spectatorIds }) => spectatorIds?.includes(userId));
    return optionsAmong(table, own, undefined);
  }
  if (seatOf(game, userId) === undefined) return [];
  const view = ownView(table, userId);
  return optionsAmong(table, chatsIn(game, view), view.self.seat);
}

/** What a chat is called for those who know of every chat. */
export function hostsLabel(table: Table, chats: Chat[], chatId: string): string {
  return optionsAmong(table, chats, undefined).find(({ value }) => value === chatId)?.label ?? chatLabel(table, chatId);
}

/**
 * One member's chats, or with no seat all of these. Those that share a name are told apart by who else is there, or
 * failing that by their ids.
 */
export function optionsAmong(table: Table, chats: Chat[], seat: Seat | undefined): Named<string>[] {
  const own = chats.filter(({ members }) => seat === undefined || members.includes(seat));
  const plain = ({ id }: Chat): string => chatLabel(table, id);
  const withCompany = (chat: Chat): string => {
    const labels = labelsOf(table.game);
    const others = chat.named.flatMap((other) => (other === seat ? [] : (labels[other] ?? [])));
    if (chat.unnamed && (seat === undefined || chat.named.includes(seat))) others.push(unnamedName(table, chat.id));
    return `${plain(chat)} with ${listOf(others) || "nobody else"}`;
  };
  return own.map((chat) => {
    const naming = [plain, withCompany].find((name) => own.every((it) => it === chat || name(it) !== name(chat)));
    const label = naming ? naming(chat) : `${withCompany(chat)} (${chat.id})`;
    return { value: chat.id, label, token: chat.id, aliases: [chat.id, plain(chat)] };
  });
}

export function chatLabel(table: Table, chatId: string): string {
  return OWN_LABELS.get(chatId) ?? chatName(table.theme, chatId, writtenIn(table));
}

/** What an unnamed member is called, in plain text. It goes by the theme, never by who they really are. */
export function unnamedName({ theme }: Table, chatId: string): string {
  const [opener, another] = theme.roles.filter(({ abilities }) =>
    abilities.some(({ effects }) => effects.some((it) => it.type === "chat" && it.chat === chatKind(chatId))),
  );
  return opener && !another ? `the ${opener.name.replace(/^the\s+/i, "")}` : "a stranger";
}
