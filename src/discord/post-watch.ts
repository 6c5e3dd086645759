import {
  type APIMessage,
  type Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayMessageDeleteBulkDispatchData,
  type GatewayMessageDeleteDispatchData,
  MessageType,
  SnowflakeUtil,
} from "discord.js";
import type { Hosting } from "../hosting/basics/index.js";
import { Refused } from "../hosting/basics/index.js";
import { type Change, changeGame, liveGameIdIn } from "../hosting/game/index.js";
import { noteDeletions, notePost, noteUpdate, type SeenPost } from "../hosting/moderation/index.js";

const REMEMBERED_CHANNELS = 100_000;

interface WatchOptions {
  botId: string;
  readsText: boolean;
  run(what: string, work: Promise<unknown>): unknown;
}

/**
 * Hands the posts, edits and deletions in game channels to hosting. It reads the raw events, because discord.js
 * drops those about messages that it has not cached. Returns a function that stops it.
 */
export function watchPosts(client: Client, hosting: Hosting, { botId, readsText, run }: WatchOptions): () => void {
  // A game opens with a post by the bot, so until the bot posts in a channel, "no game here" stays true.
  const gameless = new Set<string>();
  const latest = new Map<string, Promise<unknown>>();

  /** One channel's events are handled in order, so that an edit finds its post. */
  function inTurn(channelId: string, work: () => Promise<void> | void): void {
    const turn = Promise.resolve(latest.get(channelId)).then(work, work);
    const forget = (): void => void (latest.get(channelId) === turn && latest.delete(channelId));
    latest.set(channelId, turn);
    run("Noting a post", turn.finally(forget));
  }

  function inGame(channelId: string, work: (change: Change) => Promise<void>): void {
    if (gameless.has(channelId) && !latest.has(channelId)) return;
    inTurn(channelId, async () => {
      if (gameless.has(channelId)) return;
      const gameId = await liveGameIdIn(hosting, channelId, "running");
      if (gameId !== undefined) return changeGame(hosting, gameId, undefined, work).catch(ignoreRefusal);
      if (gameless.size >= REMEMBERED_CHANNELS) gameless.clear();
      gameless.add(channelId);
    });
  }

  function onMessage(message: APIMessage, note: (change: Change, post: SeenPost) => Promise<void>): void {
    const { id, channel_id: channelId, author, type, edited_timestamp: edited, content } = message;
    if (author.bot || message.webhook_id || (type !== MessageType.Default && type !== MessageType.Reply)) return;
    inGame(channelId, (change) =>
      note(change, {
        messageId: id,
        userId: author.id,
        postedAt: SnowflakeUtil.timestampFrom(id),
        editedAt: edited ? Date.parse(edited) : undefined,
        text: (readsText && content) || undefined,
      }),
    );
  }

  const listeners = {
    [Dispatch.MessageCreate](message: APIMessage): void {
      if (message.author.id === botId) inTurn(message.channel_id, () => void gameless.delete(message.channel_id));
      else onMessage(message, notePost);
    },
    [Dispatch.MessageUpdate](message: APIMessage): void {
      if (message.edited_timestamp) onMessage(message, noteUpdate);
    },
    [Dispatch.MessageDelete]({ id, channel_id: channelId }: GatewayMessageDeleteDispatchData): void {
      inGame(channelId, (change) => noteDeletions(change, [id]));
    },
    [Dispatch.MessageDeleteBulk]({ ids, channel_id: channelId }: GatewayMessageDeleteBulkDispatchData): void {
      inGame(channelId, (change) => noteDeletions(change, ids));
    },
  };
  const events = Object.keys(listeners) as (keyof typeof listeners)[];
  for (const event of events) client.ws.on(event, listeners[event]);
  // A fresh login has missed events, and perhaps a game's opening post.
  client.on(Events.ShardReady, () => gameless.clear());
  return () => {
    for (const event of events) client.ws.off(event, listeners[event]);
  };
}

function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
}
