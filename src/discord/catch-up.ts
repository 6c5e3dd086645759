import { type APIMessage, DiscordAPIError, type REST, Routes, SnowflakeUtil } from "discord.js";
import { type Hosting, MINUTE, type Shards } from "../hosting/basics/index.js";
import type { Change } from "../hosting/game/index.js";
import { type Bookmark, bookmarksOn, moveBookmark } from "../hosting/moderation/index.js";

/** The most that Discord gives in one request. */
const PAGE_LENGTH = 100;
const MOST_PAGES = 100;
/** Posts that one transaction takes, so that no vote waits long for the game's row. */
const POSTS_AT_ONCE = 20;
/** A post this long after a login has come over the gateway, even if the clock is a little out. */
const CLOCK_MARGIN = 5000;

interface Reader {
  hosting: Hosting;
  rest: REST;
  /** Whether the gateway has brought this message, and it waits for its turn. */
  isLive(messageId: string): boolean;
  /** Changes the channel's running game, in turn with the channel's live events. */
  inGame(channelId: string, work: (change: Change) => Promise<void> | void): Promise<void>;
  /** Returns whether it is a player's post that had not been seen. */
  take(change: Change, message: APIMessage): Promise<boolean>;
  onMissed?(gameId: number, messages: APIMessage[]): Promise<void>;
}

interface Arrears {
  gameId: number;
  after: string;
  until: number;
  /** Set while a reading that failed waits for another try. */
  retryAt?: number;
}

/** Reads the posts that the gateway did not bring, since it replays nothing after a fresh login. */
export class CatchUp {
  private readonly arrears = new Map<string, Arrears>();
  private listing = 0;
  private stopped = false;

  constructor(private readonly reader: Reader) {}

  /** While it may be, a live post must not move the bookmark past those that were missed. */
  mayBeBehind(channelId: string): boolean {
    return this.listing > 0 || this.arrears.has(channelId);
  }

  /** One channel after another, which leaves the budget of requests to the games. */
  async afterLogin(shards: Shards): Promise<void> {
    const { hosting } = this.reader;
    const until = hosting.now() + CLOCK_MARGIN;
    this.listing += 1;
    // If this fails, no bookmark moves, and the next start reads all that was missed.
    const bookmarks = await bookmarksOn(hosting, shards);
    const owed = bookmarks.map((it) => [it.channelId, { gameId: it.gameId, after: startOf(it), until }] as const);
    for (const [channelId, arrears] of owed) this.arrears.set(channelId, arrears);
    this.listing -= 1;
    for (const [channelId, arrears] of owed) await this.tryToRead(channelId, arrears);
  }

  /** Any message in a channel is a sign that it can be reached again. */
  retry(channelId: string): Promise<void> | undefined {
    const arrears = this.arrears.get(channelId);
    if (arrears?.retryAt === undefined || arrears.retryAt > this.reader.hosting.now()) return undefined;
    return this.tryToRead(channelId, arrears);
  }

  stop(): void {
    this.stopped = true;
  }

  private async tryToRead(channelId: string, arrears: Arrears): Promise<void> {
    const { hosting, onMissed } = this.reader;
    const found: APIMessage[] = [];
    arrears.retryAt = undefined;
    try {
      await this.read(channelId, arrears, found);
      if (this.isOwed(channelId, arrears)) this.arrears.delete(channelId);
    } catch (error) {
      arrears.retryAt = hosting.now() + MINUTE;
      // Delivery tells the hosts of a channel that is gone or closed to the bot.
      const level = error instanceof DiscordAPIError ? "debug" : "warn";
      hosting.log[level]({ err: error, channel: channelId }, "Could not catch up on a channel's posts");
    }
    if (found.length === 0) return;
    await onMissed?.(arrears.gameId, found).catch((error: unknown) => {
      hosting.log.error({ err: error, game: arrears.gameId }, "Could not answer the posts that were missed");
    });
  }

  private async read(channelId: string, arrears: Arrears, found: APIMessage[]): Promise<void> {
    const { rest, isLive, inGame, take } = this.reader;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      if (!this.isOwed(channelId, arrears)) return;
      const query = new URLSearchParams({ after: arrears.after, limit: String(PAGE_LENGTH) });
      // These are the messages that follow `after`, but the newest comes first.
      const page = ((await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[]).toReversed();
      const missed = page.filter(({ id }) => SnowflakeUtil.timestampFrom(id) <= arrears.until);
      const posts = missed.filter(({ author }) => !author.bot);
      for (let from = 0; from < posts.length && !this.stopped; from += POSTS_AT_ONCE) {
        const taken: APIMessage[] = [];
        await inGame(channelId, async (change) => {
          for (const message of posts.slice(from, from + POSTS_AT_ONCE).filter(({ id }) => !isLive(id))) {
            if (await take(change, message)) taken.push(message);
            moveBookmark(change, message.id);
          }
        });
        found.push(...taken);
      }
      arrears.after = missed.at(-1)?.id ?? arrears.after;
      if (missed.length < PAGE_LENGTH) return;
    }
    await inGame(channelId, (change) => {
      moveBookmark(change, firstIdAt(arrears.until - CLOCK_MARGIN));
      change.tellHosts(
        `I read the first ${(MOST_PAGES * PAGE_LENGTH).toLocaleString("en")} messages from the time that I was away. Any later ones from that time are missing from \`/iso\` and the post counts.`,
      );
    });
  }

  /** A later login takes over the reading. */
  private isOwed(channelId: string, arrears: Arrears): boolean {
    return !this.stopped && this.arrears.get(channelId) === arrears;
  }
}

function startOf({ messageId, phaseStartedAt }: Bookmark): string {
  return messageId ?? firstIdAt(phaseStartedAt);
}

function firstIdAt(timestamp: number): string {
  return String(
    SnowflakeUtil.generate({ timestamp: Math.floor(timestamp), increment: 0n, workerId: 0n, processId: 0n }),
  );
}
