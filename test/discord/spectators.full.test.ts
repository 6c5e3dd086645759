import { PermissionFlagsBits as Can } from "discord.js";
import { beforeAll, expect, test } from "vitest";
import { DAY } from "../../src/hosting/basics/index.js";
import { eraseUser } from "../../src/hosting/jobs/index.js";
import { MOST_SPECTATORS } from "../../src/hosting/moderation/spectating.js";
import { keptChats } from "../../src/hosting/play/index.js";
import { MOST_KEPT_CHARACTERS } from "../../src/hosting/play/kept-chats.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = {
  max: "goon",
  cop: "cop",
  stump: "treestump",
  ann: "vanilla",
  bob: "vanilla",
  cy: "vanilla",
  di: "vanilla",
};
const audit = (town) => town.change((change) => change.queue({ kind: "audit" }));
const write = (town, name, channelId, text) => bot.stage.act(() => town.discord.post(town.id(name), channelId, text));
const heard = (town, name) => [town.dms(name), ...town.threads(name).map(({ id }) => town.said(id))].join("\n");

beforeAll(async () => {
  bot.stage.options.messageContent = true;
  await bot.stage.restart();
});

async function game(houseRules, cast = CAST) {
  const town = await bot.game(cast, { theme: "standard", houseRules, rules: { firstPhase: "night" } });
  const hall = town.discord.createChannel(town.guildId, "general");
  const offTopic = town.discord.channels(town.guildId).find(({ name }) => name.endsWith("off-topic"))?.id;
  return { town, hall, offTopic };
}

async function spoil(town, name, place) {
  await town.ok(name, "spectate", { spoilers: true }, place);
  return accepted(await town.press(name, "Show me the spoilers", place));
}

test("blind and spoiled onlookers are kept apart, and spoilers are confirmed first and bar one for good", async () => {
  const { town, hall, offTopic } = await game({ spectators: "Spoilers", offTopic: "on" });
  expect(town.said()).toContain("Onlookers may ask to see every role");
  for (const name of ["bea", "sam"]) expect(await town.ok(name, "spectate", {}, hall)).toContain("blind");
  await town.ok("sam", "join", {}, hall);
  expect(town.threads("sam")).toEqual(town.threads("bea"));
  expect(await town.refused("ann", "spectate", { spoilers: true }, hall)).toContain("still speak or act");
  expect(await town.refused("host", "spectate", {}, hall)).toContain("every chat already");
  expect(await town.refused("bea", "spectate", { log: "n1" }, hall)).toContain("with spoilers");

  const warning = accepted(await town.press("sam", "Watch with spoilers", hall));
  expect(warning).toContain("lose your place in the queue");
  expect(warning).not.toContain("Goon");
  expect((await town.game()).queue).toHaveLength(1);
  expect(accepted(await town.press("sam", "Show me the spoilers", hall))).toMatch(/max: .*Goon/);
  expect([town.threads("sam").length, town.threads("bea").length]).toEqual([1, 1]);
  expect(town.threads("sam")).not.toEqual(town.threads("bea"));
  expect(await town.refused("sam", "join", {}, hall)).toContain("cannot take a seat");
  expect(await town.refused("sam", "spectate", { spoilers: false }, hall)).toContain("cannot join its blind");

  await bot.stage.restart();
  await town.ok("max", "say", { message: "Ann dies tonight." }, DM);
  await write(town, "max", town.threads("max")[0].id, "Or\nperhaps @everyone");
  await town.ok("sam", "say", { message: "Poor Ann." }, DM);
  await town.ok("bea", "say", { message: "I suspect Cy." }, DM);
  await town.act("max", "ann");
  await town.act("cop", "max");
  await town.next();
  expect(heard(town, "sam")).toMatch(
    /“Mafia”\n\*\*max:\*\* Ann dies tonight[\s\S]*\*\*max:\*\* Or perhaps @\u200beveryone/,
  );
  expect(heard(town, "sam")).toMatch(/Night 1, step by step[\s\S]*cop is told/);
  expect(heard(town, "sam")).not.toContain("I suspect Cy");
  for (const name of ["bea", "ann", "cy"]) expect(heard(town, name)).not.toMatch(/dies tonight|Poor Ann|step by step/);
  expect(await town.ok("sam", "spectate", { log: "N1" }, DM)).toContain("cop is told");
  expect(await town.refused("ann", "spectate", {}, DM)).toContain("dead get no spoilers");
  const mayWrite = (name) => [town.channelId, offTopic].map((id) => town.discord.canPost(town.id(name), id));
  expect([mayWrite("sam"), mayWrite("bea")]).toEqual([
    [false, false],
    [false, true],
  ]);

  await town.ok("bea", "join", {}, hall);
  await town.ok("host", "host replace", { player: "cy" });
  expect(town.threads("bea")).toEqual([]);
  expect(await town.refused("cy", "spectate", { spoilers: true }, hall)).toContain("have had a seat");
  expect(await town.ok("sam", "spectate", { stop: true }, DM)).toContain("still cannot play");
  expect([town.threads("sam"), mayWrite("sam")]).toEqual([[], [false, false]]);
  await town.ok("host", "host remove", { player: "max" });
  expect(mayWrite("sam")).toEqual([true, true]);
  expect(await town.refused("sam", "spectate")).toContain("did not promise");
  expect(await bot.stage.db.chatLine.count()).toBe(0);
});

test("the dead who have no voice may ask for spoilers, and a host is warned before bringing one back", async () => {
  const { town, hall, offTopic } = await game({ deadSpoilers: "on", offTopic: "on" });
  expect(await town.refused("sam", "spectate", { spoilers: true }, hall)).toContain("not allowed spoilers");
  await town.act("max", "stump");
  await town.next();
  for (const name of ["max", "cop", "bob", "cy"]) await town.vote(name, "ann");
  expect(await town.phase()).toBe("Night 2");
  await town.act("max", "bob");
  await town.next();
  expect(await town.refused("stump", "spectate", {}, DM)).toContain("still speak or act");
  expect(heard(town, "bob")).toContain("`/spectate`");

  expect(await town.ok("host", "host undo")).not.toContain("spoilers");
  expect(await spoil(town, "bob", DM)).toMatch(/max: .*Goon/);
  expect(refusalIn(await town.press("host", "Undo"))).toContain("has moved on");
  await town.ok("bob", "say", { message: "It was Max!" }, DM);
  expect(heard(town, "ann")).not.toContain("It was Max");
  expect(town.threads("bob")).toHaveLength(1);
  expect(town.threads("bob")).not.toEqual(town.threads("ann"));
  expect(town.discord.canPost(town.id("bob"), offTopic)).toBe(false);
  expect(await town.refused("host", "host cohost", { member: town.id("bob") })).toContain("cannot host");

  expect(await town.ok("host", "host undo")).toContain("**bob** watched with spoilers");
  accepted(await town.press("host", "Undo"));
  expect([town.threads("bob"), town.discord.canPost(town.id("bob"), offTopic)]).toEqual([[], true]);
  await town.next();
  expect([town.threads("bob"), town.discord.canPost(town.id("bob"), offTopic)]).toEqual([[], false]);

  const [{ id: graveyard }] = town.threads("ann");
  await spoil(town, "ann", DM);
  expect(["ann", "host"].map((name) => town.discord.canView(town.id(name), graveyard))).toEqual([false, true]);
  expect(await town.ok("host", "host revive", { player: "ann" })).toContain("**ann** watched with spoilers");
  expect(town.speakers(["ann"])).toEqual([]);
  accepted(await town.press("host", "Revive anyway"));
  expect([town.speakers(["ann"]), town.threads("ann")]).toEqual([["ann"], []]);
  expect(town.said().match(/(?<=\*\*)\w+(?=\*\* watched with spoilers)/g)).toEqual(["bob", "ann"]);
  await town.ok("host", "host remove", { player: "di" });
  expect(await town.refused("di", "spectate", {}, DM)).toContain("did not die in it");
  expect(textOf(town.posts(graveyard).at(-1))).toMatch(
    /Welcome, di\. Hosts who are not playing can read it and write in it\.$/,
  );
  await town.expectLogToReplay();
});

test("by DM the two kinds stay apart, the audit drops who should go, and there is a limit", async () => {
  const { town, hall } = await game({ spectators: "spoilers" });
  await town.change(({ game: stored }) => void Object.assign(stored, { chatMode: "relay", hadThreads: true }));
  town.addMember("mod", { permissions: Can.ManageThreads });
  town.addMember("boss", { permissions: Can.ManageGuild });
  expect(await town.refused("mod", "spectate", { spoilers: false }, hall)).toContain("private threads");
  for (const name of ["bea", "boss", "lee"]) await town.ok(name, "spectate", {}, hall);
  await spoil(town, "sam", hall);
  await town.ok("boss", "host status", {}, hall);
  town.discord.leaveGuild(town.guildId, town.id("lee"));
  await audit(town);
  expect((await town.game()).spectators.map(({ name }) => name)).toEqual(["bea", "sam"]);

  await town.ok("max", "say", { message: "Alone at last." }, DM);
  await town.next();
  expect(town.dms("sam")).toMatch(/Alone at last[\s\S]*Night 1, step by step/);
  expect(town.dms("host").match(/Alone at last|step by step/g)).toEqual(["Alone at last"]);
  expect(town.dms("bea")).not.toMatch(/Alone at last|step by step|sam/);

  await town.change(({ game: { spectators } }) => {
    while (spectators.length < MOST_SPECTATORS) spectators.push({ ...spectators[0], userId: `${spectators.length}` });
  });
  expect(await town.refused("late", "spectate", {}, hall)).toContain("the limit");
  await town.change(({ game: { setup } }) => void Object.assign(setup.houseRules, { spectators: "off" }));
  expect(await town.refused("late", "spectate", {}, hall)).toContain("switched the onlookers' chat off");
});

function pageOf(town) {
  const files = town.posts().flatMap(({ attachments }) => attachments);
  return files.find(({ name }) => name.endsWith(".html")).data.toString();
}

test("promised chats are kept, opened at the end to those who can see the game, and erased with a person", async () => {
  const { town, hall } = await game({ openChats: "on" }, { ...CAST, zelda: "goon" });
  const { db } = bot.stage;
  expect(town.said()).toContain("everyone who can see it may read its private chats");
  const [{ id: den }] = town.threads("max");
  await town.ok("zelda", "say", { message: "Mine *alone*." }, DM);
  const typed = await write(town, "max", den, "Well said, Zeldo.");
  await town.edit("max", typed.message, "Well said,\nZelda.");
  const regretted = await write(town, "max", den, "Never mind.");
  await bot.stage.act(() => town.discord.deleteMessage(regretted.message.id));
  await write(town, "host", den, "Be quick.\0");
  const padded = await write(town, "max", den, "Short.");
  await town.ok("bea", "spectate", {}, hall);
  await town.ok("bea", "say", { message: "Only watching." }, DM);
  await town.change(({ game: stored }) => void Object.assign(stored, { keptCharacters: MOST_KEPT_CHARACTERS }));
  await town.ok("max", "say", { message: "Too much." }, DM);
  await town.edit("max", padded.message, "Longer than there is room for.");
  expect((await keptChats(db, await town.game())).chats).toEqual([]);

  for (const player of ["max", "zelda"]) await town.ok("host", "host remove", { player });
  const lines = async () => (await keptChats(db, await town.game())).chats[0].lines.map((it) => [it.seat, it.text]);
  expect(await keptChats(db, await town.game())).toMatchObject({ chats: [{ name: "Mafia" }], cutShort: true });
  expect(await lines()).toEqual([
    [7, "Mine *alone*."],
    [0, "Well said,\nZelda."],
    [undefined, "Be quick."],
  ]);
  expect(pageOf(town)).toMatch(/id="chats".*Mine \*alone\*\..*\(host\).*Be quick/s);
  expect(pageOf(town)).not.toMatch(/Only watching|Never mind/);
  expect(town.threads("ann")).toEqual([]);
  const { reply } = await town.press("ann", "Read the private chats");
  expect(textOf(reply)).toContain(`<#${den}>`);
  expect(town.threads("ann")).toEqual(town.threads());

  await bot.stage.act(() => eraseUser(bot.stage.hosting(), bot.stage.database.pool, town.id("zelda")));
  expect(await lines()).toEqual([
    [0, "Well said,\nErased player."],
    [undefined, "Be quick."],
  ]);
  await bot.stage.wait(3 * DAY + 1000);
  const later = await town.run("newcomer", "spectate");
  expect([town.threads(), later.reply.attachments.map(({ data }) => data.toString())]).toEqual([
    [],
    [
      expect.stringContaining(
        "== Mafia ==\n[Night 1] max: Well said,\n    Erased player.\n[Night 1, host] host: Be quick.",
      ),
    ],
  ]);
});

test("a rule that is switched on after the opening post opens nothing and keeps nothing", async () => {
  const lobby = await bot.lobby(["ann"]);
  expect(await lobby.refused("bea", "spectate")).toContain("has not started yet");
  const { town } = await game({});
  await town.change(({ game: { setup } }) => void Object.assign(setup.houseRules, { openChats: true }));
  await town.ok("max", "say", { message: "Between us." }, DM);
  await town.ok("host", "host remove", { player: "max" });
  expect(town.said()).not.toContain("may now read");
  expect(pageOf(town)).not.toMatch(/Between us|id="chats"/);
  expect(await town.refused("ann", "spectate")).toContain("did not promise");
  expect([town.threads("ann"), await bot.stage.db.chatLine.count()]).toEqual([[], 0]);
});
