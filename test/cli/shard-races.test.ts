import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PermissionFlagsBits as Can } from "discord.js";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { shardOf } from "../../src/hosting/basics/shards.js";
import { changeGame } from "../../src/hosting/game/change.js";
import { LONGEST_SILENCE } from "../../src/hosting/liveness/heartbeats.js";
import { refusalIn, textOf } from "../../src/rehearsal/server.js";
import { startStandIn } from "../../src/stand-in/index.js";
import { openDatabase, ThemeShelf } from "../../src/store/index.js";
import { freshDatabaseUrl } from "../support/database.js";
import { nightfall, scratchFolder } from "../support/process.js";

const PATIENT = { timeout: 120_000, interval: 200 };

// Two processes cannot share embedded Postgres.
describe.skipIf(!process.env.TEST_DATABASE_URL)("two processes of `nightfall start` on one server", () => {
  const cwd = scratchFolder();
  const bots = [];
  const towns = [];
  let discord;
  let url;
  let database;

  async function start(shard) {
    const settings = { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token, DATABASE_URL: url };
    bots[shard] = nightfall(["start"], { cwd, env: { ...settings, SHARD_IDS: String(shard), SHARD_COUNT: "2" } });
    await expect.poll(() => bots[shard].stdout, PATIENT).toContain("is running");
  }

  async function openGame(shard) {
    const server = { name: "Test", ownerId: discord.createUser("owner"), botPermissions: INVITE_PERMISSIONS };
    let guildId;
    do guildId = discord.createGuild(server);
    while (shardOf(guildId, 2) !== shard);
    const channelId = discord.createChannel(guildId, "town");
    const [host, ...players] = ["host", "a", "b", "c", "d", "e", "f", "g"].map((name) => discord.createUser(name));
    discord.addMember(guildId, host, { permissions: Can.ManageChannels });
    for (const id of players) discord.addMember(guildId, id);
    const type = async (userId, ...command) =>
      expect(refusalIn(await discord.command(userId, channelId, ...command))).toBeUndefined();
    await type(host, "game create", { theme: "classic" });
    for (const id of players) await type(id, "join");
    await type(host, "game start");
    await expect.poll(() => discord.canPost(players[0], channelId), PATIENT).toBe(true);
    await type(players[0], "vote", { player: players[1] });
    const count = (words) =>
      discord.messages(channelId).filter((it) => !it.answers && textOf(it).includes(words)).length;
    return { channelId, count };
  }

  /** Kills a process, has every deadline fall while it is down, and starts it again. */
  async function deadlineWithout(shard, meanwhile) {
    bots[shard].child.kill("SIGKILL");
    await bots[shard].ended;
    const { db } = database;
    const hosting = { db, themes: new ThemeShelf(db), log: pino(), now: Date.now, onOutbox() {} };
    for (const { channelId } of towns) {
      await changeGame(hosting, { channelId }, undefined, ({ game, now }) => {
        game.timing.deadline = now + 1000;
      });
    }
    await sleep(LONGEST_SILENCE);
    await meanwhile();
    await start(shard);
  }

  const counts = (words) => towns.map(({ count }) => count(words));

  beforeAll(async () => {
    discord = await startStandIn({ shards: 2, firstResponseMs: 30_000 });
    url = await freshDatabaseUrl();
    database = await openDatabase({ url });
  });

  afterAll(async () => {
    for (const { child } of bots) child.kill("SIGKILL");
    await discord.close();
    await database.close();
    rmSync(cwd, { recursive: true });
  });

  test("killing shard 0 holds both games and extends them; killing shard 1 holds only its own", {
    timeout: 400_000,
  }, async () => {
    await Promise.all([start(0), start(1)]);
    towns.push(await openGame(0), await openGame(1));

    await deadlineWithout(0, () => expect(counts("Dusk of Day 1")).toEqual([0, 0]));
    await expect.poll(() => counts("out of reach"), PATIENT).toEqual([1, 1]);

    await deadlineWithout(1, () => expect.poll(() => counts("Dusk of Day 1"), PATIENT).toEqual([1, 0]));
    await expect.poll(() => counts("out of reach"), PATIENT).toEqual([1, 2]);
    expect(counts("Dusk of Day 1")).toEqual([1, 0]);
    expect(counts("**a** votes for")).toEqual([1, 1]);
  });
});
