import { randomBytes, randomUUID } from "node:crypto";
import pg from "pg";
import { pino } from "pino";
import type { Hosting } from "../../src/hosting/basics/index.js";
import { openDatabase, ThemeShelf } from "../../src/store/index.js";

export interface Rig {
  url: string;
  hosting: Hosting;
  /** Added to the real time. */
  clock: { ahead: number };
}

/** Runs `work` on a new database on the server, and drops it afterwards. Nothing else on the server is touched. */
export async function withDatabase<T>(serverUrl: string, work: (url: string) => Promise<T>): Promise<T> {
  const name = `nightfall_bench_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client({ connectionString: serverUrl });
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  try {
    return await work(Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href);
  } finally {
    await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await admin.end();
  }
}

/** Hosting on a new database, with no Discord behind it. */
export function withRig<T>(serverUrl: string, work: (rig: Rig) => Promise<T>): Promise<T> {
  return withDatabase(serverUrl, async (url) => {
    const { db, close } = await openDatabase({ url });
    const clock = { ahead: 0 };
    const hosting: Hosting = {
      db,
      themes: new ThemeShelf(db),
      log: pino({ level: "error" }, process.stderr),
      now: () => Date.now() + clock.ahead,
      newSecret: () => randomBytes(32).toString("hex"),
      onOutbox(): void {},
    };
    try {
      await hosting.themes.seed();
      return await work({ url, hosting, clock });
    } finally {
      await close();
    }
  });
}

/** The yardstick: a Prisma transaction that locks a row, updates it and inserts one. */
export async function bareTransactions({ hosting: { db } }: Rig): Promise<() => Promise<void>> {
  // Tables with a few small columns, on a shard that no bot has.
  const shard = -1;
  await db.heartbeat.create({ data: { shard, at: new Date() } });
  return () =>
    db.$transaction(async (tx) => {
      const at = new Date();
      await tx.$queryRaw`SELECT at FROM "Heartbeat" WHERE shard = ${shard} FOR UPDATE`;
      await tx.heartbeat.update({ where: { shard }, data: { at } });
      await tx.outage.create({ data: { shard, from: new Date(0), to: new Date(0) } });
    });
}
