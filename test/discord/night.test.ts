import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { HOUR } from "../../src/hosting/basics/schedule.js";
import { accepted, DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const NIGHT = { rules: { firstPhase: "night", idleSelfVote: false } };
const CAST = {
  m1: "mafia",
  m2: "thief@mafia",
  doc: "doctor",
  det: "detective",
  a: "villager",
  b: "villager",
  c: "villager",
};

test("a role card says what to type and who the allies are, and a button confirms it", async () => {
  const town = await bot.game(CAST, NIGHT);
  expect(town.dms("m1")).toMatch(/Mafia.*\/act target:.*m2/s);
  expect(town.dms("a")).not.toMatch(/m1|m2/);
  accepted(await town.press("doc", "I have read my role", DM));
  expect(await town.ok("host", "game status")).toMatch(/not confirmed \(6\):\*\* m1, m2, det, a, b, c/);
});

test("the ability is inferred when one fits, and asked for when two do", async () => {
  const town = await bot.game(CAST, NIGHT);
  expect(await town.act("doc", "a")).toMatch(/protect.*a/i);
  expect(await town.act("m2", "m1")).toMatch(/block.*m1/i);
  expect(await town.refused("m2", "act", { target: "a" }, DM)).toMatch(/ability:(kill|block).*ability:(kill|block)/);
  expect(await town.act("m2", "a", { ability: " KILL " })).toMatch(/kill/i);
});

test("suggestions offer exactly the legal targets, and nothing to those who cannot act", async () => {
  const town = await bot.game(CAST, NIGHT);
  expect(await town.suggest("m1", "act", "target", { target: "" }, DM)).toEqual(["doc", "det", "a", "b", "c"]);
  expect(await town.suggest("det", "act", "target", { target: "M" }, DM)).toEqual(["m1", "m2"]);
  expect(await town.suggest("m1", "act", "carrier", { target: "a", carrier: "" }, DM)).toEqual(["m1", "m2"]);
  expect(await town.suggest("a", "act", "target", { target: "" }, DM)).toEqual([]);
  expect(await town.suggest("host", "act", "target", { target: "" }, DM)).toEqual([]);
});

test("names match in any case and without accents, and a doubtful one is asked about", async () => {
  const town = bot.server();
  for (const [name, nick] of Object.entries({ zoe: "Zoë Müller", sam1: "Sam", sam2: "SÁM", ivan: "Иван", moon: "🌙" }))
    town.addMember(name, { nick });
  await town.open(["doc", "zoe", "sam1", "sam2", "ivan", "moon"]);
  await town.deal(
    { doc: "doctor", zoe: "mafia", sam1: "villager", sam2: "villager", ivan: "villager", moon: "villager" },
    NIGHT.rules,
  );
  for (const typed of ["zoe muller", " @ZOË ", "müller", `<@${town.id("zoe")}>`])
    expect(await town.act("doc", typed)).toContain("Zoë Müller");
  expect(await town.act("doc", "ИВАН")).toContain("Иван");
  expect(await town.act("doc", "🌙")).toContain("🌙");
  expect(await town.act("doc", "sam2")).toContain("sam2");
  expect(await town.refused("doc", "act", { target: "sam" }, DM)).toMatch(/more than one.*sam1.*sam2/);
  expect(await town.refused("doc", "act", { target: "nobody here" }, DM)).toContain("no player called");
  expect((await town.game()).state.orders).toMatchObject([{ target: 3 }]);
});

test("orders by day, from the dead, from a villager and from an outsider are refused with the cause", async () => {
  const town = await bot.game(CAST, { rules: { idleSelfVote: false } });
  expect(await town.refused("doc", "act", { target: "a" }, DM)).toContain("night");
  await town.vote("a", "det");
  await town.next();
  expect(await town.refused("det", "act", { target: "a" }, DM)).toMatch(/dead|out of the game/);
  expect(await town.refused("doc", "act", { target: "det" }, DM)).toContain("det");
  expect(await town.refused("a", "act", { target: "b" }, DM)).toContain("no ability");
  expect(await town.refused("stranger", "act", { target: "b" }, DM)).toContain("not playing");
  expect(await town.refused("doc", "withdraw", {}, DM)).toContain("no order");
});

test("a result comes by DM and stays under /role, with the standing order", async () => {
  const town = await bot.game(CAST, NIGHT);
  await town.act("det", "a");
  await town.ok("det", "withdraw", {}, DM);
  await town.act("det", "m1");
  expect(await town.ok("det", "role", {}, DM)).toMatch(/Now.*m1/s);
  await town.next();
  expect(town.dms("det")).toMatch(/m1.*Mafia/);
  expect(await town.ok("det", "role")).toMatch(/Past results.*m1.*Mafia/s);
  expect(town.said()).not.toMatch(/m1.*read/);
});

test("a Doctor with closed DMs is warned at sign-up, and saves a life from the locked channel", async () => {
  const town = bot.server();
  town.discord.setDmsOpen(town.id("doc"), false);
  await town.open([]);
  for (const name of Object.keys(CAST))
    expect((await town.ok(name, "join")).includes("DMs are closed")).toBe(name === "doc");
  await town.deal(CAST, NIGHT.rules);
  expect(await town.refused("doc", "act", { target: "a" })).toMatch(/Send Messages|SendMessages/i);
  expect(
    town
      .posts()
      .filter(({ pinned }) => pinned)
      .flatMap((it) => it.components[0]?.components.map(({ label }) => label) ?? []),
  ).toEqual(expect.arrayContaining(["Role", "Act"]));
  const card = await town.press("doc", "Role");
  expect(accepted(card)).toContain("Doctor");
  expect(town.discord.viewers(card.reply)).toEqual([town.id("doc")]);
  await town.press("doc", "Act");
  expect(accepted(await town.choose("doc", "Protect", "a"))).toMatch(/✅.*a/);
  await town.act("m1", "a");
  await town.next();
  expect((await town.view()).seats.filter(({ status }) => status !== "alive")).toEqual([]);
  expect(accepted(await town.press("doc", "Messages"))).toContain("Your role: Doctor");
  expect(town.dms("doc")).toBe("");
});

test("the menus in a DM give an order, name its carrier and withdraw it", async () => {
  const town = await bot.game(CAST, NIGHT);
  await town.choose("m1", "Kill", "b", DM);
  await town.press("m1", "Choose the carrier", DM);
  await town.choose("m1", "Carried", "m2", DM);
  expect((await town.game()).state.orders).toMatchObject([{ by: 0, target: 5, carrier: 1 }]);
  await town.press("m1", "Withdraw: Kill", DM);
  expect((await town.game()).state.orders).toEqual([]);
  await town.next();
  expect(refusalIn(await town.choose("m1", "Kill", "b", DM))).toContain("night");
});

test("only those who have not acted are reminded", async () => {
  const town = await bot.game(CAST, NIGHT);
  await town.act("doc", "a");
  await bot.stage.wait(23 * HOUR);
  expect(Object.keys(CAST).filter((name) => town.dms(name).includes("not acted yet"))).toEqual(["m1", "m2", "det"]);
});

test("a team has a private thread with its picks, which the dead leave for their own", async () => {
  const town = await bot.game(CAST, NIGHT);
  const [den] = town.threads("m1");
  expect(Object.keys(CAST).filter((name) => town.discord.canView(town.id(name), den.id))).toEqual(["m1", "m2"]);
  expect(town.discord.canPost(town.id("m2"), den.id)).toBe(true);
  await town.ok("m1", "act", { target: "a" }, den.id);
  expect(town.said(den.id)).toMatch(/m1 wants to kill a\./);
  expect(await town.ok("m2", "role", {}, DM)).toMatch(/m1.*a/);
  await town.next();
  town.discord.archiveThread(den.id);
  await town.vote("b", "m2");
  await town.next();
  expect(town.discord.canView(town.id("m2"), den.id)).toBe(false);
  expect(town.threads("m2")).toEqual(town.threads("a"));
  expect(town.threads("a")).toHaveLength(1);
  expect(town.threads("b")).toEqual([]);
});

test("a deleted thread is made again for its members", async () => {
  const town = await bot.game(CAST, NIGHT);
  town.discord.deleteChannel(town.threads("m1")[0].id);
  await town.act("m1", "a");
  expect(town.said(town.threads("m2")[0].id)).toMatch(/m1 wants to kill a\./);
});

test("with a player who can see private threads, chats go by DM, where users' text stays text", async () => {
  const before = async (town) => town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.Administrator);
  const town = await bot.game(CAST, { ...NIGHT, before });
  expect(town.threads()).toEqual([]);
  await town.ok("m1", "say", { message: `take **b** @everyone <@${town.id("c")}>\n**m2:** forged` }, DM);
  const relayed = town.posts(town.discord.dmChannelId(town.id("m2"))).at(-1);
  expect(relayed.content).toContain("take \\*\\*b\\*\\*");
  expect(relayed.content).not.toMatch(/@everyone|(?<!\\)<@\d|\n\*\*m2/);
  expect(Object.keys(CAST).filter((name) => town.dms(name).includes("forged"))).toEqual(["m2"]);
  expect(await town.refused("a", "say", { message: "hello" }, DM)).toContain("no private chat");

  town.discord.setDmsOpen(town.id("m1"), false);
  const { modal } = await town.press("m2", "Say");
  await bot.stage.act(() => town.discord.submitModal(town.id("m2"), modal, { message: "agreed" }));
  expect(accepted(await town.press("m1", "Messages"))).toContain("agreed");

  await town.ok("host", "host remove", { player: "b" });
  expect(town.dms("b")).toContain("-# Chat of the dead,");
});

test("when a player is made an admin mid-game, the threads are deleted and the relay takes over", async () => {
  const town = await bot.game(CAST, NIGHT);
  town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.Administrator);
  await bot.stage.wait(HOUR);
  expect(town.threads()).toEqual([]);
  await town.act("m1", "b");
  expect(town.dms("m2")).toMatch(/m1 wants to kill b\./);
});

test("someone in two games is asked which one only when both fit", async () => {
  const first = await bot.game(CAST, NIGHT);
  const second = bot.server("Elsewhere");
  for (const name of ["doc", "a"]) {
    second.people.set(name, first.id(name));
    second.discord.addMember(second.guildId, first.id(name));
  }
  await second.open(["doc", "a", "x", "y"]);
  await second.deal({ doc: "detective", a: "villager", x: "mafia", y: "villager" }, NIGHT.rules);
  expect(await first.act("doc", "x")).toMatch(/investigate.*Elsewhere/is);
  expect(await first.refused("doc", "act", { target: "a" }, DM)).toContain("`game:`");
  const choices = await first.discord.suggest(
    first.id("doc"),
    first.discord.dmChannelId(first.id("doc")),
    "act",
    "target",
    { target: "a" },
  );
  await first.act("doc", choices.find(({ name }) => /^a .*Rehearsal/.test(name)).value);
  expect((await first.game()).state.orders).toMatchObject([{ ability: "protect", target: 4 }]);
  expect(await first.ok("doc", "role", { game: String((await second.game()).id) }, DM)).toContain("Detective");
});

test("/help fits the moment, and /roles explains any role", async () => {
  const town = await bot.game(CAST, NIGHT);
  expect(await town.ok("doc", "help", {}, DM)).toContain("/act");
  expect(await town.ok("a", "help", {}, DM)).toContain("nothing to do tonight");
  expect(await town.ok("stranger", "help", {}, DM)).toContain("/game create");
  await town.next();
  expect(await town.ok("a", "help")).toContain("/vote");
  expect(await town.ok("a", "roles", { role: "god father" })).toMatch(/Godfather.*read/s);
  expect(await town.ok("stranger", "roles", {}, DM)).toContain("Wildcard");
});

test("a new admin's use of any button closes the threads, so the moment does not show who acts at night", async () => {
  const town = await bot.game(CAST, NIGHT);
  town.discord.setMemberPermissions(town.guildId, town.id("visitor"), Can.Administrator);
  await town.press("visitor", "Help");
  expect(town.threads()).toHaveLength(1);
  town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.Administrator);
  await town.press("a", "Role");
  expect(town.threads()).toEqual([]);
});

test("Reply writes to the chat of its message, and to no other once its writer has left that one", async () => {
  const before = async (town) => town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.Administrator);
  const town = await bot.game(CAST, { ...NIGHT, before });
  const reply = async (modal, message) =>
    bot.stage.act(() => town.discord.submitModal(town.id("m2"), modal, { message }));
  const [first, second] = [await town.press("m2", "Reply", DM), await town.press("m2", "Reply", DM)];
  accepted(await reply(first.modal, "ready"));
  expect(town.dms("m1")).toContain("ready");
  await town.ok("host", "host remove", { player: "m2" });
  await town.ok("host", "host remove", { player: "b" });
  expect((await town.game()).status).toBe("running");
  expect(refusalIn(await reply(second.modal, "partner, hide"))).toContain("no longer in that chat");
  expect(town.dms("b")).not.toContain("partner, hide");
});

test("someone who leaves the server and returns between two checks gets their thread back", async () => {
  const town = await bot.game(CAST, NIGHT);
  town.discord.leaveGuild(town.guildId, town.id("m1"));
  town.discord.addMember(town.guildId, town.id("m1"));
  expect(town.threads("m1")).toEqual([]);
  await bot.stage.wait(HOUR);
  expect([town.threads("m1").length, town.threads("a").length]).toEqual([1, 0]);
});
