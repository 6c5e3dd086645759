import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { REST, Routes } from "discord.js";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../src/cli/log.js";
import { Monitor } from "../../src/cli/monitor.js";
import { startUpkeep } from "../../src/cli/upkeep.js";
import { changeGame } from "../../src/hosting/game/change.js";
import { cancelGame } from "../../src/hosting/play/closing.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { scratchFolder } from "../support/process.js";
import { Town } from "../support/table.js";

const CAST = { ann: "godfather", bob: "doctor", cyrus: "detective", dee: "villager", eli: "villager" };
const cwd = scratchFolder();
const DATA_DIR = join(cwd, "data");
const lines = [];
let stage;
let log;
let town;

async function newGame() {
  const it = new Town(stage);
  await it.open(Object.keys(CAST));
  await it.deal(CAST);
  return it;
}

beforeAll(async () => {
  stage = await Stage.open();
  log = createLog(
    { LOG_LEVEL: "debug", DISCORD_TOKEN: `Bot ${stage.discord.token}` },
    { write: (it) => lines.push(it) },
  );
  stage.options.log = log;
  await stage.reopenDatabase({ folder: DATA_DIR });
  await stage.startBot();
  town = await newGame();
});
afterAll(async () => {
  await stage.close();
  rmSync(cwd, { recursive: true });
});

test("errors from Prisma, Postgres and discord.js are logged by kind, without what they quote", async () => {
  const { db, discord, database } = stage;
  const secret = "ann is the godfather";
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const failures = [
    () => db.game.update({ where: { id: 1 }, data: { details: { secret }, status: secret } }),
    () => db.$executeRaw`SELECT ${secret}::int`,
    () => database.pool.query(`INSERT INTO "Inbox" ("userId") VALUES ($1)`, [secret]),
    () => rest.post(Routes.channelMessages("1"), { body: { content: secret } }),
    () => rest.post(Routes.webhook(discord.botId, secret), { body: { content: "x" } }),
    async () => JSON.parse(secret),
    () => Promise.reject(new Error("outer", { cause: new Error(`x\n    at ${secret}:1:1`) })),
    () => Promise.reject(secret),
  ];
  for (const fail of failures) {
    const error = await fail().catch((thrown) => thrown);
    expect(inspect(error, { depth: 9 })).toContain("godfather");
    log.error({ err: error }, "It failed");
    log.error({ err: error });
    if (error instanceof Error) log.error(error);
  }
  log.info(`Logged in with ${discord.token}`);
  const written = lines.splice(0);
  expect(written.join()).not.toMatch(new RegExp(`godfather|${discord.token}`));
  expect(written.map((line) => JSON.parse(line).err)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: "PrismaClientValidationError" }),
      expect.objectContaining({ code: "P2010", database: expect.objectContaining({ code: "22P02" }) }),
      expect.objectContaining({ code: "23502" }),
      expect.objectContaining({ type: "DiscordAPIError", status: 404, message: expect.stringMatching(/Unknown/i) }),
      expect.objectContaining({ stack: expect.arrayContaining([expect.stringContaining("operating.test.ts")]) }),
    ]),
  );
});

test("a game whose role cards, answers and writes fail puts no role, name, seed or token in the log", async () => {
  const other = new Town(stage);
  await other.open(Object.keys(CAST));
  const mend = stage.discord.fail({ method: "POST", path: /\/messages$/, status: 500, times: 999 });
  await other.deal(CAST);
  mend();
  const { secret, state } = await other.game();
  await stage.database.pool.query(`ALTER TABLE "Game" ADD CONSTRAINT broken CHECK (id < 0) NOT VALID`);
  await other.refused("host", "host next");
  await stage.database.pool.query(`ALTER TABLE "Game" DROP CONSTRAINT broken`);
  stage.discord.fail({ method: "PATCH", path: /original$/, status: 400, code: 50001, times: 1 });
  void stage.discord.command(other.id("cyrus"), stage.discord.dmChannelId(other.id("cyrus")), "role");
  await expect.poll(() => lines.join()).toContain("Answering failed");
  await stage.wait(60_000);

  const written = lines.splice(0);
  const messages = written.map((line) => JSON.parse(line).msg);
  expect(messages).toEqual(expect.arrayContaining(["A delivery failed", "A command failed"]));
  const secrets = [
    "godfather",
    "doctor",
    "cyrus",
    "webhooks",
    other.id("cyrus"),
    secret,
    state.seed,
    stage.discord.token,
  ];
  for (const it of secrets) expect(written.join().toLowerCase()).not.toContain(it);
  const { id } = await other.game();
  await stage.act(() => changeGame(stage.hosting(), id, undefined, (change) => cancelGame(change, "Cancelled.")));
});

test("the monitor tells health, deadline lag, outbox depth and acknowledgement time", async () => {
  const { wakeAt } = await stage.db.game.findUniqueOrThrow({ where: { id: (await town.game()).id } });
  let now = stage.now;
  const monitor = new Monitor(stage.db, log, () => now);
  const { port } = await monitor.listen(0, "127.0.0.1");
  onTestFinished(() => monitor.close());
  const get = async (path) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return `${response.status} ${await response.text()}`;
  };
  expect(await get("/health")).toMatch(/^503 Not connected/);
  monitor.watch(stage);
  expect(await get("/health")).toBe("200 ok\n");
  expect(await get("/games")).toMatch(/^404/);
  expect(await get("/metrics")).toMatch(/lag_seconds 0\n.*outbox_depth 0\n.*live_games 1\n/s);

  const mend = stage.discord.fail({ method: "POST", path: /\/messages$/, status: 500, times: 99 });
  await town.ok("host", "host narrate", { text: "Thunder." });
  mend();
  now = wakeAt.getTime() + 7000;
  for (const milliseconds of [80, 2500]) monitor.acknowledged(milliseconds);
  const metrics = await get("/metrics");
  expect(metrics).toMatch(/lag_seconds 7\n.*outbox_depth 1\n/s);
  expect(metrics).toMatch(/acknowledgement_seconds_bucket\{le="0.1"\} 1\n.*\{le="3"\} 2\n/s);

  vi.spyOn(stage.db, "$queryRaw").mockRejectedValueOnce(new Error("down"));
  expect(await get("/health")).toMatch(/^503 The database/);
  await stage.setClock(stage.now + 60_000);
  expect(await get("/health")).toMatch(/^503 Deadlines are stuck/);
  await stage.wait(60_000);
  expect(await get("/health")).toBe("200 ok\n");
});

test("upkeep backs an embedded database up, vacuums it, and lets go of its log", async () => {
  const settings = { DATA_DIR, BACKUP_HOURS: 1, BACKUPS_KEPT: 2, KEEP_GAMES_DAYS: 1, KEEP_MESSAGES_DAYS: 1 };
  const { pool } = stage.database;
  const size = async () => Number((await pool.query(`SELECT pg_relation_size('"Server"') AS it`)).rows[0].it);
  await pool.query(`INSERT INTO "Server" SELECT generate_series(1, 2000); DELETE FROM "Server"`);
  expect(await size()).toBeGreaterThan(0);
  const {
    rows: [{ written }],
  } = await pool.query("SELECT pg_current_wal_insert_lsn() AS written");
  await startUpkeep(settings, pool, stage.hosting()).stop();
  expect((await pool.query("SELECT FROM pg_control_checkpoint() WHERE redo_lsn >= $1", [written])).rowCount).toBe(1);
  expect(await size()).toBe(0);
  expect(readdirSync(join(DATA_DIR, "backups"))).toEqual([expect.stringMatching(/^rotating-2027.*backup\.gz$/)]);
});
