import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { INVITE_PERMISSIONS } from "../../src/discord/permissions.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { switchToRelay } from "../../src/hosting/play/index.js";
import { DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", n: "mafia", det: "detective", a: "villager", b: "villager", c: "villager", d: "villager" };
const QUIET = { rules: { idleSelfVote: false } };
const EVERYONE = [...Object.keys(CAST), "visitor"];
const postsIn = (town) => ({ method: "POST", path: new RegExp(`^/channels/${town.channelId}/messages$`) });
const act = (action) => bot.stage.act(action);
const tallyId = (town) => town.posts().find((it) => it.pinned && textOf(it).startsWith("Votes")).id;

/** Lets time pass without stopping for each retry on the way. */
async function skip(length) {
  await bot.stage.setClock(bot.stage.now + length);
  await bot.stage.wait(0);
}

async function whileDown(action) {
  await bot.stage.stopBot();
  action();
  await bot.stage.startBot();
}

/** As a host whose game's channel is gone would do it. */
async function repairFromElsewhere(town) {
  const answer = await town.ok("host", "host repair", {}, town.discord.createChannel(town.guildId, "general"));
  town.channelId = /<#(\d+)>/.exec(answer)[1];
  return answer;
}

test("a deleted tally and a deleted thread come back at once", async () => {
  const town = await bot.game(CAST, QUIET);
  await act(() => town.discord.deleteMessage(tallyId(town)));
  await act(() => town.discord.deleteChannel(town.threads("m")[0].id));
  expect(town.tally()).toHaveLength(1);
  expect(town.threads("n")).toHaveLength(1);
  expect(town.said(town.threads("m")[0].id)).toContain("earlier thread was deleted");
});

test("what was deleted while the bot was down comes back within the hour", async () => {
  const town = await bot.game(CAST, QUIET);
  await whileDown(() => {
    town.discord.deleteMessage(tallyId(town));
    town.discord.deleteChannel(town.threads("m")[0].parentId);
  });
  expect([town.tally(), town.threads()]).toEqual([[], []]);
  await bot.stage.wait(HOUR);
  expect(town.tally()).toHaveLength(1);
  expect(town.threads("m")).toHaveLength(1);
});

test("/host repair rebuilds the role, the lock, the boards and the threads, and takes a host", async () => {
  const town = await bot.game(CAST, QUIET);
  await whileDown(() => {
    town.discord.deleteRole(town.guildId, town.discord.roles(town.guildId).find((it) => /^Mafia/.test(it.name)).id);
    town.discord.setOverwrite(town.channelId, { id: town.guildId, type: 0, allow: 0n, deny: 0n });
    for (const { id } of town.posts().filter((it) => it.pinned)) town.discord.deleteMessage(id);
    town.discord.deleteChannel(town.threads("m")[0].id);
  });
  expect(await town.refused("a", "host repair")).toContain("Only this game's host");
  expect(await town.ok("host", "host repair")).toContain("is in order");
  expect(town.speakers(EVERYONE)).toEqual(Object.keys(CAST));
  expect(town.posts().filter((it) => it.pinned)).toHaveLength(2);
  expect(EVERYONE.filter((name) => town.threads(name).length > 0)).toEqual(["m", "n"]);
});

test("a deleted channel pauses the game and is reported once; after a repair every message arrives", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ ...postsIn(town), status: 503, times: 1000 });
  await town.vote("a", "b");
  await town.vote("c", "b");
  await act(() => town.discord.deleteChannel(town.channelId));
  mend();
  await bot.stage.wait(MINUTE);
  await skip(2 * DAY);
  expect(await town.phase()).toBe("Day 1");
  expect(town.dms("host").match(/channel was deleted.*\/host repair/g)).toHaveLength(1);

  expect(await repairFromElsewhere(town)).toMatch(/new channel.*in order.*paused/s);
  expect(town.said()).toMatch(/a\*\* votes.*c\*\* votes.*I paused the game.*takes the place/s);
  await town.ok("host", "host resume");
  expect(town.speakers(EVERYONE)).toEqual(Object.keys(CAST));
  expect(town.tally()).toEqual([expect.stringContaining("(2)")]);
  await town.next();
  expect(town.said()).toMatch(/b\W* was lynched/);

  await whileDown(() => town.discord.deleteChannel(town.channelId));
  await bot.stage.wait(HOUR);
  expect(town.dms("host").match(/channel was deleted/g)).toHaveLength(2);
});

test("a repair that Discord refuses says what is missing, and one whose answer is lost makes one channel", async () => {
  const town = await bot.game(CAST, QUIET);
  await act(() => town.discord.deleteChannel(town.channelId));
  await act(() => town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageChannels));
  expect(await town.ok("host", "host repair", {}, town.discord.createChannel(town.guildId, "x"))).toContain("refused");
  expect(town.dms("host")).toContain("Manage Channels");
  await act(() => town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS));
  town.discord.fail({ method: "POST", path: /^\/guilds\/\d+\/channels$/, status: 502, afterEffect: true });
  await town.ok("host", "host repair", {}, town.discord.createChannel(town.guildId, "y"));
  await bot.stage.wait(MINUTE);
  const made = town.discord.channels(town.guildId).filter(({ name }) => name.startsWith("mafia-game"));
  expect(made).toHaveLength(1);
  expect(town.said(made[0].id)).toContain("takes the place");
});

test("a bot that is removed and invited back has paused the game, and has lost no DM and no thread", async () => {
  const town = await bot.game(CAST, { rules: { ...QUIET.rules, firstPhase: "night" } });
  await town.act("det", "m");
  const mend = town.discord.fail({ method: "POST", path: /^\/channels\/\d+\/messages$/, status: 503, times: 1000 });
  await town.ok("m", "say", { message: "still here?" }, DM);
  await town.ok("host", "host next");
  const before = town.dms("det");
  await act(() => town.discord.removeBot(town.guildId));
  mend();
  await bot.stage.wait(MINUTE);
  await skip(2 * DAY);
  await act(() => town.discord.addBot(town.guildId, INVITE_PERMISSIONS));
  expect(await town.phase()).toBe("Day 1");
  expect(town.dms("det").slice(before.length)).toMatch(/Mafia/);
  expect(town.said(town.threads("n")[0].id)).toContain("still here?");
  expect(town.dms("host").match(/removed from the server/g)).toHaveLength(1);
});

test("a DM that was refused while the bot was out of the server is kept, even if the bot is back at once", async () => {
  const town = await bot.game(CAST, { rules: { ...QUIET.rules, firstPhase: "night" } });
  await town.act("det", "m");
  const before = town.dms("det");
  const inbox = new RegExp(`^/channels/${town.discord.dmChannelId(town.id("det"))}/messages$`);
  town.discord.fail({ method: "POST", path: inbox, status: 403, code: 50278 });
  town.discord.fail({ method: "GET", path: /^\/guilds\/\d+$/, status: 404, code: 10004 });
  await town.ok("host", "host next");
  await bot.stage.wait(MINUTE);
  expect(town.dms("det").slice(before.length)).toMatch(/Mafia/);
});

test("threads are kept when their upkeep was refused while the bot was out of the server, and it is back at once", async () => {
  const town = await bot.game(CAST, QUIET);
  const [thread] = town.threads("m");
  town.discord.fail({ method: "PATCH", path: new RegExp(`^/channels/${thread.id}$`), status: 403, code: 50001 });
  await town.ok("host", "host remove", { player: "m" });
  await bot.stage.wait(MINUTE);
  expect(town.discord.channel(thread.id)?.memberIds).toContain(town.id("n"));
  expect(town.discord.channel(thread.id).memberIds).not.toContain(town.id("m"));
});

test("a move to the relay closes every thread, even while a deleted one is being made again", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.ok("host", "host remove", { player: "a" });
  const [thread] = town.threads("m");
  const refusal = { status: 403, code: 50001, times: 1000 };
  const mends = [
    town.discord.fail({ method: "GET", path: /^\/guilds\/\d+\/channels$/, ...refusal }),
    town.discord.fail({ method: "POST", path: /\/threads$/, ...refusal }),
  ];
  await act(() => town.discord.deleteChannel(town.threads("a")[0].id));
  await bot.stage.wait(MINUTE);
  expect(town.discord.channel(thread.id)).toBeDefined();
  await town.change(switchToRelay);
  for (const mend of mends) mend();
  expect(town.said(town.channelId)).toContain("I have closed the game's threads");
  expect([town.discord.channel(thread.id), town.discord.channel(thread.parentId)]).toEqual([undefined, undefined]);
});

test("a deleted thread comes back in the same channel, even if that has been renamed", async () => {
  const town = await bot.game(CAST, QUIET);
  const [{ id, parentId }] = town.threads("m");
  town.discord.renameChannel(parentId, "back-rooms");
  await act(() => town.discord.deleteChannel(id));
  expect(town.threads("m").map((it) => it.parentId)).toEqual([parentId]);
});

test("a permission that is lost twice is reported twice, and its return is noticed at once", async () => {
  const town = await bot.game(CAST, QUIET);
  for (const speakers of [[], ["a"]]) {
    await act(() => town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS & ~Can.ManageRoles));
    await town.next();
    await bot.stage.wait(20 * MINUTE);
    await act(() => town.discord.setBotPermissions(town.guildId, INVITE_PERMISSIONS));
    expect(town.speakers(["a"])).toEqual(speakers);
  }
  expect(town.dms("host").match(/cannot lock/g)).toHaveLength(2);
});

test("a game that throws is paused and reported, and the others go on", async () => {
  const [broken, sound] = [await bot.game(CAST, QUIET), await bot.game(CAST, QUIET)];
  const { id, state } = await broken.game();
  await bot.stage.db.game.update({ where: { id }, data: { state: { ...state, players: null } } });
  await skip(DAY + MINUTE);
  expect(await sound.phase()).toBe("Night 1");
  expect(broken.dms("host").match(/an error of my own.*\/host resume/g)).toHaveLength(1);
  expect(broken.said()).toContain("I paused the game");
  expect(bot.errors.splice(0).join()).toContain("pausing it");

  await bot.stage.db.game.update({ where: { id }, data: { state } });
  await broken.ok("host", "host resume");
  await broken.next();
  expect(await broken.phase()).toBe("Night 1");
});

test("a game that cannot even be read holds up no other", async () => {
  const [broken, sound] = [await bot.game(CAST, QUIET), await bot.game(CAST, QUIET)];
  const { id: gameId } = await broken.game();
  await bot.stage.db.game.update({ where: { id: gameId }, data: { details: { version: 999 }, wakeAt: null } });
  const row = (at) => ({ gameId, lane: `lane ${at}`, task: { kind: "audit" }, priority: 0, dueAt: new Date(0) });
  await bot.stage.db.outbox.createMany({ data: Array.from({ length: 20 }, (_, at) => row(at)) });
  await sound.vote("a", "b");
  expect(sound.said()).toContain("a** votes");
  expect(bot.errors.splice(0).join()).toContain("newer Nightfall");
});

test("nor does it hold up another game in its own server", async () => {
  const town = await bot.game(CAST, QUIET);
  const [broken, first] = [await town.game(), town.channelId];
  const general = town.discord.createChannel(town.guildId, "general");
  town.channelId = town.discord.createChannel(town.guildId, "second");
  await town.open(["a", "w", "x", "y", "z"]);
  await town.deal({ a: "villager", w: "mafia", x: "villager", y: "villager", z: "villager" }, QUIET.rules);
  await bot.stage.db.outbox.deleteMany({ where: { gameId: broken.id } });
  await bot.stage.db.game.update({ where: { id: broken.id }, data: { details: { version: 999 }, wakeAt: null } });

  await town.vote("a", "w");
  expect(await town.ok("a", "votes")).toContain("(1)");
  expect(await town.ok("x", "votes", {}, general)).toContain("(1)");
  expect(await town.ok("visitor", "join", {}, general)).toContain("queue");
  // These may mean the broken game, and must not be answered from the other.
  for (const [name, place] of Object.entries({ a: general, b: first }))
    expect(await town.refused(name, "votes", {}, place)).toContain("cannot confirm");

  await act(() => town.discord.removeBot(town.guildId));
  expect((await town.game()).pause).toBeDefined();
  expect(bot.errors.splice(0).filter((line) => !line.includes("newer Nightfall"))).toEqual([]);
});

test("someone let into a thread by a request whose answer was lost is taken out when they die", async () => {
  const town = await bot.game(CAST, {
    ...QUIET,
    before: ({ discord, people }) => {
      const path = new RegExp(`/thread-members/${people.get("m")}$`);
      discord.fail({ method: "PUT", path, status: 502, afterEffect: true, times: 2 });
    },
  });
  const [thread] = town.threads("m");
  await town.ok("host", "host remove", { player: "m" });
  await bot.stage.wait(MINUTE);
  expect(town.discord.channel(thread.id).memberIds).not.toContain(town.id("m"));
});

test("a tally whose posting or edit lost its answer is neither doubled nor left stale", async () => {
  const town = await bot.game(CAST, QUIET);
  const empty = town.tally();
  town.discord.fail({ method: "PATCH", path: /^\/channels\/\d+\/messages/, status: 502, afterEffect: true });
  await town.vote("a", "b");
  await town.ok("a", "unvote");
  await bot.stage.wait(MINUTE);
  expect(town.tally()).toEqual(empty);

  town.discord.fail({ ...postsIn(town), status: 502, afterEffect: true });
  await act(() => town.discord.deleteMessage(tallyId(town)));
  await town.vote("a", "c");
  await bot.stage.wait(MINUTE);
  expect(town.posts().filter((it) => textOf(it).startsWith("Votes"))).toHaveLength(1);
  expect(town.tally()[0]).toContain("(1)");
});

test("a post whose answer was lost is found behind hundreds of others", async () => {
  const town = await bot.game(CAST, QUIET);
  for (let post = 0; post < 150; post++) town.discord.post(town.id("host"), town.channelId, `chatter ${post}`);
  town.discord.fail({ ...postsIn(town), status: 502, afterEffect: true });
  await town.vote("a", "b");
  await bot.stage.stopBot();
  await bot.stage.wait(HOUR);
  await bot.stage.startBot();
  expect(town.said().match(/a\*\* votes/g)).toHaveLength(1);
});

test("a lock that lands long after its time-out is put right, and a long silence piles up no rechecks", async () => {
  const town = await bot.game(CAST, QUIET);
  await bot.stage.stopBot();
  await bot.stage.startBot({ rest: { timeout: 1500 } });
  const lock = { method: "PUT", path: /\/permissions\// };
  const late = [town.discord.hold(lock), town.discord.hold(lock)];
  await town.ok("host", "host next");
  await bot.stage.wait(1000);
  expect(await bot.stage.db.outbox.count({ where: { task: { path: ["kind"], equals: "access" } } })).toBe(2);
  await bot.stage.wait(2000);
  await town.ok("host", "host next");
  for (const request of late) request.release();
  await expect.poll(() => town.speakers(["a"])).toEqual([]);
  await bot.stage.wait(MINUTE);
  expect(town.speakers(["a"])).toEqual(["a"]);
  await bot.stage.restart();
});

test("a repeated interaction changes nothing: not its answer, and not a refusal that no longer holds", async () => {
  const town = await bot.game(CAST, QUIET);
  const accepted = await town.run("a", "vote", { player: town.id("b") });
  const refused = await town.run("c", "unvote");
  expect(refusalIn(refused)).toBeDefined();
  await town.vote("c", "b");
  for (const { interactionId } of [accepted, refused]) await act(() => town.discord.redeliver(interactionId));
  expect(town.tally()[0]).toContain("(2)");
  expect(town.discord.message(accepted.reply.id).content).toContain("is in");
});

test("a new game waits for the last one to unlock the channel", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ method: "GET", path: new RegExp(`^/channels/${town.channelId}$`), status: 503 });
  await town.ok("host", "game cancel");
  await town.press("host", "Cancel the game");
  mend();
  await bot.stage.db.outbox.updateMany({ where: { attempts: 1 }, data: { dueAt: new Date(bot.stage.now + 12_000) } });
  await town.open(Object.keys(CAST));
  await town.deal(CAST, QUIET.rules);
  await bot.stage.wait(MINUTE);
  expect(town.speakers(["a", "visitor"])).toEqual(["a"]);
  await town.ok("host", "game cancel");
  await town.press("host", "Cancel the game");
  expect(town.speakers(["a", "visitor"])).toEqual(["a", "visitor"]);
});

test("while Discord's API takes no acknowledgement, the time counts as an outage", async () => {
  const town = await bot.game(CAST, QUIET);
  const { deadline } = (await town.game()).timing;
  await bot.stage.wait(deadline - MINUTE - bot.stage.now);
  const mend = town.discord.fail({ path: /./, status: 503, times: 1000 });
  await town.run("a", "vote", { player: town.id("b") });
  await bot.stage.setClock(deadline + MINUTE, []);
  await bot.stage.tick();
  expect(await town.phase()).toBe("Day 1");
  mend();
  await bot.stage.tick();
  expect((await town.game()).timing.deadline).toBe(deadline + DAY);
  bot.errors.splice(0);
});

test("a host of two games can name the one whose channel is gone", async () => {
  const town = await bot.game(CAST, QUIET);
  const { id, title } = await town.game();
  const [general, second] = ["general", "second"].map((name) => town.discord.createChannel(town.guildId, name));
  await town.ok("host", "game create", { theme: "party" }, second);
  await act(() => town.discord.deleteChannel(town.channelId));
  expect(await town.refused("host", "host repair", {}, general)).toContain("Add `game:`");
  expect(await town.suggest("host", "host repair", "game", { game: "classic" }, general)).toEqual([title]);
  expect(await town.refused("a", "game cancel", { game: String(id) }, general)).toContain("Only this game's host");
  expect(await town.ok("host", "host repair", { game: String(id) }, general)).toContain("new channel");
  expect(await town.ok("a", "votes", {}, general)).toContain(title);
  expect(await town.ok("host", "game cancel", { game: `<#${second}>` }, general)).toBe("The game is cancelled.");
  expect((await bot.stage.db.game.findUnique({ where: { id } })).status).toBe("running");
});
