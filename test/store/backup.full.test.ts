import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { textOf } from "../../src/rehearsal/server.js";
import { Stage } from "../../src/rehearsal/stage.js";
import {
  appliedMigrations,
  connectTo,
  openDatabase,
  restoreBackup,
  rotateBackups,
  rotatingBackups,
  ThemeShelf,
  writeBackup,
} from "../../src/store/index.js";
import { applyMigrations, lockSchema, migrationFiles } from "../../src/store/migrate.js";
import { builtInThemes } from "../../src/themes/index.js";
import { freshDatabaseUrl } from "../support/database.js";
import { factsOf, gameInTheMiddle, playToTheEnd, tableOf, type } from "../support/mid-game.js";
import { scratchFolder } from "../support/process.js";

const HOUR = 3_600_000;
const onServer = test.skipIf(!process.env.TEST_DATABASE_URL);
const folder = scratchFolder();
const file = join(folder, "whole.gz");
const classic = builtInThemes().find(({ id }) => id === "classic");
let stage;
let gameId;
let target;

/** Every row and counter in the database, found without the backup's own catalog. */
async function everything(pool) {
  const { rows: tables } = await pool.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  const counters = await pool.query("SELECT sequencename, last_value FROM pg_sequences ORDER BY 1");
  const found = { counters: counters.rows };
  for (const { tablename } of tables) {
    found[tablename] = (await pool.query(`SELECT t::text FROM "${tablename}" t`)).rows.map(({ t }) => t).sort();
  }
  return found;
}

async function another(open = connectTo) {
  const url = await freshDatabaseUrl();
  const connection = await open({ url });
  onTestFinished(() => connection.close());
  return { ...connection, url };
}

beforeAll(async () => {
  stage = await Stage.open();
  gameId = await gameInTheMiddle(stage, classic, "night");
  // What a backup could get wrong: line breaks, quotes, JSON's null, an id beyond 2^53 and one that is used up.
  await stage.db.$executeRaw`INSERT INTO "SavedSetup" VALUES ('1', 'k', ${'é\n\u2028"\\ 🔪'}, '', '', 'null')`;
  await stage.db.$executeRaw`SELECT setval('"Outbox_id_seq"', 9007199254740993)`;
  await writeBackup(stage.database.pool, file);
  target = await openDatabase({ url: await freshDatabaseUrl() });
  await new ThemeShelf(target.db).save(classic, "");
});
afterAll(async () => {
  await Promise.all([stage.close(), target.close()]);
  rmSync(folder, { recursive: true });
});

const edited = (edit) => gzipSync(edit(gunzipSync(readFileSync(file)).toString()));

test.each([
  ["is cut in half", () => readFileSync(file).subarray(0, statSync(file).size / 2), "cut short or damaged"],
  ["lacks its last byte", () => readFileSync(file).subarray(0, -1), "cut short or damaged"],
  ["lacks its ending", () => edited((text) => text.replace(/.*\n$/, "")), "cut short or damaged"],
  ["lacks a row", () => edited((text) => text.replace(/^\[.*\n/m, "")), "cut short or damaged"],
  ["names a strange table", () => edited((text) => text.replace('"Inbox"', '"pg_class"')), "cut short or damaged"],
  ["is empty", () => "", /not a Nightfall backup|cut short/],
  ["is plain text", () => "-- PostgreSQL database dump\n", "not a Nightfall backup"],
  ["is some other gzipped JSON", () => gzipSync('{"version":1}\n'), "not a Nightfall backup"],
  ["has a later format", () => edited((text) => text.replace('"version":1', '"version":2')), "a newer Nightfall"],
  ["has a later migration", () => edited((text) => text.replace('"name":"2', '"name":"9')), "does not know"],
])("a file that %s is refused, and the database stays as it was", async (_, content, words) => {
  const before = await everything(target.pool);
  writeFileSync(join(folder, "bad.gz"), content());
  await expect(restoreBackup(target.pool, join(folder, "bad.gz"))).rejects.toThrow(words);
  expect(await everything(target.pool)).toEqual(before);
});

test("a database with only a server's settings is refused too, since they would be lost", async () => {
  await target.db.server.create({ data: { guildId: "1" } });
  await expect(restoreBackup(target.pool, file)).rejects.toThrow("already has servers' settings");
  expect(await target.db.server.deleteMany()).toEqual({ count: 1 });
});

test("every row and counter of every table comes back, and a second restore is refused", async () => {
  const source = await everything(stage.database.pool);
  expect(await restoreBackup(target.pool, file)).toMatchObject({ games: source.Game.length });
  expect(await everything(target.pool)).toEqual(source);
  await expect(restoreBackup(target.pool, file)).rejects.toThrow("already has games");
  expect(await everything(target.pool)).toEqual(source);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a backup of the first migration restores into this version, and tables of others are left alone", async () => {
  const [old, fresh] = [await another(), await another()];
  await old.pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await lockSchema(old.pool);
  await applyMigrations(old.pool, migrationFiles().slice(0, 1));
  await old.pool.query(`INSERT INTO "Server" VALUES ('1', '2'); CREATE TABLE "Wiki" AS SELECT 'old' AS page`);
  await fresh.pool.query(`CREATE TABLE "Wiki" AS SELECT 'new' AS page`);
  await writeBackup(old.pool, join(folder, "old.gz"));
  await restoreBackup(fresh.pool, join(folder, "old.gz"));
  expect(await appliedMigrations(old.pool)).toHaveLength(1);
  expect(await appliedMigrations(fresh.pool)).toHaveLength(migrationFiles().length);
  expect((await fresh.pool.query(`SELECT "hostRoleId", page FROM "Server", "Wiki"`)).rows).toEqual([
    { hostRoleId: "2", page: "new" },
  ]);
});

test("rotation makes one backup a period, keeps the newest, and touches no other file", async () => {
  const rotation = { folder: scratchFolder(), everyHours: 2, kept: 2 };
  onTestFinished(() => rmSync(rotation.folder, { recursive: true }));
  for (const name of ["nightfall-19700101T000000Z.backup.gz", "rotating-x.unfinished"])
    writeFileSync(join(rotation.folder, name), "");
  for (const hour of [0, 1, 2, 3, 4, 5]) await rotateBackups(target.pool, rotation, hour * HOUR);
  expect(rotatingBackups(rotation.folder).map(({ madeAt }) => madeAt / HOUR)).toEqual([4, 2]);
  expect(readdirSync(rotation.folder).filter((name) => !name.startsWith("rotating-1970"))).toEqual([
    "nightfall-19700101T000000Z.backup.gz",
  ]);
});

onServer("a backup holds one moment, whatever is committed while it is written", async () => {
  const { pool } = target;
  const before = await everything(pool);
  // The lock stops the backup at this table, after the games have been read and before the themes are.
  const writer = await pool.connect();
  await writer.query(`BEGIN; LOCK "LaneLease"`);
  const writing = writeBackup(pool, join(folder, "busy.gz"));
  // pg_locks covers the whole server, where other tests wait for locks of their own.
  const heldUp = "SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))";
  await expect.poll(async () => (await writer.query(heldUp)).rowCount, { timeout: 20_000 }).toBeTruthy();
  await writer.query(`DELETE FROM "Game"; DELETE FROM "Theme"; COMMIT`);
  writer.release();
  await writing;
  const copy = await another();
  await restoreBackup(copy.pool, join(folder, "busy.gz"));
  expect(await everything(copy.pool)).toEqual(before);
});

onServer("a server that a bot is connected to is refused", async () => {
  const bot = await another(openDatabase);
  const operator = await connectTo({ url: bot.url });
  onTestFinished(() => operator.close());
  await expect(restoreBackup(operator.pool, file)).rejects.toThrow("a bot is running on it");
});

onServer("a bot moves from embedded Postgres to a server and back in the middle of a game", async () => {
  const { channelId, hostIds } = (await tableOf(stage, gameId)).game;
  const announced = (words) => stage.discord.messages(channelId).filter((it) => textOf(it).includes(words)).length;
  for (const [at, location] of [{ url: await freshDatabaseUrl() }, { folder: join(folder, "data") }].entries()) {
    // This post is still in the outbox when the bot moves.
    const mend = stage.discord.fail({ method: "POST", path: /^\/channels\/\d+\/messages$/, status: 500, times: 99 });
    const text = `Move number ${at}`;
    await type(stage, { userId: hostIds[0], place: channelId, command: "host narrate", options: { text } });
    const facts = await factsOf(stage, gameId);
    await stage.stopBot();
    mend();
    await writeBackup(stage.database.pool, join(folder, `move-${at}.gz`));
    await stage.reopenDatabase(location);
    await restoreBackup(stage.database.pool, join(folder, `move-${at}.gz`));
    await stage.startBot();
    expect(await factsOf(stage, gameId)).toEqual(facts);
    expect(announced(text)).toBe(0);
    await stage.wait(60_000);
    expect(announced(text)).toBe(1);
  }
  expect((await playToTheEnd(stage, gameId)).game.status).toBe("ended");
});
