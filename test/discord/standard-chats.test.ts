import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/hosting/basics/index.js";
import { viewOf } from "../../src/hosting/game/index.js";
import { accessFaults } from "../../src/rehearsal/judge/access.js";
import { unnamedFaults } from "../../src/rehearsal/judge/delivery.js";
import { accepted, DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const REST = { ann: "vanilla", bob: "vanilla", cy: "vanilla", max: "goon" };
const game = (cast, more = {}) => bot.game({ ...cast, ...REST }, { theme: "standard", ...more });
const NIGHT = { rules: { firstPhase: "night" } };

async function seen(town) {
  const table = await town.table();
  return [town, table.game.players, viewOf(table, { is: "host" })];
}

async function reply(town, name, message) {
  const { modal } = await town.press(name, "Reply", DM);
  return bot.stage.act(() => town.discord.submitModal(town.id(name), modal, { message }));
}

test("the Jailor's chat has no thread, never names the Jailor, and ends at dawn with its messages kept", async () => {
  const town = await game({ warden: "jailor" });
  await town.act("warden", "max");
  await town.next();
  expect([town.threads("warden"), town.threads().length]).toEqual([[], 1]);
  await town.ok("warden", "say", { message: "Who are you?" }, DM);
  accepted(await reply(town, "max", "Nobody."));
  expect(await town.suggest("max", "say", "chat", { chat: "" }, DM)).toEqual(["Mafia", "Jail"]);
  expect(town.dms("warden")).toContain("**max:** Nobody.");
  const inbox = town.posts(town.discord.dmChannelId(town.id("max")));
  const signed = inbox.map((it) => ({ ...it, content: it.content.replace("The Jailor", "warden") }));
  const judged = await seen(town);
  expect([inbox, signed].map((messages) => unnamedFaults(...judged, messages).length)).toEqual([0, 1]);
  expect(await town.refused("warden", "act", { text: "die" }, DM)).toContain("ability:execute");
  accepted(await town.press("heir", "Join as a replacement"));
  await town.ok("host", "host replace", { player: "warden" });
  await town.ok("heir", "say", { message: "Still here." }, DM);
  await town.next();
  expect(refusalIn(await reply(town, "max", "Wait!"))).toContain("no longer in that chat");
  expect(town.dms("max")).toMatch(/\*\*The Jailor:\*\* Who are you\?[\s\S]*\*\*The Jailor:\*\* Still here\./);
  expect(town.dms("max")).not.toMatch(/warden|heir/);
});

test("chats open and grow in mid-game, tell no team, and are told apart when they share a name", async () => {
  const town = await game({ ned: "neighborizer", nia: "neighborizer@mafia", cupid: "cupid" }, NIGHT);
  await town.act("ned", "ann");
  await town.act("nia", "ann", { ability: "invite" });
  await town.act("cupid", "bob", { second: "max" });
  await town.next();
  const read = town.threads("ann").map(({ id }) => town.said(id));
  expect(read).toHaveLength(2);
  expect([...read, town.dms("ann").split("Day 1").at(-1)].join()).not.toMatch(/(?<!Standard )Mafia|Town|Neighborizer/);
  expect(await town.refused("ann", "say", { message: "hi", chat: "neighborhood" })).toContain("more than one");
  await town.ok("ann", "say", { message: "hello there", chat: "Neighborhood with nia" });
  const heard = (name) => town.threads(name).some(({ id }) => town.said(id).includes("hello there"));
  expect([heard("nia"), heard("ned")]).toEqual([true, false]);
  // The same order, given again for another pair, must not show them what the first pair wrote.
  await town.ok("bob", "say", { message: "hello there" });
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
  await town.act("cupid", "cy", { second: "max" });
  await town.next();
  expect([town.threads("cy").length, heard("cy"), town.threads("bob")]).toEqual([1, false, []]);
});

test("a chat that is closed by day is locked, opens at night, and opens for good when the game ends", async () => {
  const town = await game({ may: "mason", moe: "mason" }, { rules: { dayTalk: false } });
  const [{ id }] = town.threads("may");
  const canWrite = () => town.discord.canPost(town.id("may"), id);
  expect([canWrite(), town.said(id)]).toEqual([false, expect.stringContaining("closed by day")]);
  expect(await town.refused("may", "say", { message: "psst" })).toContain("closed by day");
  const [, , byDay] = await seen(town);
  await town.next();
  expect(canWrite()).toBe(true);
  const [, seating, byNight] = await seen(town);
  expect(accessFaults(town, seating, byNight)).toEqual([]);
  expect(accessFaults(town, seating, { ...byNight, chats: byDay.chats })).toEqual([
    expect.stringContaining("written in"),
  ]);
  await town.ok("may", "say", { message: "psst" }, DM);
  await town.act("max", "ann");
  await town.next();
  expect(canWrite()).toBe(false);
  await town.ok("ann", "say", { message: "The dead are never silent." }, DM);
  await town.ok("host", "host remove", { player: "max" });
  expect([await town.phase(), canWrite()]).toEqual(["over", true]);
});

test("a blackmailed player votes by button and is not prodded, and a dead treestump posts but has no vote", async () => {
  const town = await game(
    { mal: "blackmailer", stump: "treestump", dee: "vanilla" },
    { ...NIGHT, houseRules: { minPosts: "1" } },
  );
  await town.act("mal", "ann", { ability: "blackmail" });
  await town.act("max", "stump");
  await town.next();
  expect([town.speakers(["ann", "stump"]), town.threads("stump")]).toEqual([["stump"], []]);
  await bot.stage.wait(13 * HOUR);
  expect([town.dms("ann"), town.dms("bob")].map((it) => it.includes("still playing"))).toEqual([false, true]);
  expect(town.speakers(["ann", "stump"])).toEqual(["stump"]);
  await town.post("stump", "It was max.");
  await town.refused("stump", "vote", { player: town.id("max") });
  expect(await town.refused("host", "host prod", { player: "ann" })).toContain("not allowed to post");
  accepted(await town.press("ann", "Vote", DM));
  accepted(await town.choose("ann", "Vote for", "max", DM));
  accepted(await town.press("ann", "Vote"));
  accepted(await town.press("ann", "Take back my vote"));
  accepted(await town.press("ann", "Vote"));
  accepted(await town.press("ann", "Vote for nobody"));
  expect(town.said()).toMatch(
    /ann\*\* votes for \*\*max[\s\S]*ann\*\* takes back[\s\S]*ann\*\* votes to eliminate nobody/,
  );
  await town.next();
  expect(town.dms("host")).toContain("bob (0)");
  expect(town.dms("host")).not.toMatch(/ann \(0\)|past the lock/);
  await town.next();
  expect(town.speakers(["ann"])).toEqual(["ann"]);
});

test("without nights, each day has its own deadline and reminder, and only the dead are locked out", async () => {
  const town = await game({ dee: "vanilla" }, { rules: { nights: false }, houseRules: { idleCycles: "2" } });
  const { deadline } = (await town.game()).timing;
  await town.vote("bob", "ann");
  await town.next();
  expect([await town.phase(), town.speakers(["ann", "bob"])]).toEqual(["Day 2", ["bob"]]);
  expect((await town.game()).timing.deadline).toBe(deadline + DAY);
  await town.next();
  expect(town.said()).toMatch(/Day 2 ends on .* Still to vote/);
  await town.next();
  expect(town.said()).toContain("Nothing has happened for 2 days");
});
