import { PermissionFlagsBits as Can, OverwriteType } from "discord.js";
import { expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { DM, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", n: "mafia", a: "villager", b: "villager", c: "villager", d: "villager", e: "villager" };
const NAMES = Object.keys(CAST);
const QUIET = { rules: { idleSelfVote: false } };
const act = (action) => bot.stage.act(action);
const channelCalled = (town, ending) => town.discord.channels(town.guildId).find(({ name }) => name.endsWith(ending));

/** A game in a channel that only a club can see, of which "member" is one and "stranger" is not. */
async function privateGame(houseRules = {}) {
  const before = (town) => {
    const { discord, guildId, channelId } = town;
    const club = discord.createRole(guildId, "Club");
    for (const name of [...NAMES, "host", "member"]) discord.giveRole(guildId, town.id(name), club);
    discord.giveRole(guildId, discord.botId, club);
    discord.setOverwrite(channelId, { id: club, type: OverwriteType.Role, allow: Can.ViewChannel, deny: 0n });
    discord.setOverwrite(channelId, { id: guildId, type: OverwriteType.Role, allow: 0n, deny: Can.ViewChannel });
  };
  const town = await bot.game(CAST, { ...QUIET, houseRules, before });
  return { town, general: town.discord.createChannel(town.guildId, "general") };
}

test("a game in a private channel is read and queued for only by those who can see it", async () => {
  const { town, general } = await privateGame();
  await town.vote("a", "b");
  const game = String((await town.game()).id);
  for (const command of ["votes", "history", "join"]) {
    expect(await town.suggest("stranger", command, "game", {}, general)).toEqual([]);
    expect(await town.refused("stranger", command, { game }, general)).toContain("There is no game");
    expect(await town.suggest("member", command, "game", {}, general)).toHaveLength(1);
    await town.ok("member", command, {}, general);
  }
  for (const command of ["map", "game status"])
    expect(await town.refused("stranger", command, {}, general)).toContain("There is no game");
  expect((await town.game()).queue.map(({ name }) => name)).toEqual(["member"]);
});

test("a channel that is hidden from the bot counts as private, except to its players and its queue", async () => {
  const { town, general } = await privateGame();
  await town.ok("member", "join", {}, general);
  const hidden = { id: town.discord.botId, type: OverwriteType.Member, allow: 0n, deny: Can.ViewChannel };
  await act(() => town.discord.setOverwrite(town.channelId, hidden));
  expect(await town.refused("stranger", "votes", {}, general)).toContain("There is no game");
  expect(await town.ok("a", "votes", {}, general)).toContain("Day 1");
  expect(await town.ok("member", "leave", {}, general)).toContain("left the queue");
});

test("the off-topic channel of a private game is as private as the game", async () => {
  const { town } = await privateGame({ offTopic: "on" });
  await town.vote("a", "b");
  await town.next();
  const { id } = channelCalled(town, "off-topic");
  const talkers = ["a", "b", "member", "stranger"].filter((name) => town.discord.canPost(town.id(name), id));
  expect(talkers).toEqual(["a", "b", "member"]);
  expect(town.discord.canView(town.id("stranger"), id)).toBe(false);
});

test("the threads' channel is there, and comes back, whether or not any chat has opened", async () => {
  const town = await bot.game({ k: "wildcard", a: "villager", b: "villager", c: "villager" }, QUIET);
  expect(town.threads()).toEqual([]);
  const first = channelCalled(town, "-chats").id;
  await act(() => town.discord.deleteChannel(first));
  expect(channelCalled(town, "-chats").id).not.toBe(first);
  await bot.stage.wait(HOUR);
  expect(town.threads()).toEqual([]);
});

test("a player who leaves their thread is put back by /say or within the hour; the dead, only by /say", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  await town.next();
  const inside = () => ["m", "n", "b"].filter((name) => town.threads(name).length > 0);
  for (const name of inside()) town.discord.leaveThread(town.threads(name)[0].id, town.id(name));
  await town.ok("m", "say", { message: "back again" }, DM);
  expect(inside()).toEqual(["m"]);
  await bot.stage.wait(HOUR);
  expect(inside()).toEqual(["m", "n"]);
  await town.ok("b", "say", { message: "boo" }, DM);
  expect(inside()).toEqual(["m", "n", "b"]);
});

test.each([
  ["at once with View Audit Log", INVITE_PERMISSIONS, 0],
  ["within the hour without it", INVITE_PERMISSIONS & ~Can.ViewAuditLog, 1],
])("a player who is given an Administrator's role is noticed %s", async (_, permissions, threadsSoonAfter) => {
  const before = (town) => town.discord.setBotPermissions(town.guildId, permissions);
  const town = await bot.game(CAST, { ...QUIET, before });
  const admins = town.discord.createRole(town.guildId, "Admins", Can.Administrator);
  await act(() => town.discord.giveRole(town.guildId, town.id("a"), admins));
  await bot.stage.wait(2000);
  expect(town.threads("a")).toHaveLength(threadsSoonAfter);
  await bot.stage.wait(HOUR);
  expect(town.threads()).toEqual([]);
});

test("a kick is noticed at once; a role for an onlooker, or one that the bot takes away, costs no look-ups", async () => {
  const town = await bot.game(CAST, QUIET);
  const seen = town.discord.requests.length;
  await act(() => town.discord.giveRole(town.guildId, town.id("visitor"), town.discord.createRole(town.guildId, "x")));
  await town.vote("a", "b");
  await town.ok("host", "host next");
  await bot.stage.wait(MINUTE);
  expect(town.discord.requests.slice(seen).filter(({ path }) => /\/members\/\d+$/.test(path))).toEqual([]);
  await act(() => town.discord.kick(town.guildId, town.id("c")));
  await bot.stage.wait(2000);
  expect(town.dms("host")).toContain("**c** has left the server");
});

async function closedLobby() {
  const town = await bot.lobby(["a", "b", "c", "d"]);
  for (const name of ["reader", "typist", "latecomer", "innocent"])
    town.addMember(name, { permissions: Can.ManageGuild });
  await town.ok("host", "setup rule", { name: "openCast", value: "off" });
  return town;
}

test("the table is told who has seen the picks of a closed cast, however and whenever they came to play", async () => {
  const town = await closedLobby();
  await town.ok("host", "setup add", { role: "doctor" });
  for (const name of ["reader", "latecomer"]) await town.ok(name, "setup show");
  expect(await town.suggest("typist", "setup remove", "role")).toContain("Doctor");
  for (const name of ["host", "reader", "typist", "innocent"]) await town.ok(name, "join");
  await town.ok("host", "game start");
  expect(town.said()).toContain("have seen its setup: host (player), reader, typist.");
  await town.ok("latecomer", "join", {}, town.discord.createChannel(town.guildId, "general"));
  await town.ok("host", "host replace", { player: "a", with: "latecomer" });
  expect(town.said()).toMatch(/latecomer\*\* replaces.*seen the setup/);
});

test("a closed cast that is all drawn has been seen by nobody", async () => {
  const town = await closedLobby();
  await town.ok("host", "join");
  await town.ok("host", "game start");
  expect(town.said()).not.toContain("seen its setup");
});

test("a refused start does not show a closed cast to an admin who has not opened its setup", async () => {
  const town = await closedLobby();
  await town.ok("host", "setup rule", { name: "win", value: "parity" });
  await town.ok("host", "setup add", { role: "mafia" });
  expect(await town.refused("innocent", "game start")).not.toContain("Mafia");
  expect(await town.refused("host", "game start")).toContain("Mafia");
});
