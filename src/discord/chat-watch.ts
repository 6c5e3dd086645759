import {
  type Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayMessageCreateDispatchData,
  type GatewayMessageDeleteBulkDispatchData,
  type GatewayMessageDeleteDispatchData,
  type GatewayMessageUpdateDispatchData,
  MessageType,
} from "discord.js";
import type { Hosting } from "../hosting/basics/index.js";
import { type Change, changeGame, NoSuchGame } from "../hosting/game/index.js";
import { forgetLines, overhear, rewriteLine, shutOutMentioned } from "../hosting/play/index.js";
import { chatOfThread } from "../hosting/upkeep/index.js";

const REMEMBERED = 100_000;

interface WatchOptions {
  botId: string;
  readsText: boolean;
  run(what: string, work: Promise<unknown>): unknown;
}

/**
 * Hands what people write in the games' threads to hosting, which mirrors or keeps it only where the opening post
 * said so, and puts out whoever a mention may have let in. Returns a function that stops it.
 */
export function watchChats(client: Client, hosting: Hosting, { botId, readsText, run }: WatchOptions): () => void {
  // A thread opens with a post by the bot, so until the bot posts in a channel, "no chat here" stays true.
  const chatless = new Set<string>();
  const latest = new Map<string, Promise<unknown>>();

  /** One thread's events are handled in order, so that the mirror reads as the thread does. */
  function inTurn(channelId: string, work: () => Promise<void> | void): void {
    const turn = Promise.resolve(latest.get(channelId)).then(work, work);
    const forget = (): void => void (latest.get(channelId) === turn && latest.delete(channelId));
    latest.set(channelId, turn);
    run("Noting a line of a chat", turn.finally(forget));
  }

  function inChat(channelId: string, work: (change: Change, chat: string) => Promise<void> | void): void {
    if (chatless.has(channelId) && !latest.has(channelId)) return;
    inTurn(channelId, async () => {
      if (chatless.has(channelId)) return;
      const thread = await chatOfThread(hosting, channelId);
      if (thread)
        return changeGame(hosting, thread.gameId, undefined, (change) => work(change, thread.chat)).catch(ignoreExpiry);
      if (chatless.size >= REMEMBERED) chatless.clear();
      chatless.add(channelId);
    });
  }

  const listeners = {
    [Dispatch.MessageCreate](message: GatewayMessageCreateDispatchData): void {
      const { id: messageId, channel_id: channelId, author, type, content: text } = message;
      if (author.id === botId && (chatless.has(channelId) || latest.has(channelId)))
        inTurn(channelId, () => void chatless.delete(channelId));
      guardMentions(message);
      if (!isReadable(message) || (type !== MessageType.Default && type !== MessageType.Reply)) return;
      const name = message.member?.nick ?? author.global_name ?? author.username;
      inChat(channelId, (change, chat) => overhear(change, chat, { userId: author.id, name, messageId, text }));
    },
    [Dispatch.MessageUpdate](message: GatewayMessageUpdateDispatchData): void {
      if (!message.edited_timestamp) return;
      guardMentions(message);
      if (isReadable(message)) inChat(message.channel_id, (change) => rewriteLine(change, message.id, message.content));
    },
    [Dispatch.MessageDelete]({ id, channel_id: channelId }: GatewayMessageDeleteDispatchData): void {
      inChat(channelId, (change) => forgetLines(change, [id]));
    },
    [Dispatch.MessageDeleteBulk]({ ids, channel_id: channelId }: GatewayMessageDeleteBulkDispatchData): void {
      inChat(channelId, (change) => forgetLines(change, ids));
    },
  };

  /** Mentions come without the Message Content intent too, and Discord's note that someone was added carries one. */
  function guardMentions(message: GatewayMessageUpdateDispatchData): void {
    const { guild_id: guildId, channel_id: channelId, author, mentions, mention_roles: roleIds } = message;
    if (guildId === undefined || author.bot) return;
    const mentioned = { userIds: mentions.flatMap(({ id, bot }) => (bot ? [] : id)), anyRole: roleIds.length > 0 };
    if (mentioned.anyRole || mentioned.userIds.length > 0)
      inChat(channelId, (change, chat) => shutOutMentioned(change, chat, author.id, mentioned));
  }

  function isReadable({ guild_id: guildId, author, content }: GatewayMessageUpdateDispatchData): boolean {
    return readsText && guildId !== undefined && !author.bot && content.trim() !== "";
  }

  const events = Object.keys(listeners) as (keyof typeof listeners)[];
  for (const event of events) client.ws.on(event, listeners[event]);
  // A fresh login has missed events, and perhaps a thread's first post.
  client.on(Events.ShardReady, () => chatless.clear());
  return () => {
    for (const event of events) client.ws.off(event, listeners[event]);
  };
}

function ignoreExpiry(error: unknown): void {
  if (!(error instanceof NoSuchGame)) throw error;
}
