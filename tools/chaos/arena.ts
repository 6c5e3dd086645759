import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { pino } from "pino";
import type { Hosting } from "../../src/hosting/basics/index.js";
import { type StandIn, startStandIn } from "../../src/stand-in/index.js";
import { type Database, type Db, openDatabase, ThemeShelf } from "../../src/store/index.js";
import type { PostgresServer } from "../postgres-server.js";
import { SharedClock } from "./clock.js";
import { EVIDENCE_SQL, type Sighting, watchMessages } from "./evidence.js";
import { Findings } from "./findings.js";
import { BotProcess, SHARD_COUNT } from "./fleet.js";

const READ_ATTEMPTS = 100;

/** Two bot processes, the stand-in, a new database on a real server, and the clock that they share. */
export class Arena {
  readonly findings = new Findings();
  readonly bots: BotProcess[];
  readonly seen: (placeId: string) => Sighting[];
  readonly hosting: Hosting;
  private readonly logFile: number;
  private readonly steadying = new Set<Promise<unknown>>();
  private jumping: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly postgres: PostgresServer,
    readonly databaseUrl: string,
    private readonly database: Database,
    readonly discord: StandIn,
    readonly clock: SharedClock,
    { seed, folder }: { seed: string; folder: string },
  ) {
    const { db } = database;
    const log = pino({ level: "silent" });
    this.hosting = {
      db,
      themes: new ThemeShelf(db),
      log,
      now: () => clock.now(),
      newSecret: () => seed,
      onOutbox() {},
    };
    this.seen = watchMessages(discord);
    this.logFile = openSync(join(folder, "bots.log"), "w");
    const common = { seed, databaseUrl, api: discord.apiUrl, token: discord.token, clockFile: clock.file };
    this.bots = Array.from(
      { length: SHARD_COUNT },
      (_, shard) => new BotProcess(shard, common, this.logFile, (what) => this.findings.add("running", what)),
    );
  }

  /** `folder` takes the bots' log and the list of their requests. */
  static async open(postgres: PostgresServer, seed: string, folder: string): Promise<Arena> {
    mkdirSync(folder, { recursive: true });
    const name = `chaos_${crypto.randomUUID().replaceAll("-", "")}`;
    await runSql(postgres.url, `CREATE DATABASE ${name}`);
    const url = Object.assign(new URL(postgres.url), { pathname: `/${name}` }).href;
    const database = await openDatabase({ url });
    await runSql(url, EVIDENCE_SQL);
    const clock = new SharedClock(join(folder, `clock-${name}`));
    const discord = await startStandIn({
      now: () => clock.now(),
      shards: SHARD_COUNT,
      deferredAnswerMs: 8000,
      openApiPath: process.env.DISCORD_OPENAPI || undefined,
    });
    const arena = new Arena(postgres, url, database, discord, clock, { seed, folder });
    await arena.hosting.themes.seed();
    await Promise.all(arena.bots.map((bot) => bot.start()));
    return arena;
  }

  /** Waits out a restart of the database. */
  async read<T>(query: (db: Db) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await query(this.database.db);
      } catch (error) {
        if (attempt === READ_ATTEMPTS) throw error;
        await sleep(200);
      }
    }
  }

  /** Keeps the clock from jumping during `work`: a request that is seconds late must not become hours late. */
  async steadily<T>(work: Promise<T>): Promise<T> {
    this.steadying.add(work);
    return work.finally(() => this.steadying.delete(work));
  }

  /** Skips ahead. The skipped time is an outage for `absentShard`, and for no other. */
  jumpTo(time: number, absentShard = -1): Promise<void> {
    const jump = async (): Promise<void> => {
      while (this.steadying.size > 0) await Promise.allSettled(this.steadying);
      const skipped = time - this.clock.now();
      if (skipped <= 0) return;
      // First, so that no bot sees the new time with an old heartbeat. The condition makes a second try harmless.
      const old = new Date(this.clock.now());
      await this.read(
        (db) => db.$executeRaw`
          UPDATE "Heartbeat" SET at = at + make_interval(secs => ${skipped / 1000})
          WHERE shard <> ${absentShard} AND at <= ${old}::timestamptz + make_interval(secs => ${skipped / 2000})`,
      );
      this.clock.advance(skipped);
    };
    const done = this.jumping.then(jump);
    this.jumping = done;
    return done;
  }

  async close(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.kill()));
    await this.discord.close();
    await this.database.close();
    closeSync(this.logFile);
    rmSync(this.clock.file);
    const lines = this.discord.requests.map((request) => JSON.stringify(request));
    writeFileSync(join(dirname(this.clock.file), "requests.log"), lines.join("\n"));
  }
}

export async function runSql(url: string, sql: string): Promise<void> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Returns whether `test` came to hold in time. */
export async function eventually(test: () => boolean | Promise<boolean>, patienceMs: number): Promise<boolean> {
  const giveUpAt = performance.now() + patienceMs;
  while (!(await test())) {
    if (performance.now() > giveUpAt) return false;
    await sleep(100);
  }
  return true;
}
