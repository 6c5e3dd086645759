import { PermissionFlagsBits as Can, OverwriteType } from "discord.js";
import { expect, test } from "vitest";
import { commandDefinitions } from "../../src/discord/commands/index.js";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { accepted, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage();
const FIVE = ["a", "b", "c", "d", "e"];
const gameRoles = (town) => town.discord.roles(town.guildId).filter(({ name }) => name.startsWith("Mafia game"));
const rolesDealt = async (town) => (await town.game()).state.players.map(({ role }) => role);

test("the defaults alone take a lobby, joined by buttons, to a running game", async () => {
  const town = await bot.lobby([], "party");
  for (const name of [...FIVE, "f"]) accepted(await town.press(name, "Join"));
  accepted(await town.press("f", "Leave"));
  expect(textOf(town.posts()[0])).toContain("(5):** a, b, c, d, e");
  expect(await town.refused("a", "join")).toContain("already");
  await town.ok("host", "game start");
  expect((await rolesDealt(town)).sort()).toEqual(["detective", "doctor", "mafia", "villager", "villager"]);
  expect(town.posts()[0].components).toEqual([]);
});

test("opening a lobby takes Manage Channels or the server's host role", async () => {
  const town = bot.server();
  expect(await town.refused("a", "game create", { theme: "party" })).toContain("Manage Channels");
  const hosts = town.discord.createRole(town.guildId, "Hosts");
  town.discord.giveRole(town.guildId, town.id("a"), hosts);
  expect(await town.refused("a", "game host-role", { role: hosts })).toContain("Manage Server");
  await town.ok("host", "game host-role", { role: hosts });
  expect(await town.refused("a", "game create", { theme: "nonsense" })).toContain("no theme called");
  await town.ok("a", "game create", { theme: " CLASSIC " });
});

test("several games run in one server, one to a channel", async () => {
  const town = await bot.lobby(FIVE);
  expect(await town.refused("host", "game create", { theme: "party" })).toContain("has a game already");
  await town.ok("host", "game start");
  await town.ok("host", "game create", { theme: "party", where: "new" });
  town.channelId = town.discord.channels(town.guildId).find(({ name }) => name === "mafia-party").id;
  for (const name of ["a", "w", "x", "y"]) await town.ok(name, "join");
  await town.ok("host", "game start");
  expect(town.speakers(["a", "w"])).toEqual([]);
  town.channelId = town.townId;
  expect(town.speakers(["a", "w"])).toEqual(["a"]);
});

test("a lobby closes after a week of nothing", async () => {
  const town = await bot.lobby([]);
  await town.join(["a"]);
  await bot.stage.wait(6 * DAY);
  await town.ok("b", "join");
  await bot.stage.wait(6 * DAY);
  expect((await town.game()).status).toBe("lobby");
  await bot.stage.wait(DAY);
  expect(town.said()).toContain("idle for 7 days");
  await town.refused("c", "join");
});

test("the host shapes the cast, the rules and the schedule", async () => {
  const town = await bot.lobby([...FIVE, "f", "g", "h"]);
  await town.ok("host", "setup add", { role: "VIGILANTE" });
  await town.ok("host", "setup add", { role: "thief (mafia)" });
  await town.ok("host", "setup remove", { role: "doctor" });
  await town.ok("host", "setup rule", { name: "split", value: "2" });
  await town.ok("host", "setup rule", { name: "first phase", value: "Night" });
  await town.ok("host", "setup schedule", { day: "1d12h", night: "12 hours", hour: "8pm", zone: "berlin" });
  await town.ok("host", "game start");
  const { state, timing, setup } = await town.game();
  expect((await rolesDealt(town)).sort()).toEqual([
    "detective",
    "mafia",
    "thief",
    "vigilante",
    ...Array(4).fill("villager"),
  ]);
  expect(state.players.filter(({ team }) => team === "mafia")).toHaveLength(2);
  expect(await town.phase()).toBe("Night 1");
  expect(setup.schedule).toEqual({ dayMinutes: 2160, nightMinutes: 720, endsAt: 1200, zone: "Europe/Berlin" });
  expect(new Date(timing.deadline).toLocaleTimeString("de", { timeZone: "Europe/Berlin" })).toMatch(/^(08|20):00:00$/);
});

test("bad setup input names its cause and changes nothing", async () => {
  const town = await bot.lobby(FIVE);
  const before = (await town.game()).setup;
  expect(await town.refused("host", "setup schedule", { day: "48h", zone: "CST" })).toContain("America/Chicago");
  expect(await town.refused("host", "setup schedule", { night: "3 weeks" })).toContain("two weeks");
  expect(await town.refused("host", "setup add", { role: "wizard" })).toContain("no role called");
  expect(await town.refused("host", "setup remove", { role: "bomb" })).toContain("no Bomb");
  expect(await town.refused("host", "setup rule", { name: "lynch", value: "maybe" })).toContain("plurality");
  expect(await town.refused("a", "setup show")).toContain("host");
  expect((await town.game()).setup).toEqual(before);
});

test("every name and number that /setup takes has suggestions", async () => {
  const town = await bot.lobby(FIVE);
  await town.ok("host", "setup save", { name: "Usual" });
  for (const subcommand of town.discord.commands().find(({ name }) => name === "setup").options) {
    // These take a whole list, and a file.
    if (["paste", "import"].includes(subcommand.name)) continue;
    for (const { name } of subcommand.options ?? []) {
      const others = subcommand.name === "rule" ? { name: "lynch" } : {};
      const found = await town.suggest("host", `setup ${subcommand.name}`, name, { ...others, [name]: "" });
      expect(found.length, `${subcommand.name} ${name}`).toBeGreaterThan(0);
    }
  }
});

test("a role that is handed out is dealt, declared, and bars its giver from playing", async () => {
  const town = await bot.lobby(FIVE);
  town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.ManageGuild);
  expect(await town.refused("a", "setup assign", { player: "b", role: "mafia" })).toContain("cannot play");
  await town.ok("host", "setup assign", { player: "c", role: "soldier" });
  expect(await town.refused("host", "join")).toContain("cannot play");
  expect(await town.ok("a", "setup show")).not.toContain("Soldier");
  await town.ok("host", "game start");
  expect((await rolesDealt(town))[2]).toBe("soldier");
  expect(town.said()).toContain("handed out 1 of the roles");
});

test("an admin who has joined cannot look at a closed cast", async () => {
  const town = await bot.lobby(FIVE);
  town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.ManageGuild);
  await town.ok("a", "setup show");
  await town.ok("host", "setup rule", { name: "openCast", value: "false" });
  await town.ok("host", "setup add", { role: "bomb" });
  expect(await town.refused("a", "setup show")).toContain("closed");
  expect(await town.suggest("a", "setup remove", "role", { role: "" })).toEqual([]);
  await town.ok("host", "game start");
  expect(town.said()).not.toContain("Bomb");
});

test("a start with too few players, or a cast that has already won, is refused", async () => {
  const town = await bot.lobby(["a", "b", "c"]);
  expect(await town.refused("host", "game start")).toContain("at least 4");
  await town.ok("d", "join");
  await town.ok("host", "setup rule", { name: "win", value: "parity" });
  await town.ok("host", "setup add", { role: "mafia" });
  expect(await town.refused("host", "game start")).toContain("Mafia would win before the game began");
  expect((await town.game()).status).toBe("lobby");
});

test("a missing permission is named before anything is changed", async () => {
  const town = await bot.lobby(FIVE);
  town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageRoles);
  expect(await town.refused("host", "game start")).toContain("Manage Roles");
  town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS);
  const overwrite = { id: town.guildId, type: OverwriteType.Role, allow: 0n, deny: Can.ManageWebhooks };
  town.discord.setOverwrite(town.channelId, overwrite);
  expect(await town.refused("host", "game start")).toContain("Manage Webhooks");
  expect(town.discord.channel(town.channelId).overwrites).toEqual([overwrite]);
  expect(gameRoles(town)).toEqual([]);
});

test("a start that fails halfway is undone with nothing dealt, and can be tried again", async () => {
  const town = await bot.lobby(FIVE);
  town.discord.fail({ method: "PUT", path: new RegExp(`/permissions/${town.guildId}$`), status: 403, code: 50013 });
  expect(await town.refused("host", "game start")).toContain("did not start");
  expect(town.discord.channel(town.channelId).overwrites).toEqual([]);
  expect(gameRoles(town)).toEqual([]);
  expect(FIVE.map((name) => town.dms(name)).join()).not.toContain("Your role:");
  await town.ok("host", "game start");
  expect(town.speakers([...FIVE, "visitor"])).toEqual(FIVE);
});

test("a start that loses an answer, and then the bot, finishes with one role and one deal", async () => {
  const town = await bot.lobby(FIVE);
  const { stage } = bot;
  town.discord.fail({ method: "POST", path: /\/roles$/, status: 502, afterEffect: true });
  const answer = town.discord.command(town.id("host"), town.channelId, "game start");
  await expect.poll(() => gameRoles(town), { timeout: 20_000 }).toHaveLength(1);
  await stage.stopBot();
  expect(refusalIn(await answer)).toBeUndefined();
  await stage.startBot();
  await stage.wait(MINUTE);
  expect(await town.phase()).toBe("Day 1");
  expect(gameRoles(town)).toHaveLength(1);
  expect(town.dms("a").match(/Your role:/g)).toHaveLength(1);
});

test("someone who left the server is taken off the list before the deal", async () => {
  const town = await bot.lobby(FIVE);
  town.discord.leaveGuild(town.guildId, town.id("e"));
  expect(await town.refused("host", "game start")).toMatch(/No longer in the server.*: e\./);
  await town.ok("host", "game start");
  expect(await rolesDealt(town)).toHaveLength(4);
});

test("a game starts by itself at its set time, or says why it could not", async () => {
  const town = await bot.lobby(["a", "b", "c"]);
  await town.ok("host", "setup schedule", { start: "in 2 hours" });
  await bot.stage.wait(3 * HOUR);
  expect(town.dms("host")).toContain("at least 4");
  await town.ok("d", "join");
  await town.ok("host", "setup schedule", { preset: "LIVE", start: "in 10 days" });
  await bot.stage.wait(10 * DAY + MINUTE);
  const { timing } = await town.game();
  expect(timing.deadline - timing.phaseStartedAt).toBe(10 * MINUTE);
});

test("no command comes with a user's own install of the app", () => {
  expect(new Set(commandDefinitions().map((it) => String(it.integration_types)))).toEqual(new Set(["0"]));
});

test("/join in the wrong channel names the open lobby, even beside a running game", async () => {
  const town = await bot.lobby(FIVE);
  const [lounge, second] = ["lounge", "second"].map((name) => town.discord.createChannel(town.guildId, name));
  expect(await town.refused("new", "join", {}, lounge)).toContain(`Use that in <#${town.channelId}>`);
  await town.ok("host", "game start");
  await town.ok("host", "game create", { theme: "party" }, second);
  expect(await town.ok("new", "join", {}, lounge)).toMatch(new RegExp(`in the queue.*<#${second}>`, "s"));
  expect(await town.refused("a", "join", {}, lounge)).toContain(`<#${second}>`);
});

test("a slip in a long list is answered with what was meant", async () => {
  const town = await bot.lobby(FIVE);
  expect(await town.refused("host", "setup add", { role: "godfater" })).toContain("choose from: Godfather, Villager");
  expect(await town.refused("stranger", "roles", { role: "yodda" })).toContain("choose from: Yoda");
  expect(await town.refused("host", "setup rule", { name: "Hammer", value: "on" })).toContain("a value of `lynch`");
  expect(await town.refused("host", "setup rule", { name: "deadlines", value: "1" })).toMatch(/firstPhase.*review/);
});

test("the panel does not call a cast for more than have joined ready", async () => {
  const town = await bot.lobby(FIVE);
  expect(await town.ok("host", "setup draw", { players: 9 })).toContain("a different one, for the 5 who have joined");
  expect(await town.ok("host", "setup draw", { players: 5 })).toContain("Ready to start");
});
