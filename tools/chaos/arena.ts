import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import type { Hosting } from "../../src/hosting/basics/index.js";
import { type StandIn, startStandIn } from "../../src/stand-in/index.js";
import { type Database, type Db, openDatabase, ThemeShelf } from "../../src/store/index.js";
import { type PostgresServer, startPostgres } from "../postgres-server.js";
import { borrowConnection } from "./borrowed-connection.js";
import { BotProcess } from "./bot-process.js";
import { real, type Timeline, timelineFrom, timeOn } from "./clock.js";
import { DatabaseProxy } from "./database-proxy.js";
import { EVIDENCE_SQL, type Sighting, watchMessages } from "./evidence.js";
import { FAULT_SQL, SERVER_SQL } from "./fault-triggers.js";
import { Findings } from "./findings.js";

const READ_PATIENCE_MS = 120_000;
const opened: Arena[] = [];

export type DatabaseKind = "server" | "embedded";

export interface Plan {
  database: DatabaseKind;
  /** One for each shard. */
  processes: number;
  /** Takes the bots' log, the list of their requests and the data folder. */
  folder: string;
  isSabotaged?: boolean;
}

interface Server {
  postgres: PostgresServer;
  proxy: DatabaseProxy;
  /** Through the proxy. */
  botsUrl: string;
  /** The run's own connections, which no proxy cuts. */
  direct: Database;
}

/** The bot's processes with a database and a stand-in of their own, and the true time. */
export class Arena {
  readonly findings = new Findings();
  readonly bots: BotProcess[];
  readonly seen: (placeId: string) => Sighting[];
  readonly hosting: Hosting;
  /** Where embedded Postgres keeps its socket, which a kill leaves behind. */
  private readonly scratch = mkdtempSync(join(tmpdir(), "nightfall-chaos-"));
  private closing?: Promise<void>;

  private constructor(
    readonly plan: Plan,
    readonly discord: StandIn,
    private readonly timeline: Timeline,
    readonly server?: Server,
  ) {
    const { folder, processes, isSabotaged = false } = plan;
    this.seen = watchMessages(discord);
    const settings = {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      SHARD_COUNT: String(processes),
      TMPDIR: this.scratch,
      ...(server && { DATABASE_URL: server.botsUrl }),
    };
    const install = (shard: number): BotProcess =>
      new BotProcess(shard, {
        settings: { ...settings, SHARD_IDS: String(shard) },
        folder,
        machine: { timeline, clockError: 0, diskIsFull: false, stopsInResolution: false, isSabotaged },
        onLine: (line) => this.note(line),
        report: (check, what) => this.findings.add(check, what),
      });
    const first = install(0);
    this.bots = [first, ...Array.from({ length: processes - 1 }, (_, at) => install(at + 1))];
    const db = server?.direct.db ?? borrowConnection(first);
    const log = pino({ level: "silent" });
    this.hosting = { db, themes: new ThemeShelf(db), log, now: () => this.now(), newSecret: () => "", onOutbox() {} };
  }

  static async open(plan: Plan): Promise<Arena> {
    rmSync(plan.folder, { recursive: true, force: true });
    mkdirSync(plan.folder, { recursive: true });
    const timeline = timelineFrom(Date.now());
    const discord = await startStandIn({
      now: () => Math.floor(timeOn(timeline)),
      shards: plan.processes,
      deferredAnswerMs: 8000,
      openApiPath: process.env.DISCORD_OPENAPI || undefined,
    });
    const arena = new Arena(plan, discord, timeline, plan.database === "server" ? await startServer() : undefined);
    opened.push(arena);
    if (!(await arena.comesUp())) throw new Error(`The bot does not start. Its log is in ${plan.folder}.`);
    await arena.runSql(EVIDENCE_SQL + FAULT_SQL + (arena.server ? SERVER_SQL : ""));
    return arena;
  }

  async comesUp(): Promise<boolean> {
    return (await Promise.all(this.bots.map((bot) => bot.comesUp()))).every(Boolean);
  }

  now(): number {
    return Math.floor(timeOn(this.timeline));
  }

  async sleepUntil(time: number): Promise<void> {
    await sleep(Math.max(0, real(time - this.now())));
  }

  /** Every clock jumps ahead. To the bots that is an outage, as if they had been frozen for so long. */
  skipTo(time: number): void {
    if (time <= this.now()) return;
    this.note(`The run skips ${Math.round((time - this.now()) / 1000)} s`);
    Object.assign(this.timeline, timelineFrom(time));
    for (const bot of this.bots) bot.alter({ timeline: this.timeline });
  }

  /** Waits out a restart of the database, or of the process that holds it. */
  async read<T>(query: (db: Db) => Promise<T>): Promise<T> {
    const giveUpAt = performance.now() + READ_PATIENCE_MS;
    for (;;) {
      try {
        return await query(this.hosting.db);
      } catch (error) {
        if (performance.now() > giveUpAt) throw error;
        await sleep(200);
      }
    }
  }

  async runSql(sql: string): Promise<void> {
    await this.read((db) => db.$executeRawUnsafe(sql));
  }

  /** Adds a line to the bots' log, under the true time. */
  note(line: string): void {
    appendFileSync(join(this.plan.folder, "bots.log"), `${new Date(this.now()).toISOString()} ${line}\n`);
  }

  close(): Promise<void> {
    this.closing ??= this.takeDown();
    return this.closing;
  }

  private async takeDown(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.retire()));
    await this.discord.close();
    this.server?.proxy.close();
    await this.server?.direct.close();
    await this.server?.postgres.stop();
    rmSync(this.scratch, { recursive: true });
    const lines = this.discord.requests.map((request) => JSON.stringify(request));
    writeFileSync(join(this.plan.folder, "requests.log"), lines.join("\n"));
  }
}

export async function closeArenas(): Promise<void> {
  await Promise.all(opened.map((arena) => arena.close()));
}

async function startServer(): Promise<Server> {
  // A restart of Postgres alone loses nothing that the system has cached, so fsync would only slow the run.
  const postgres = await startPostgres({ fsync: false });
  const url = new URL(postgres.url);
  const proxy = new DatabaseProxy(Number(url.port));
  url.port = String(await proxy.listen());
  return { postgres, proxy, botsUrl: url.href, direct: await openDatabase({ url: postgres.url }) };
}
