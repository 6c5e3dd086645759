import {
  type APIMessage,
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayMessageCreateDispatchData,
  type GatewayMessageDeleteBulkDispatchData,
  type GatewayMessageDeleteDispatchData,
  MessageType,
  type REST,
  SnowflakeUtil,
} from "discord.js";
import type { Hosting, Shards } from "../hosting/basics/index.js";
import { Refused } from "../hosting/basics/index.js";
import { type Change, changeGame, liveGameIdIn, noteName } from "../hosting/game/index.js";
import { moveBookmark, noteDeletions, notePost, noteUpdate, type SeenPost } from "../hosting/moderation/index.js";
import { personOf } from "./caller.js";
import { CatchUp } from "./catch-up.js";

const REMEMBERED_CHANNELS = 100_000;

interface WatchOptions {
  botId: string;
  rest: REST;
  shards: Shards;
  readsText: boolean;
  /** Hears at once of each post in a server. `noted` settles, and never rejects, when the post has been counted. */
  onPost?(message: GatewayMessageCreateDispatchData, noted: Promise<unknown>): void;
  /** Is part of the transaction that counts a live post. */
  whileNoting?(change: Change, message: GatewayMessageCreateDispatchData): void;
  /** Hears, once, of the players' posts that were made while the bot was away, oldest first. */
  onMissed?(gameId: number, messages: APIMessage[]): Promise<void>;
  run(what: string, work: Promise<unknown>): unknown;
}

/**
 * Hands the posts, edits and deletions in game channels to hosting. It reads the raw events, because discord.js
 * drops those about messages that it has not cached. Returns a function that stops it.
 */
export function watchPosts(client: Client, hosting: Hosting, options: WatchOptions): () => void {
  const { botId, rest, shards, readsText, run } = options;
  // A game opens with a post by the bot, so until the bot posts in a channel, "no game here" stays true.
  const gameless = new Set<string>();
  const latest = new Map<string, Promise<unknown>>();
  const waiting = new Set<string>();
  const catchUp = new CatchUp({
    hosting,
    rest,
    isLive: (messageId) => waiting.has(messageId),
    inGame,
    take: async (change, message) => isPost(message) && notePost(change, { ...seen(message), caughtUp: true }),
    onMissed: options.onMissed,
  });

  /** One channel's events are handled in order, so that an edit finds its post. */
  function inTurn(channelId: string, work: () => Promise<void> | void): Promise<void> {
    const turn = Promise.resolve(latest.get(channelId)).then(work, work);
    const forget = (): void => void (latest.get(channelId) === turn && latest.delete(channelId));
    latest.set(channelId, turn);
    return turn.finally(forget);
  }

  async function inGame(channelId: string, work: (change: Change) => Promise<void> | void): Promise<void> {
    if (gameless.has(channelId) && !latest.has(channelId)) return;
    await inTurn(channelId, async () => {
      if (gameless.has(channelId)) return;
      const gameId = await liveGameIdIn(hosting, channelId, "running");
      if (gameId !== undefined) return changeGame(hosting, gameId, undefined, work).catch(ignoreRefusal);
      if (gameless.size >= REMEMBERED_CHANNELS) gameless.clear();
      gameless.add(channelId);
    });
  }

  function note(channelId: string, work: (change: Change) => Promise<void>): void {
    run("Noting a post", inGame(channelId, work));
  }

  function seen({ id, author, edited_timestamp: edited, content }: APIMessage): SeenPost {
    return {
      messageId: id,
      userId: author.id,
      postedAt: SnowflakeUtil.timestampFrom(id),
      editedAt: edited ? Date.parse(edited) : undefined,
      text: (readsText && content) || undefined,
    };
  }

  function onPost(message: GatewayMessageCreateDispatchData): void {
    const { id, channel_id: channelId } = message;
    waiting.add(id);
    const noting = inGame(channelId, async (change) => {
      // A post shows its author's nickname, which Discord otherwise reports only with a privileged intent.
      if (message.member) noteName(change.game, personOf(message.author, message.member.nick));
      await notePost(change, seen(message));
      options.whileNoting?.(change, message);
      if (!catchUp.mayBeBehind(channelId)) moveBookmark(change, id);
    }).finally(() => waiting.delete(id));
    run("Noting a post", noting);
    options.onPost?.(message, Promise.allSettled([noting]));
  }

  const listeners = {
    // A fresh login has missed events, and perhaps a game's opening post.
    [Dispatch.Ready](_data: unknown, shardId: number): void {
      gameless.clear();
      run("Catching up on posts", catchUp.afterLogin({ ...shards, ids: [shardId] }));
    },
    [Dispatch.MessageCreate](message: GatewayMessageCreateDispatchData): void {
      if (!message.guild_id) return;
      const { author, channel_id: channelId } = message;
      if (author.id === botId)
        run(
          "Noting a post",
          inTurn(channelId, () => void gameless.delete(channelId)),
        );
      else if (isPost(message)) onPost(message);
      const retry = catchUp.retry(channelId);
      if (retry) run("Catching up on posts", retry);
    },
    [Dispatch.MessageUpdate](message: GatewayMessageCreateDispatchData): void {
      if (message.guild_id && message.edited_timestamp && isPost(message))
        note(message.channel_id, (change) => noteUpdate(change, seen(message)));
    },
    [Dispatch.MessageDelete]({ id, channel_id: channelId, guild_id }: GatewayMessageDeleteDispatchData): void {
      if (guild_id) note(channelId, (change) => noteDeletions(change, [id]));
    },
    [Dispatch.MessageDeleteBulk]({ ids, channel_id: channelId }: GatewayMessageDeleteBulkDispatchData): void {
      note(channelId, (change) => noteDeletions(change, ids));
    },
  };
  const events = Object.keys(listeners) as (keyof typeof listeners)[];
  for (const event of events) client.ws.on(event, listeners[event]);
  return () => {
    catchUp.stop();
    for (const event of events) client.ws.off(event, listeners[event]);
  };
}

function isPost({ author, webhook_id: webhookId, type }: APIMessage): boolean {
  return !author.bot && !webhookId && (type === MessageType.Default || type === MessageType.Reply);
}

function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
}
