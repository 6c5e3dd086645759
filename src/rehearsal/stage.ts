import { createHash } from "node:crypto";
import { type Logger, pino } from "pino";
import { type Bot, type BotOptions, startBot } from "../discord/bot.js";
import type { Hosting } from "../hosting/basics/index.js";
import { GRACE, gameFromRow, wakeTime } from "../hosting/game/index.js";
import { type StandIn, startStandIn } from "../stand-in/index.js";
import { type Database, type DatabaseLocation, type Db, openDatabase, ThemeShelf } from "../store/index.js";

/** A fixed start, so that a seed always gives the same game. */
const OPENING_TIME = Date.UTC(2027, 0, 4, 19);

export interface StageOptions {
  seed?: string;
  openApiPath?: string;
  /** A throwaway server to use in place of a database in memory. */
  databaseUrl?: string;
  log?: Logger;
  /** Whether the bot asks for the Message Content intent. */
  messageContent?: boolean;
}

/** The real bot, logged in to the stand-in, on a throwaway database and a clock that moves only when told to. */
export class Stage {
  private bot?: Bot;
  private secrets = 0;

  private constructor(
    readonly discord: StandIn,
    public database: Database,
    private readonly clock: { now: number },
    readonly options: StageOptions,
  ) {}

  static async open(options: StageOptions = {}): Promise<Stage> {
    const clock = { now: OPENING_TIME };
    const discord = await startStandIn({
      now: () => clock.now,
      openApiPath: options.openApiPath,
      messageContentIntent: true,
    });
    const stage = new Stage(discord, await openDatabase({ url: options.databaseUrl }), clock, options);
    await stage.startBot();
    return stage;
  }

  get db(): Db {
    return this.database.db;
  }

  get now(): number {
    return this.clock.now;
  }

  /** For reading and arranging games from outside the bot. */
  hosting(): Hosting {
    return {
      db: this.db,
      themes: new ThemeShelf(this.db),
      log: this.options.log ?? pino({ level: "error" }, process.stderr),
      now: (): number => this.clock.now,
      newSecret: (): string =>
        createHash("sha256")
          .update(`${this.options.seed ?? "1"} ${this.secrets++}`)
          .digest("hex"),
      onOutbox(): void {},
    };
  }

  async startBot(more: Partial<Pick<BotOptions, "leaseMs" | "ackPatienceMs" | "rest">> = {}): Promise<void> {
    const hosting = this.hosting();
    await hosting.themes.seed();
    const rest = { api: this.discord.apiUrl, globalRequestsPerSecond: Number.POSITIVE_INFINITY, ...more.rest };
    const { messageContent } = this.options;
    this.bot = await startBot({
      token: this.discord.token,
      rest,
      hosting,
      messageContent,
      manualTicks: true,
      leaseMs: more.leaseMs,
      ackPatienceMs: more.ackPatienceMs,
    });
    await this.settle();
  }

  async stopBot(): Promise<void> {
    await this.bot?.stop();
    this.bot = undefined;
  }

  /** Stops the bot and gives it another database, while Discord and the clock stay as they are. */
  async reopenDatabase(location: DatabaseLocation): Promise<void> {
    await this.stopBot();
    await this.database.close();
    this.database = await openDatabase(location);
  }

  async restart(): Promise<void> {
    await this.stopBot();
    await this.startBot();
  }

  async settle(): Promise<void> {
    await this.discord.eventsDelivered();
    await this.bot?.settle();
  }

  /** One round of the sweep, without waiting for what it queues. */
  async tick(): Promise<void> {
    await this.bot?.tick();
  }

  /** What /health would say is wrong. */
  async problem(): Promise<string | undefined> {
    return this.bot?.problem();
  }

  /** Moves the clock at a stroke. A running bot counts as having been there all along; a stopped one does not. */
  async setClock(to: number, presentShards: number[] = this.bot ? [0] : []): Promise<void> {
    this.clock.now = to;
    await this.db.heartbeat.updateMany({ where: { shard: { in: presentShards } }, data: { at: new Date(to) } });
  }

  /** Does something a second after the last thing, and waits for all that follows from it. */
  async act<T>(action: () => T | Promise<T>): Promise<T> {
    await this.setClock(this.now + 1000);
    const result = await action();
    await this.settle();
    return result;
  }

  /** Lets time pass, stopping at each reminder, deadline and retry on the way. */
  async wait(milliseconds: number, atEachStop?: () => void): Promise<void> {
    const end = this.now + milliseconds;
    do {
      await this.setClock(Math.min(end, await this.nextMoment()));
      await this.tick();
      await this.settle();
      atEachStop?.();
    } while (this.now < end);
  }

  async passDeadline(gameId: number, atEachStop?: () => void): Promise<void> {
    const { timing } = gameFromRow(await this.db.game.findUniqueOrThrow({ where: { id: gameId } }));
    await this.wait(Math.max(0, (timing?.deadline ?? 0) + GRACE - this.now), atEachStop);
  }

  async close(): Promise<void> {
    await this.stopBot();
    await this.discord.close();
    await this.database.close();
  }

  private async nextMoment(): Promise<number> {
    if (!this.bot) return Number.POSITIVE_INFINITY;
    const games = (await this.db.game.findMany({ where: { wakeAt: { not: null } } })).map(gameFromRow);
    // Hourly audits would only slow a rehearsal down; they run at the other stops.
    const moments = games.map((game) => {
      const at = wakeTime({ ...game, timing: game.timing && { ...game.timing, auditAt: Number.POSITIVE_INFINITY } });
      // A practice game's bots are due as soon as the person has moved, and the real sweep would come at once.
      return game.practice && at !== undefined ? Math.max(at, this.now + 1000) : at;
    });
    const retry = await this.db.outbox.findFirst({
      where: { status: "pending", dueAt: { gt: new Date(this.now) } },
      orderBy: { dueAt: "asc" },
    });
    return Math.min(
      ...[...moments, retry?.dueAt.getTime()].flatMap((at) => (at !== undefined && at > this.now ? at : [])),
    );
  }
}
