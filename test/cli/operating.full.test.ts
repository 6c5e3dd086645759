import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { PermissionFlagsBits as Can, OverwriteType } from "discord.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { cancelGame } from "../../src/hosting/play/closing.js";
import { Stage } from "../../src/rehearsal/stage.js";
import { rotateBackups } from "../../src/store/index.js";
import { nightfall, scratchFolder } from "../support/process.js";
import { Town } from "../support/table.js";

const CAST = { ann: "godfather", bob: "doctor", cyrus: "detective", dee: "villager", eli: "villager" };
const cwd = scratchFolder();
const DATA_DIR = join(cwd, "data");
let stage;
let town;

async function cli(args, env = {}) {
  const { apiUrl, token } = stage.discord;
  const run = nightfall(args, { cwd, env: { DISCORD_API_URL: apiUrl, DISCORD_TOKEN: token, ...env } });
  return { status: await run.ended, said: run.stdout + run.stderr };
}

beforeAll(async () => {
  stage = await Stage.open();
  await stage.reopenDatabase({ folder: DATA_DIR });
  await stage.startBot();
  const other = new Town(stage);
  town = new Town(stage);
  for (const it of [town, other]) {
    await it.open(Object.keys(CAST));
    await it.deal(CAST);
  }
  await other.change((change) => cancelGame(change, "Cancelled."));
  await rotateBackups(stage.database.pool, { folder: join(DATA_DIR, "backups"), everyHours: 1, kept: 1 }, stage.now);
});
afterAll(async () => {
  await stage.close();
  rmSync(cwd, { recursive: true });
});

test("beside a running bot, the doctor checks the games of the newest backup, and only reads", async () => {
  await stage.stopBot();
  const { discord } = stage;
  const roleId = discord.roles(town.guildId).find(({ name }) => name.startsWith("Mafia game")).id;
  discord.moveRoleAboveBot(town.guildId, roleId);
  discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageThreads);
  discord.setOverwrite(town.townId, { id: discord.botId, type: OverwriteType.Member, allow: 0n, deny: Can.EmbedLinks });
  const seen = discord.requests.length;
  const { status, said } = await cli(["doctor"], { MESSAGE_CONTENT_INTENT: "true" });
  expect(said).toMatch(/ok +The data folder .* in use by a running Nightfall/);
  expect(said).toMatch(/ok +The Message Content intent is on/);
  expect(said).toMatch(/FAIL Game 1.*lacks Manage Threads\.\nFAIL.*above the bot's.*\nFAIL.*#town denies.*Embed Links/);
  expect(status).toBe(1);
  expect(new Set(discord.requests.slice(seen).map(({ method }) => method))).toEqual(new Set(["GET"]));
});

test("erase takes only a user's id", async () => {
  expect(await cli(["erase", "ann"])).toEqual({ status: 2, said: expect.stringContaining("17 to 20 digits") });
});

test("the doctor names a bad setting and a bad token, and makes no data folder", async () => {
  const { status, said } = await cli(["doctor"], { DISCORD_TOKEN: "wrong", DATA_DIR: "none/yet", SHARD_IDS: "1" });
  expect(said).toMatch(
    /^FAIL SHARD_IDS needs SHARD_COUNT.*\n.*holds no database yet.*\nFAIL Discord does not accept DISCORD_TOKEN/,
  );
  expect(status).toBe(1);
  expect(existsSync(join(cwd, "none"))).toBe(false);
});

test("a backup beside a running bot points to the bot's own, which restores to a folder that the doctor passes", async () => {
  const refused = await cli(["backup"], { DISCORD_TOKEN: "" });
  expect(refused).toEqual({ status: 2, said: expect.stringContaining("Stop the bot first") });
  const [file] = refused.said.match(/\S+backup\.gz/);
  const env = { DATA_DIR: "moved" };
  expect(await cli(["restore", file], env)).toEqual({ status: 0, said: expect.stringContaining("Restored 2 games") });

  const { discord } = stage;
  discord.setBotPermissions(town.guildId, Can.Administrator);
  discord.deleteRole(town.guildId, discord.roles(town.guildId).find(({ name }) => name.startsWith("Mafia game")).id);
  expect(await cli(["doctor"], env)).toEqual({ status: 0, said: expect.stringContaining("needs in 1 of 1 game") });
});

test("erase and backup work on the folder that a .env names in small letters, and the backup is without the user", async () => {
  writeFileSync(join(cwd, ".env"), "data_dir = moved\n");
  const userId = town.id("dee");
  const erased = await cli(["erase", `<@${userId}>`]);
  expect(erased).toEqual({ status: 0, said: expect.stringContaining(`Erased ${userId} from 1 game`) });
  expect(await cli(["backup", "after.gz"])).toEqual({ status: 0, said: expect.stringContaining("Saved 2 games") });
  const stored = gunzipSync(readFileSync(join(cwd, "after.gz"))).toString();
  const game = stored.split("\n").find((line) => line.includes(town.townId) && line.includes("hostIds"));
  expect(game).toContain("Erased player");
  expect(game).toContain("cyrus");
  expect(game).not.toMatch(/\bdee\b/);
  expect(await cli(["backup", "after.gz"])).toEqual({ status: 2, said: expect.stringContaining("exists already") });
});
