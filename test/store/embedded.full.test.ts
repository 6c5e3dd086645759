import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { appliedMigrations, connectTo, FolderDamaged, holdsDatabase, openDatabase } from "../../src/store/index.js";
import { applyMigrations, lockSchema, migrationFiles } from "../../src/store/migrate.js";
import { filesIn } from "../support/data-folder.js";
import { scratchFolder } from "../support/process.js";

const scratch = scratchFolder();
const original = join(scratch, "original");
let folders = 0;

const newFolder = () => join(scratch, String(folders++));
const noSpace = () => Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });

function copyOfOriginal() {
  const folder = newFolder();
  fs.cpSync(original, folder, { recursive: true });
  return folder;
}

async function open(location, how = openDatabase) {
  const database = await how(location);
  onTestFinished(() => database.close());
  return database;
}

/** Runs `before` ahead of each call of this function of node:fs. */
function intercept(name, before) {
  const real = fs[name];
  vi.spyOn(fs, name).mockImplementation((...values) => {
    before(...values);
    return real(...values);
  });
  syncBuiltinESMExports();
}

function mendDisk() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

/** The writes and fsyncs from now on, in order, as in "fsync /data/pg". */
function diskCalls() {
  const calls = [];
  const paths = new Map();
  const { openSync } = fs;
  vi.spyOn(fs, "openSync").mockImplementation((path, ...rest) => {
    const file = openSync(path, ...rest);
    paths.set(file, path);
    return file;
  });
  intercept("writeSync", (file) => calls.push(`write ${paths.get(file)}`));
  intercept("fsyncSync", (file) => calls.push(`fsync ${paths.get(file)}`));
  intercept("renameSync", (_, to) => calls.push(`rename ${to}`));
  return calls;
}

beforeAll(async () => {
  const { db, close } = await openDatabase({ folder: original });
  await db.server.create({ data: { guildId: "kept" } });
  await close();
});
afterEach(mendDisk);
afterAll(() => fs.rmSync(scratch, { recursive: true }));

test("a new database is a copy of the migrated template, and one that lacks migrations is migrated on", async () => {
  const folder = newFolder();
  const { pool, close } = await connectTo({ folder });
  expect(await appliedMigrations(pool)).not.toEqual([]);
  await pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await lockSchema(pool);
  await applyMigrations(pool, migrationFiles().slice(0, 1));
  await close();
  expect(await appliedMigrations((await open({ folder })).pool)).toHaveLength(migrationFiles().length);
});

test("each commit is flushed to the log before it is confirmed, and a checkpoint flushes tables and folders", async () => {
  const folder = copyOfOriginal();
  const calls = diskCalls();
  const { db, pool } = await open({ folder });
  const writes = [
    () => db.server.create({ data: { guildId: "1" } }),
    () => db.$transaction((tx) => tx.server.create({ data: { guildId: "2" } })),
    () => db.$executeRaw`DELETE FROM "Server" WHERE "guildId" = '1'`,
  ];
  for (const write of writes) {
    calls.length = 0;
    await write();
    const [written, flushed] = calls.filter((call) => call.includes("pg_wal")).slice(-2);
    expect(written).toMatch(/^write /);
    expect(flushed).toBe(written.replace("write", "fsync"));
  }
  await pool.query("CHECKPOINT");
  const { rows } = await pool.query(`SELECT pg_relation_filepath('"Server"') AS path`);
  for (const name of [rows[0].path, "global/pg_control", "pg_xact"])
    expect(calls).toContain(`fsync ${join(folder, "pg", name)}`);
});

test("a database in memory flushes nothing", async () => {
  const calls = diskCalls();
  await (await open({})).db.server.create({ data: { guildId: "1" } });
  expect(calls.filter((call) => call.startsWith("fsync"))).toEqual([]);
});

test.each([
  ["the disk is full", "writeSync", noSpace, "No space left on device"],
  ["a flush fails", "fsyncSync", () => Object.assign(new Error("EIO"), { code: "EIO" }), "I/O error"],
])("when %s, Postgres stops, says why, and keeps all that it confirmed", async (_, call, fault, words) => {
  const folder = copyOfOriginal();
  const { db, pool, failed, close } = await openDatabase({ folder });
  await db.server.create({ data: { guildId: "confirmed" } });
  // The next commit needs a new log file.
  await pool.query("SELECT pg_switch_wal()");
  intercept(call, () => {
    throw fault();
  });
  const write = (tx) => tx.server.create({ data: { guildId: "refused" } });
  await expect(db.$transaction(write)).rejects.toThrow();
  expect((await failed).message).toContain(words);
  mendDisk();
  await expect(write(db)).rejects.toThrow();
  await close();
  const stored = await (await open({ folder })).db.server.findMany();
  expect(stored.map(({ guildId }) => guildId)).toEqual(expect.arrayContaining(["kept", "confirmed"]));
});

test("a bot does not start on a full disk, but its folder can still be read for a backup", async () => {
  const folder = copyOfOriginal();
  vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 512, bsize: 4096 });
  await expect(openDatabase({ folder })).rejects.toThrow("its disk is full, with 2 MB free");
  expect((await (await open({ folder }, connectTo)).pool.query(`SELECT FROM "Server"`)).rowCount).toBe(1);
});

test("a start that the disk refuses is not taken for damage", async () => {
  const folder = copyOfOriginal();
  intercept("writeSync", () => {
    throw noSpace();
  });
  const error = await openDatabase({ folder }).catch((thrown) => thrown);
  mendDisk();
  expect(error.message).toContain("No space left on device");
  expect(error).not.toBeInstanceOf(FolderDamaged);
  expect(await (await open({ folder })).db.server.count()).toBe(1);
});

const logsIn = (files) =>
  fs.readdirSync(join(files, "pg_wal")).flatMap((name) => (name.length === 24 ? join(files, "pg_wal", name) : []));
const overwrite = (path, from) => fs.writeFileSync(path, fs.readFileSync(path).fill(7, from));

test.each([
  ["has no PG_VERSION", (files) => fs.rmSync(join(files, "PG_VERSION")), "pg/PG_VERSION is missing"],
  ["has an empty PG_VERSION", (files) => fs.truncateSync(join(files, "PG_VERSION")), "pg/PG_VERSION is cut short"],
  ["has an empty pg_control", (files) => fs.truncateSync(join(files, "global/pg_control")), "pg_control is cut short"],
  ["has a garbled pg_control", (files) => overwrite(join(files, "global/pg_control"), 40), "checksum"],
  ["has a cut log", (files) => fs.truncateSync(logsIn(files)[0], 512 * 1024), /pg_wal\/\w+ is cut short/],
  ["has a garbled log", (files) => logsIn(files).map((log) => overwrite(log, 40)), "checkpoint"],
  ["has an empty log folder", (files) => logsIn(files).map((log) => fs.rmSync(log)), "missing or blank"],
  ["has no log folder", (files) => fs.rmSync(join(files, "pg_wal"), { recursive: true }), "pg/pg_wal is missing"],
])("a folder that %s is called damaged, and left as it is", async (_, damage, words) => {
  const folder = copyOfOriginal();
  damage(join(folder, "pg"));
  const before = filesIn(folder);
  const error = await connectTo({ folder }).catch((thrown) => thrown);
  expect(error.message).toMatch(words);
  expect(error).toBeInstanceOf(FolderDamaged);
  expect(filesIn(folder)).toEqual(before);
});

test("an empty lock file of Postgres's, as a power cut can leave, is no damage", async () => {
  const folder = copyOfOriginal();
  fs.writeFileSync(join(folder, "pg", "postmaster.pid"), "");
  expect(await (await open({ folder })).db.server.count()).toBe(1);
});

test("a first start that is cut off leaves no database, and the next has every file on the disk before it counts", async () => {
  const folder = newFolder();
  let files = 0;
  intercept("writeFileSync", () => {
    if (++files === 100) throw noSpace();
  });
  await expect(openDatabase({ folder })).rejects.toThrow("no space left");
  expect(holdsDatabase(folder)).toBe(false);
  mendDisk();

  const calls = diskCalls();
  expect(await (await open({ folder })).db.game.count()).toBe(0);
  const named = calls.indexOf(`rename ${join(folder, "pg")}`);
  const done = (kind) => calls.slice(0, named).flatMap((call) => (call.startsWith(kind) ? call.slice(6) : []));
  expect(done("write").length).toBeGreaterThan(100);
  expect(done("write").filter((path) => !done("fsync").includes(path))).toEqual([]);
  expect(calls[named + 1]).toBe(`fsync ${folder}`);
  expect(fs.readdirSync(folder)).toEqual(["lock", "pg"]);
});
