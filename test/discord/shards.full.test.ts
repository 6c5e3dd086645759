import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { shardsFrom } from "../../src/cli/shards.js";
import { startBot } from "../../src/discord/bot.js";
import { requestBudget } from "../../src/discord/presence.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { shardOf } from "../../src/hosting/basics/shards.js";
import { PRIORITY } from "../../src/hosting/game/tasks.js";
import { GRACE } from "../../src/hosting/game/wake-time.js";
import { beat } from "../../src/hosting/liveness/heartbeats.js";
import { OutboxQueue } from "../../src/hosting/upkeep/outbox-queue.js";
import { refusalIn, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", det: "detective", a: "villager", b: "villager", c: "villager", d: "villager" };
const DATABASE_URL = "postgresql://localhost/x";
const bots = [];

async function start(shard, more = {}) {
  const { discord } = bot.stage;
  const rest = { api: discord.apiUrl, globalRequestsPerSecond: Number.POSITIVE_INFINITY };
  const shards = { ids: [shard], count: 2 };
  const hosting = bot.stage.hosting();
  bots[shard] = await startBot({ token: discord.token, rest, hosting, shards, manualTicks: true, ...more });
}

async function stop(shard) {
  await bots[shard]?.stop();
  bots[shard] = undefined;
}

/** Moves the clock with the running bots there all along, and lets each of them look twice. */
async function passTo(time, { settle = true } = {}) {
  const running = bots.filter(Boolean);
  await bot.stage.setClock(
    time,
    [0, 1].filter((shard) => bots[shard]),
  );
  for (const it of [...running, ...running]) await it.tick();
  if (settle) for (const it of running) await it.settle();
}

/** A game on each shard, with one deadline, and a bot for each shard in place of the stage's own. */
async function twoShards(rules = {}) {
  const towns = [];
  for (const shard of [0, 1]) {
    await bot.stage.setClock(bot.stage.now + 2 - (bot.stage.now % 2) + shard);
    const town = bot.server();
    await town.open(Object.keys(CAST));
    await town.ok("host", "setup schedule", { hour: "20:00" });
    await town.deal(CAST, { idleSelfVote: false, ...rules });
    expect(shardOf(town.guildId, 2)).toBe(shard);
    towns.push(town);
  }
  await bot.stage.stopBot();
  await bot.stage.setClock(bot.stage.now + MINUTE);
  await Promise.all([start(0), start(1)]);
  return { towns, deadline: (await towns[0].game()).timing.deadline };
}

const phases = (towns) => Promise.all(towns.map((town) => town.phase()));
const deadlines = (towns) => Promise.all(towns.map(async (town) => (await town.game()).timing.deadline));

beforeEach(async () => {
  await bot.stage.stopBot();
  await bot.stage.db.heartbeat.deleteMany();
  await bot.stage.db.outage.deleteMany();
  await bot.stage.startBot();
});
afterEach(() => Promise.all([stop(0), stop(1)]));

test("the shard settings are read as people write them, and a mistake is named", () => {
  expect(shardsFrom({})).toEqual({ ids: [0], count: 1 });
  expect(shardsFrom({ SHARD_COUNT: "3" })).toEqual({ ids: [0, 1, 2], count: 3 });
  for (const SHARD_IDS of ["1,2,3", "1 - 3", "3, 1 2,", "[1,2,3]", "1–2;3,3"])
    expect(shardsFrom({ SHARD_IDS, SHARD_COUNT: "4", DATABASE_URL }).ids).toEqual([1, 2, 3]);
  expect(() => shardsFrom({ SHARD_IDS: "0" })).toThrow("needs SHARD_COUNT");
  expect(() => shardsFrom({ SHARD_IDS: "0", SHARD_COUNT: "2" })).toThrow("Set DATABASE_URL");
  expect(() => shardsFrom({ SHARD_IDS: "1,2", SHARD_COUNT: "2" })).toThrow("from 0 to 1");
  for (const SHARD_IDS of ["a", "1-0", ",", "-1", "0.5"])
    expect(() => shardsFrom({ SHARD_IDS, SHARD_COUNT: "2" })).toThrow("must look like");
  for (const SHARD_COUNT of ["0", "two", "1e3", "99999"])
    expect(() => shardsFrom({ SHARD_COUNT })).toThrow("whole number");
});

test("processes share out no more than Discord's 50 requests a second", () => {
  expect([[0], [1, 2]].map((ids) => requestBudget({ ids, count: 3 }))).toEqual([16, 33]);
});

test("a blank SHARD_COUNT in the environment does not stop the bot", async () => {
  process.env.SHARD_COUNT = "";
  await bot.stage.restart().finally(() => delete process.env.SHARD_COUNT);
  await bot.lobby(["a"]);
});

test("while shard 1 is down its own game waits and is extended, and the other goes on", async () => {
  const { towns, deadline } = await twoShards();
  await stop(1);
  await passTo(deadline + HOUR);
  expect(await phases(towns)).toEqual(["Night 1", "Day 1"]);
  await start(1);
  await passTo(deadline + HOUR);
  expect(await deadlines(towns)).toEqual([deadline + DAY, deadline + DAY]);
  expect(towns.map((town) => town.said().includes("out of reach"))).toEqual([false, true]);
});

test("while shard 0 is down nobody can DM, so every game waits and is extended", async () => {
  const { towns, deadline } = await twoShards();
  await passTo(deadline - 1000);
  await stop(0);
  for (const late of [2 * GRACE, HOUR]) {
    await passTo(deadline + late);
    expect(await phases(towns)).toEqual(["Day 1", "Day 1"]);
  }
  expect(await towns[1].refused("a", "vote", { player: towns[1].id("b") })).toContain("I will reopen it");
  await start(0);
  await passTo(deadline + HOUR + 1000);
  expect(await deadlines(towns)).toEqual([deadline + DAY, deadline + DAY]);
});

test("time in which both shards were down is counted once", async () => {
  const { towns, deadline } = await twoShards();
  await Promise.all([stop(0), stop(1)]);
  await passTo(bot.stage.now + 2 * HOUR);
  await Promise.all([start(0), start(1)]);
  await passTo(bot.stage.now);
  expect(await deadlines(towns)).toEqual([deadline, deadline]);
});

test("a deadline waits for an order that the other process is still handling", async () => {
  const { towns, deadline } = await twoShards({ firstPhase: "night" });
  const [, town] = towns;
  await passTo(deadline - 1);
  const slow = town.discord.hold({ method: "POST", path: /\/callback$/, afterEffect: true });
  const order = town.discord.command(town.id("m"), town.discord.dmChannelId(town.id("m")), "act", { target: "a" });
  await slow.reached;
  await passTo(deadline + 2 * GRACE, { settle: false });
  expect(await town.phase()).toMatch(/^Night/);
  slow.release();
  expect(refusalIn(await order)).toBeUndefined();
  await passTo(deadline + 3 * GRACE);
  expect((await town.view()).seats[2].status).toBe("dead");
});

test("a process with another SHARD_COUNT is turned away while the first is alive", async () => {
  await expect(beat(bot.stage.hosting(), { ids: [1], count: 2 }, undefined)).rejects.toThrow("SHARD_COUNT=1");
});

test("a process whose lease lapses while it lives posts nothing twice, and its stale lock is mended", async () => {
  const { towns, deadline } = await twoShards();
  const [town] = towns;
  await passTo(deadline - 1);
  const stale = town.discord.hold({ method: "PUT", path: new RegExp(`^/channels/${town.channelId}/permissions`) });
  await bot.stage.setClock(deadline + GRACE, [0, 1]);
  await bots[0].tick();
  await stale.reached;
  await bot.stage.db.laneLease.updateMany({ data: { until: new Date(0), owner: "lapsed" } });
  await bot.stage.setClock(deadline + DAY + GRACE, [0, 1]);
  await bots[0].tick();
  await bots[1].tick();
  await bots[1].settle();
  await expect.poll(() => town.said()).toContain("Day 2");
  stale.release();
  await bots[0].settle();
  await passTo(bot.stage.now + 2 * MINUTE);
  expect(town.speakers(["a"])).toEqual(["a"]);
  expect(town.said().match(/Dusk of Day 1/g)).toHaveLength(1);
});

test("a process that has lost its lease cannot put its own thread in place of its successor's", async () => {
  const { towns } = await twoShards();
  const [town] = towns;
  const stale = town.discord.hold({ method: "POST", path: /\/threads$/, afterEffect: true });
  await town.ok("host", "host remove", { player: "a" });
  await stale.reached;
  await bot.stage.db.laneLease.updateMany({ data: { until: new Date(0), owner: "lapsed" } });
  await bots[1].tick();
  await expect.poll(() => town.threads("a"), { timeout: 30_000 }).toHaveLength(1);
  await bots[1].settle();
  stale.release();
  await bots[0].settle();
  await passTo(bot.stage.now + 2 * MINUTE);
  expect(town.threads("a")).toHaveLength(1);
});

test("a process that cannot renew its lease calls off the request that it is waiting on", async () => {
  await bot.stage.stopBot();
  await bot.stage.startBot({ leaseMs: 1000 });
  const town = await bot.game(CAST);
  const slow = town.discord.hold({ method: "POST", path: new RegExp(`^/channels/${town.channelId}/messages$`) });
  await bot.stage.setClock(bot.stage.now + 1000);
  await town.discord.command(town.id("a"), town.channelId, "vote", { player: town.id("b") });
  await slow.reached;
  await bot.stage.db.laneLease.deleteMany();
  await sleep(1000);
  await bot.stage.wait(MINUTE);
  slow.release();
  await bot.stage.wait(MINUTE);
  expect(town.said().match(/a\*\* votes/g)).toHaveLength(1);
});

test("games take turns in the outbox, announcements go first, and reminders leave room", async () => {
  const [big, small] = await Promise.all([(await bot.lobby([])).game(), (await bot.lobby([])).game()]);
  await bot.stage.stopBot();
  const rows = (game, name, priority, length) =>
    Array.from({ length }, (_, at) => ({
      gameId: game.id,
      lane: `${name} ${at}`,
      task: {},
      priority,
      dueAt: new Date(0),
    }));
  const data = [
    ...rows(big, "reminder", PRIORITY.reminder, 5),
    ...rows(big, "big", PRIORITY.result, 5),
    ...rows(small, "small", PRIORITY.result, 2),
    ...rows(small, "dawn", PRIORITY.announcement, 1),
  ];
  await bot.stage.db.outbox.createMany({ data });
  const queue = new OutboxQueue(bot.stage.hosting(), "test", MINUTE);
  const claim = async (...limits) => (await queue.claimLanes(...limits)).map(({ lane }) => lane);
  expect(await claim(1, 1, [])).toEqual(["dawn 0"]);
  expect(await claim(1, 1, ["dawn 0", "big 0", "big 1", "big 2"])).toEqual(["small 0"]);
  expect((await claim(16, 2, [])).filter((lane) => lane.startsWith("reminder"))).toHaveLength(2);
});

test("a lease that was taken before the database's clock was set back does not hold its lane", async () => {
  const { id: gameId } = await (await bot.lobby([])).game();
  await bot.stage.stopBot();
  const { db } = bot.stage;
  for (const [lane, left] of [
    ["held", 20_000],
    ["left over", 7 * DAY],
  ]) {
    await db.outbox.create({ data: { gameId, lane, task: {}, priority: PRIORITY.result, dueAt: new Date(0) } });
    await db.laneLease.create({ data: { lane, owner: "another", until: new Date(Date.now() + left) } });
  }
  const claims = await new OutboxQueue(bot.stage.hosting(), "test", 20_000).claimLanes(16, 8, []);
  expect(claims.map(({ lane }) => lane)).toEqual(["left over"]);
});
