import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test, vi } from "vitest";
import { createLog } from "../../src/cli/log.js";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/index.js";
import { Fixtures } from "../../src/hosting/upkeep/index.js";
import { DM, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", n: "mafia", det: "detective", a: "villager", b: "villager", c: "villager", d: "villager" };
const NAMES = Object.keys(CAST);
const QUIET = { rules: { idleSelfVote: false } };
const CLOUDFLARE = { status: 403, code: 40333 };
const EDITS = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };
const postsIn = (channelId) => ({ method: "POST", path: new RegExp(`^/channels/${channelId}/messages$`) });
const act = (action) => bot.stage.act(action);

/** Lets time pass without stopping for each retry on the way. */
async function skip(length) {
  await bot.stage.setClock(bot.stage.now + length);
  await bot.stage.wait(0);
}

async function cancel(town) {
  await town.ok("host", "game cancel");
  await town.press("host", "Cancel the game");
}

async function mafiaThread(town) {
  const [thread] = town.threads("m");
  await act(() => town.discord.post(town.id("m"), thread.id, "the plan"));
  return thread;
}

test.each([CLOUDFLARE, { status: 400, code: 40004 }, { status: 404, code: 98765 }, { status: 403, html: true }])(
  "an answer that may pass (%o) costs no thread, post or DM",
  async (answer) => {
    const town = await bot.game(CAST, { rules: { ...QUIET.rules, firstPhase: "night" } });
    const thread = await mafiaThread(town);
    await town.act("det", "m");
    const card = town.dms("det");
    const mend = town.discord.fail({ path: /^\/(channels|guilds)\//, ...answer, times: 1000 });
    await town.ok("host", "host remove", { player: "n" });
    await town.ok("m", "say", { message: "just me now" }, DM);
    await town.ok("host", "host next");
    mend();
    await skip(MINUTE);
    expect(town.said(thread.id)).toMatch(/the plan.*just me now/s);
    expect(town.threads("n")).not.toContainEqual(expect.objectContaining({ id: thread.id }));
    expect(town.dms("det").slice(card.length)).toContain("Mafia");
    expect(town.said()).toContain("Dawn");
    expect(town.speakers(["a"])).toEqual(["a"]);
    expect(await town.game()).toMatchObject({ chatMode: "threads", troubles: [] });
  },
);

test("an answer that may pass, but lasts, is told to the host once and shows in the bot's health", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ ...postsIn(town.channelId), ...CLOUDFLARE, times: 1000 });
  await town.vote("a", "b");
  await bot.stage.wait(7 * MINUTE);
  expect(town.dms("host").match(/error 40333, which may pass/g)).toHaveLength(1);
  expect(await bot.stage.problem()).toContain("Deliveries are stuck");
  mend();
  await skip(MINUTE);
  expect(town.said()).toContain("a** votes");
});

test("a game's last posts and its unlocking outlast hundreds of failed tries", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ path: new RegExp(`^/channels/${town.channelId}`), status: 503, times: 1000 });
  await cancel(town);
  await bot.stage.db.outbox.updateMany({ where: { status: "pending", attempts: 1 }, data: { attempts: 400 } });
  await skip(HOUR);
  mend();
  await skip(HOUR);
  expect(town.said()).toContain("cancelled");
  expect(town.speakers(["visitor"])).toEqual(["visitor"]);
});

test("while threads may not be kept, nothing is deleted and /say goes by DM; then they are used again", async () => {
  const town = await bot.game(CAST, QUIET);
  const thread = await mafiaThread(town);
  const mend = town.discord.fail({ path: /\/thread-members\//, status: 403, code: 50013, times: 1000 });
  await town.ok("host", "host remove", { player: "n" });
  await town.ok("m", "say", { message: "not for n" }, DM);
  await skip(HOUR);
  await town.ok("host", "host repair");
  expect(town.said(thread.id)).toContain("the plan");
  expect(town.dms("m")).toContain("not for n");
  expect(town.said(thread.id) + town.dms("n")).not.toContain("not for n");
  expect(town.said().match(/may still be able to read/g)).toHaveLength(1);
  expect(town.dms("host").match(/keep its private threads/g)).toHaveLength(1);
  expect(town.said()).not.toContain("threads are mended");

  mend();
  await skip(5 * MINUTE);
  expect(town.discord.channel(thread.id).memberIds).not.toContain(town.id("n"));
  expect(town.said().match(/threads are mended/g)).toHaveLength(1);
  await town.ok("m", "say", { message: "back again" }, DM);
  expect(town.said(thread.id)).toContain("back again");
});

test("what AutoMod blocks is not lost: a chat's post goes to its members, and a public one to the host", async () => {
  const town = await bot.game(CAST, QUIET);
  const [thread] = town.threads("m");
  for (const id of [thread.id, town.channelId]) town.discord.fail({ ...postsIn(id), status: 400, code: 200000 });
  await town.ok("m", "say", { message: "kill det" }, DM);
  await town.vote("a", "b");
  expect(NAMES.filter((name) => town.dms(name).includes("kill det"))).toEqual(["m", "n"]);
  expect(town.dms("host")).toMatch(/Discord refused this post.*a\*\* votes for/s);
  // The host has it once, as a member of the chat, and not as a refused post.
  expect(town.dms("host").match(/.*\n.*kill det/g)).toEqual([expect.stringMatching(/^-# Mafia chat/)]);
  expect(town.said()).not.toContain("private threads in order");
});

test("a retry that comes after the game does not delete the off-topic channel before its time", async () => {
  const town = await bot.game(CAST, { ...QUIET, houseRules: { offTopic: "yes" } });
  const { id } = town.discord.channels(town.guildId).find(({ name }) => name.endsWith("off-topic"));
  const mend = town.discord.fail({ method: "GET", path: new RegExp(`^/channels/${id}$`), status: 502, times: 1000 });
  await town.ok("host", "host repair");
  await cancel(town);
  mend();
  await skip(HOUR);
  expect(town.discord.channel(id)).toBeDefined();
  await skip(3 * DAY);
  expect(town.discord.channel(id)).toBeUndefined();
});

test("a DM channel that is no longer the bot's is opened again", async () => {
  const town = await bot.lobby([]);
  await bot.stage.db.inbox.create({ data: { userId: town.id("a"), channelId: "100000000000000001", open: true } });
  await town.ok("a", "join");
  expect(town.dms("a")).not.toBe("");
});

test("with every DM refused, /join warns, the operator is told, and the card is behind a button", async () => {
  const { discord } = bot.stage;
  discord.setBotQuarantined(true);
  try {
    expect(await (await bot.lobby([])).ok("a", "join")).toMatch(/DMs are closed.*Discord is blocking my DMs/);
    expect(bot.errors.join()).toMatch(/anti-spam.*20026/);
    const town = await bot.game(CAST, QUIET);
    expect((await town.press("det", "Messages")).reply.content).toContain("Detective");
  } finally {
    discord.setBotQuarantined(false);
    bot.errors.splice(0);
  }
});

test("three rate limits and a 502 do not roll a start back", async () => {
  const roles = { method: "PUT", path: /\/members\/\d+\/roles\// };
  const town = await bot.game(CAST, {
    before({ discord }) {
      discord.fail({ ...roles, status: 429, retryAfter: 10, times: 3 });
      discord.fail({ ...roles, status: 502 });
    },
  });
  await bot.stage.wait(MINUTE);
  expect((await town.game()).status).toBe("running");
  expect(town.speakers([...NAMES, "visitor"])).toEqual(NAMES);
});

test("a start in one of onboarding's default channels is put back, and says how to mend that", async () => {
  const town = await bot.game(CAST, { before: (it) => it.discord.setOnboardingChannels(it.guildId, [it.channelId]) });
  expect(town.dms("host")).toMatch(/default channels.*Server Settings → Onboarding/);
  expect(town.speakers(["visitor"])).toEqual(["visitor"]);
  town.discord.setOnboardingChannels(town.guildId, []);
  await town.deal(CAST);
  expect(town.speakers(["a", "visitor"])).toEqual(["a"]);
});

test("a tally that has to wait holds up no vote's post, is not asked for again meanwhile, and catches up", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ ...EDITS, status: 429, code: 30046, retryAfter: 4, times: 3 });
  const seen = town.discord.requests.length;
  for (const name of ["a", "c", "d"]) await town.vote(name, "b");
  expect(town.said().match(/votes for/g)).toHaveLength(3);
  expect(town.tally()[0]).toContain("No votes yet");
  expect(town.discord.requests.slice(seen).filter(({ status }) => status === 429)).toHaveLength(1);
  mend();
  await bot.stage.wait(5000);
  expect(town.tally()[0]).toContain("(3)");
});

test("an error of the bot's own is called that, at a start and in a game, and no post is lost to it", async () => {
  const bug = () => vi.spyOn(Fixtures.prototype, "get").mockImplementation(async () => undefined.discordId);
  const town = await bot.game(CAST, { ...QUIET, before: bug });
  await bot.stage.wait(10_000);
  expect(town.dms("host")).toMatch(/could not start.*an error of my own/s);
  expect(town.dms("host")).not.toContain("Discord");
  expect(bot.errors.join()).toContain("Nightfall's own");
  vi.restoreAllMocks();
  await skip(MINUTE);

  await town.deal(CAST, QUIET.rules);
  await skip(DAY - HOUR);
  const before = town.dms("host");
  await town.next();
  bug();
  await town.ok("host", "host next");
  await bot.stage.wait(5000);
  expect(
    town
      .dms("host")
      .slice(before.length)
      .match(/an error of my own/g),
  ).toHaveLength(1);
  vi.restoreAllMocks();
  await skip(MINUTE);
  expect(town.tally()[0]).toContain("Day 2");
  expect(town.said()).toContain("Dawn");
  bot.errors.splice(0);
});

test("the log has a bug's message and place, and nothing that the message quotes", () => {
  const lines = [];
  const log = createLog({ LOG_LEVEL: "info", DISCORD_TOKEN: "a-token" }, { write: (line) => lines.push(line) });
  const role = "godfather";
  const bugs = [() => undefined[role], () => "seat" in role, () => new Intl.DateTimeFormat("en", { timeZone: role })];
  for (const bug of bugs) {
    expect(bug).toThrow(role);
    try {
      bug();
    } catch (err) {
      log.error({ err }, "It failed");
    }
  }
  expect(lines.join()).not.toContain(role);
  expect(JSON.parse(lines[0]).err).toMatchObject({
    type: "TypeError",
    message: "Cannot read properties of undefined (reading …",
    stack: expect.arrayContaining([expect.stringContaining("refusals.full.test.ts")]),
  });
});

test("a command that Discord keeps from finishing blames neither the bot nor a permission", async () => {
  const town = bot.server();
  town.discord.fail({ method: "POST", path: /^\/guilds\/\d+\/channels$/, ...CLOUDFLARE });
  expect(await town.refused("host", "game create", { theme: "classic", where: "new" })).toContain("try again");
  bot.errors.splice(0);
  await act(() => town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageChannels));
  expect(await town.refused("host", "game create", { theme: "classic", where: "new" })).toContain("Manage Channels");
});

test("an answer to a command is sent again after an error that may pass", async () => {
  const town = await bot.lobby([]);
  town.discord.fail({ method: "PATCH", path: /^\/webhooks\//, ...CLOUDFLARE });
  expect(await town.ok("a", "join")).toContain("You are in");
});
