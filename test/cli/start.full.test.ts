import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { PermissionFlagsBits as Can } from "discord.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { refusalIn, textOf } from "../../src/rehearsal/server.js";
import { startStandIn } from "../../src/stand-in/index.js";
import { nightfall, scratchFolder } from "../support/process.js";

const cwd = scratchFolder();
const PATIENT = { timeout: 90_000, interval: 100 };
const running = [];
let discord;

beforeAll(async () => {
  discord = await startStandIn({ openApiPath: process.env.DISCORD_OPENAPI });
});
afterAll(async () => {
  for (const { child } of running) child.kill("SIGKILL");
  await discord.close();
  rmSync(cwd, { recursive: true });
});

function start(env = {}) {
  running.push(nightfall(["start"], { cwd, env: { DISCORD_API_URL: discord.apiUrl, ...env } }));
  return running.at(-1);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test.each([
  [{ DISCORD_TOKEN: "x", KEEP_GAMES_DAYS: "1y" }, "KEEP_GAMES_DAYS must be a whole number"],
  [{}, "DISCORD_TOKEN is not set"],
  [{ DISCORD_TOKEN: "x", DATABASE_URL: "mysql://localhost/x" }, "DATABASE_URL must look like"],
  [{ DISCORD_TOKEN: "wrong" }, "does not accept DISCORD_TOKEN"],
  [{ DISCORD_TOKEN: "x", MESSAGE_CONTENT_INTENT: "perhaps" }, "MESSAGE_CONTENT_INTENT must be true or false"],
])("with the settings %j, it says in one line: %s", async (env, words) => {
  const run = start(env);
  expect(await run.ended).toBe(2);
  expect(run.stderr.trim().split("\n")).toEqual([expect.stringContaining(words)]);
});

test("asking for Message Content when it is not switched on says where to do that", async () => {
  const run = start({ DISCORD_TOKEN: discord.token, MESSAGE_CONTENT_INTENT: "True" });
  expect(await run.ended).toBe(2);
  expect(run.stderr.trim().split("\n")).toEqual([expect.stringContaining("off in the Developer Portal")]);
});

test("it runs from a .env saved on Windows, keeps a confirmed vote through kill -9, turns the phase by cron, and stops on SIGTERM", {
  timeout: 300_000,
}, async () => {
  writeFileSync(
    join(cwd, ".env"),
    `\uFEFFDISCORD_TOKEN = ${discord.token} \r\n\r\nDATABASE_URL=\r\nLOG_LEVEL=INFO\r\n`,
  );
  const guildId = discord.createGuild({
    name: "Test",
    ownerId: discord.createUser("owner"),
    botPermissions: INVITE_PERMISSIONS,
  });
  const town = discord.createChannel(guildId, "town");
  const [host, ...players] = ["host", "a", "b", "c", "d", "e"].map((name) => discord.createUser(name));
  for (const id of [host, ...players])
    discord.addMember(guildId, id, id === host ? { permissions: Can.ManageChannels } : {});
  const type = async (...command) =>
    expect(refusalIn(await discord.command(command[0], town, ...command.slice(1)))).toBeUndefined();
  const said = () =>
    discord
      .messages(town)
      .filter((it) => !it.ephemeralFor)
      .map(textOf)
      .join("\n");

  const port = await freePort();
  const first = start({ METRICS_PORT: String(port) });
  await expect.poll(() => first.stdout, PATIENT).toContain(`client_id=${discord.botId}`);
  await type(host, "game create", { theme: "classic" });
  await type(host, "setup schedule", { day: "1m" });
  for (const id of players) await type(id, "join");
  await type(host, "game start");
  await expect.poll(() => discord.canPost(players[0], town), PATIENT).toBe(true);
  await type(players[0], "vote", { player: players[1] });
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain("acknowledgement_seconds_count 9\n");
  first.child.kill("SIGKILL");
  await first.ended;

  const second = start();
  await expect.poll(said, { ...PATIENT, timeout: 200_000 }).toMatch(/b\W* was lynched/);
  expect(said().match(/a\*\* votes for/g)).toHaveLength(1);
  second.child.kill("SIGTERM");
  expect(await second.ended).toBe(0);
  expect(readdirSync(join(cwd, "data", "backups"))).not.toEqual([]);
  expect(first.stdout + second.stdout + second.stderr).not.toContain(discord.token);
});
