import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { beat } from "../../src/hosting/liveness/index.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { connectTo, openDatabase, restoreBackup, ThemeShelf, writeBackup } from "../../src/store/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { startPgBouncer } from "../../tools/pgbouncer.js";
import { freshDatabaseUrl } from "../support/database.js";
import { factsOf, gameInTheMiddle, playToTheEnd } from "../support/mid-game.js";
import { scratchFolder } from "../support/process.js";

const serverUrl = process.env.TEST_DATABASE_URL;
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function open(url) {
  const database = await openDatabase({ url });
  onTestFinished(() => database.close());
  return database;
}

/** A new database whose sessions begin in another zone, with dates in another order. */
async function foreignDatabaseUrl() {
  const url = await freshDatabaseUrl();
  const alter = `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET`;
  await sql(url, `${alter} TimeZone = 'America/New_York'; ${alter} DateStyle = 'German'`);
  return url;
}

/** Writes from many connections at once, in and out of transactions, and asks the server itself what it holds. */
async function expectRightTimes({ db }, directUrl, table = `"Heartbeat"`) {
  const at = new Date("2027-07-01T12:34:56.789Z");
  const write = (tx, shard) => tx.heartbeat.create({ data: { shard, at } });
  const shards = [...Array(30).keys()];
  const rows = await Promise.all(shards.map((it) => (it % 2 ? write(db, it) : db.$transaction((tx) => write(tx, it)))));
  expect(rows.map((row) => row.at)).toEqual(shards.map(() => at));
  const stored = await sql(directUrl, `SELECT DISTINCT (extract(epoch FROM at) * 1000)::float8 AS ms FROM ${table}`);
  expect(stored).toEqual([{ ms: at.getTime() }]);
}

/** A way to the database on which the connections made so far can be made to go silent, without closing. */
async function unreliableWay(url) {
  const { hostname, port } = new URL(url);
  const sockets = [];
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(port), hostname);
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    url: Object.assign(new URL(url), { port: server.address().port }).href,
    silence: () => sockets.map((socket) => socket.unpipe()),
  };
}

describe.skipIf(!serverUrl)("waits", () => {
  test.each([
    ["a query", (db, silence) => silence() && db.server.count()],
    ["the start of a transaction", (db, silence) => silence() && db.$transaction((tx) => tx.server.count())],
    ["a query in a transaction", (db, silence) => db.$transaction((tx) => silence() && tx.server.count())],
    ["a commit", (db, silence) => db.$transaction(async () => silence())],
  ])("%s on a silent connection fails, and the next one gets a new connection", async (_, work) => {
    const way = await unreliableWay(await freshDatabaseUrl());
    const { db } = await open(`${way.url}?socket_timeout=1`);
    await expect(work(db, way.silence)).rejects.toThrow();
    expect(await db.server.count()).toBe(0);
  });

  test("a server that takes the connection and never answers is given up", async () => {
    const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close());
    const url = `postgresql://user@127.0.0.1:${server.address().port}/db?socket_timeout=0.2`;
    await expect(openDatabase({ url })).rejects.toThrow("timeout");
  });

  test("the server itself ends a wait for a lock, and a backup may wait longer than a command", async () => {
    const url = await freshDatabaseUrl();
    const { db, pool } = await open(`${url}?socket_timeout=1`);
    const holder = await (await open(url)).pool.connect();
    await holder.query(`BEGIN; LOCK "Server"`);
    const writing = writeBackup(pool, join(folder, "patient.gz"));
    await expect(db.$transaction((tx) => tx.server.count())).rejects.toThrow("statement timeout");
    await sleep(500);
    await holder.query("COMMIT");
    holder.release();
    expect(await writing).toMatchObject({ games: 0 });
  });

  test("closing cuts off a transaction that would wait for an hour", async () => {
    const way = await unreliableWay(await freshDatabaseUrl());
    const { db, pool, close } = await openDatabase({ url: `${way.url}?socket_timeout=3600` });
    const silence = vi.fn(way.silence);
    const stuck = db.$transaction((tx) => silence() && tx.server.count()).catch(() => "failed");
    await expect.poll(() => silence).toHaveBeenCalled();
    await close();
    expect(await stuck).toBe("failed");
    expect(pool.totalCount).toBe(0);
  });
});

describe.skipIf(!serverUrl)("what DATABASE_URL can ask for", () => {
  test("options apply, and times stay right even if they name a zone", async () => {
    const url = await foreignDatabaseUrl();
    const database = await open(`${url}?options=${encodeURIComponent("-c work_mem=5MB -c TimeZone=Asia/Tokyo")}`);
    expect((await database.pool.query("SHOW work_mem")).rows).toEqual([{ work_mem: "5MB" }]);
    await expectRightTimes(database, url);
  });

  test("a search path in the options puts every table in that schema", async () => {
    const url = await freshDatabaseUrl();
    const inMafia = `${url}?options=-c%20search_path%3Dmafia`;
    await expect(openDatabase({ url: inMafia })).rejects.toThrow("CREATE SCHEMA");
    await sql(url, "CREATE SCHEMA mafia");
    const database = await open(inMafia);
    await new ThemeShelf(database.db).seed();
    await expectRightTimes(database, url, `mafia."Heartbeat"`);
    expect(await sql(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  });

  test("schema=public works, and another schema works once the refusal's own fix has been run", async () => {
    const url = await freshDatabaseUrl();
    await open(`${url}?schema=public`);
    const { message } = await openDatabase({ url: `${url}?schema=Mafia` }).catch((error) => error);
    // For this database only, since other tests share the user.
    const fix = message
      .match(/CREATE SCHEMA.*/)[0]
      .replace(" SET", ` IN DATABASE ${new URL(url).pathname.slice(1)} SET`);
    await sql(url, fix);
    await expectRightTimes(await open(`${url}?schema=Mafia`), url, `"Mafia"."Heartbeat"`);
  });

  test("a socket_timeout that is no number is refused", async () => {
    await expect(openDatabase({ url: `${serverUrl}?socket_timeout=1m` })).rejects.toThrow("a number of seconds");
  });

  test("a private certificate is refused with the fixes, and each of them works", async () => {
    const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=db -addext subjectAltName=DNS:localhost";
    execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "ignore" });
    for (const path of [folder, key]) chmodSync(path, 0o755);
    const { url, stop } = await startPgBouncer(await freshDatabaseUrl(), [
      "client_tls_sslmode = require",
      `client_tls_key_file = ${key}`,
      `client_tls_cert_file = ${certificate}`,
    ]);
    onTestFinished(stop);
    const warnings = vi.spyOn(process, "emitWarning");
    await expect(openDatabase({ url })).rejects.toThrow("add sslmode=require");
    await expect(openDatabase({ url: `${url}?sslmode=require` })).rejects.toThrow(/sslrootcert=.*sslmode=no-verify/);
    for (const fix of [`sslmode=require&sslrootcert=${certificate}`, "sslmode=no-verify", "sslmode=No-Verify"])
      expect(await (await open(`${url.replace("127.0.0.1", "localhost")}?${fix}`)).db.game.count()).toBe(0);
    expect(warnings).not.toHaveBeenCalled();
  });
});

describe.skipIf(!serverUrl)("through PgBouncer in transaction mode, to a server that is not on UTC", () => {
  let bouncer;
  beforeAll(async () => {
    // Fewer than the bot's pool has, so that its connections have to share them.
    bouncer = await startPgBouncer(serverUrl, ["default_pool_size = 4"]);
  });
  afterAll(() => bouncer.stop());
  const pooled = (url) => Object.assign(new URL(url), { port: new URL(bouncer.url).port }).href;

  test("three bots migrate at once, times are right, and nothing is left set for the pooler's other clients", async () => {
    const url = await foreignDatabaseUrl();
    const [database] = await Promise.all([1, 2, 3].map(() => open(pooled(url))));
    await expectRightTimes(database, url);
    const settings = `SELECT current_setting('TimeZone') AS zone, current_setting('statement_timeout') AS wait,
      current_setting('idle_in_transaction_session_timeout') AS idle`;
    expect(await sql(pooled(url), settings)).toEqual([{ zone: "America/New_York", wait: "0", idle: "0" }]);
    expect(await database.db.$transaction((tx) => tx.$queryRawUnsafe(settings))).toEqual([
      { zone: "UTC", wait: "20s", idle: "30s" },
    ]);
  });

  test.each([
    ["options=-c%20work_mem%3D5MB", "ALTER ROLE"],
    ["sslmode=require", "sslmode=disable"],
  ])("%s is refused with the fix", async (query, fix) => {
    await expect(openDatabase({ url: `${bouncer.url}?${query}` })).rejects.toThrow(fix);
  });

  test("a game is backed up, restored once the bot on the new database has gone, and played to its end", async () => {
    const stage = await Stage.open({ databaseUrl: pooled(await foreignDatabaseUrl()) });
    onTestFinished(() => stage.close());
    const classic = builtInThemes().find(({ id }) => id === "classic");
    const gameId = await gameInTheMiddle(stage, classic, "night");
    const facts = await factsOf(stage, gameId);
    const file = join(folder, "pooled.gz");
    await writeBackup(stage.database.pool, file);

    const url = pooled(await foreignDatabaseUrl());
    const bot = await openDatabase({ url });
    const operator = await connectTo({ url });
    onTestFinished(() => operator.close());
    // A quiet bot and the operator take turns on one connection to the server.
    await beat({ db: bot.db, now: Date.now }, { ids: [0], count: 1 }, undefined);
    await expect(restoreBackup(operator.pool, file)).rejects.toThrow("a bot is running on it");
    await bot.close();
    await sleep(5000);
    await restoreBackup(operator.pool, file);

    await stage.reopenDatabase({ url });
    await stage.startBot();
    expect(await factsOf(stage, gameId)).toEqual(facts);
    expect((await playToTheEnd(stage, gameId)).game.status).toBe("ended");
  });
});
