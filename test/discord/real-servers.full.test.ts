import { PermissionFlagsBits as Can, RESTJSONErrorCodes as Code, OverwriteType } from "discord.js";
import { expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { DM, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", n: "mafia", a: "villager", b: "villager", c: "villager", d: "villager", e: "villager" };
const NAMES = Object.keys(CAST);
const QUIET = { rules: { idleSelfVote: false } };
const act = (action) => bot.stage.act(action);
const forBot = (town, allow) => ({ id: town.discord.botId, type: OverwriteType.Member, allow, deny: 0n });

/** A lobby in a channel of a category that denies everyone these permissions. */
async function lobbyInCategory(deny) {
  const town = bot.server();
  const { discord, guildId } = town;
  const categoryId = discord.createCategory(guildId, "Games", [
    { id: guildId, type: OverwriteType.Role, allow: 0n, deny },
  ]);
  town.channelId = discord.createChannel(guildId, "mafia", [], categoryId);
  await town.open(NAMES);
  await town.ok("host", "setup rule", { name: "offTopic", value: "on" });
  return { town, categoryId };
}

function categoriesOfNewChannels(town) {
  const made = town.discord.channels(town.guildId).filter(({ name }) => /^mafia-\d+-/.test(name));
  return made.map(({ parentId }) => parentId);
}

test("what a category withholds from the bot is named, and the game starts once that is allowed", async () => {
  const { town, categoryId } = await lobbyInCategory(Can.CreatePublicThreads);
  expect(await town.refused("host", "game start")).toContain("its category denies me Create Public Threads");
  town.discord.setOverwrite(categoryId, forBot(town, Can.CreatePublicThreads));
  await town.deal(CAST);
  expect(categoriesOfNewChannels(town)).toEqual([categoryId, categoryId]);
});

test("in a category that is hidden from the bot, Manage Permissions in the channel is enough for a game with threads", async () => {
  const { town } = await lobbyInCategory(Can.ViewChannel);
  expect(await town.refused("host", "game start")).toMatch(/category is hidden from me.*Manage Permissions/);
  town.discord.setOverwrite(town.channelId, forBot(town, Can.ManageRoles));
  await town.deal(CAST);
  expect(town.speakers([...NAMES, "visitor"])).toEqual(NAMES);
  expect(town.threads("m")).toHaveLength(1);
  expect(categoriesOfNewChannels(town)).toEqual([undefined, undefined]);
});

test("an overwrite that gives moderators Manage Permissions is named, although the bot's role has Manage Roles", async () => {
  const town = await bot.lobby(NAMES);
  const id = town.discord.createRole(town.guildId, "Moderators");
  const allow = Can.SendMessages | Can.ManageRoles;
  town.discord.setOverwrite(town.channelId, { id, type: OverwriteType.Role, allow, deny: 0n });
  expect(await town.refused("host", "game start")).toContain(`<@&${id}> set Manage Roles`);
});

async function startAgainstRateLimit(rule) {
  const town = await bot.lobby(NAMES);
  await town.ok("host", "setup schedule", { start: "in 1 hour" });
  town.discord.fail({ status: 429, ...rule });
  await bot.stage.wait(HOUR + 5 * MINUTE);
  return town;
}

test("a start waits out the rate limit on giving roles as often as a hundred players need", async () => {
  const town = await startAgainstRateLimit({
    method: "PUT",
    path: /\/members\/\d+\/roles\//,
    retryAfter: 10,
    times: 10,
  });
  expect(town.speakers(NAMES)).toEqual(NAMES);
  expect(await town.phase()).toBe("Day 1");
});

test("a start that would have to wait a day for its role reopens the lobby at once, and says why", async () => {
  const town = await startAgainstRateLimit({ method: "POST", path: /\/roles$/, retryAfter: 86_400 });
  expect((await town.game()).status).toBe("lobby");
  expect(town.dms("host")).toContain("wait too long");
});

test("after a second invitation the game's role is above the bot's: night still falls, and the hosts are told", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  await act(() => town.discord.removeBot(town.guildId));
  expect(town.dms("host")).not.toContain("cannot lock");
  await act(() => town.discord.addBot(town.guildId, INVITE_PERMISSIONS, { atBottom: true }));
  await town.ok("host", "host resume");
  await town.next();
  expect(town.speakers(NAMES)).toEqual([]);
  expect(town.dms("host")).toContain("keep my role above the game's");
  await act(() => town.discord.raiseBotRole(town.guildId));
  await town.next();
  expect(town.speakers(NAMES)).toEqual(NAMES.filter((name) => name !== "b"));
});

test("a permission that comes back by way of another role is noticed at once", async () => {
  const town = await bot.game(CAST, QUIET);
  await act(() => town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageRoles));
  await town.next();
  const helpers = town.discord.createRole(town.guildId, "Bots", Can.ManageRoles);
  await act(() => town.discord.giveRole(town.guildId, town.discord.botId, helpers));
  expect(town.speakers(NAMES)).toEqual([]);
});

test("the death of a player who has just left the server does not cost the game its threads", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  town.discord.leaveGuild(town.guildId, town.id("b"));
  await town.ok("host", "host next");
  expect(town.said()).toMatch(/b\W* was lynched/);
  expect(town.threads("m")).toHaveLength(1);
});

test.each([Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter])(
  "a line that a filter refuses with %i does not cost the game its threads",
  async (code) => {
    const town = await bot.game(CAST, QUIET);
    const [{ id }] = town.threads("m");
    town.discord.fail({ method: "POST", path: new RegExp(`^/channels/${id}/messages$`), status: 400, code });
    await town.ok("m", "say", { message: "something shady" }, DM);
    await town.ok("m", "say", { message: "something clean" }, DM);
    expect(town.said(id)).toContain("clean");
    expect(town.said(id)).not.toContain("shady");
  },
);
