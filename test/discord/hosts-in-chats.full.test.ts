import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { HOUR } from "../../src/hosting/basics/index.js";
import { hostFaults } from "../../src/rehearsal/judge/hosts.js";
import { accepted, DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { max: "goon", may: "mason", moe: "mason", ann: "vanilla", bob: "vanilla", cy: "vanilla" };
const game = (more = {}, cast = CAST) => bot.game(cast, { theme: "standard", ...more });
const audit = (town) => town.change((change) => change.queue({ kind: "audit" }));

async function reply(town, name, message) {
  const { modal } = await town.press(name, "Reply", DM);
  return bot.stage.act(() => town.discord.submitModal(town.id(name), modal, { message }));
}

test("hosts without a seat are in every thread, come and go in mid-game, and never get a seat", async () => {
  const town = await game({ rules: { dayTalk: false } });
  const [{ id: den }] = town.threads("max");
  expect(town.threads("host")).toHaveLength(2);
  expect(town.said(den)).toContain("Hosts who are not playing can read it");
  expect(await town.refused("host", "say", { message: "hello" }, DM)).toContain("Which chat?");
  expect(await town.refused("max", "say", { message: "hello" }, DM)).toContain("closed by day");
  await town.ok("host", "say", { message: " Your  kill is due, <@1>. ", chat: " MAFIA" }, DM);
  expect(town.said(den)).toContain("📣 Host **host:** Your kill is due, \\<@\u200b1\\>.");

  accepted(await town.press("zoe", "Join as a replacement"));
  expect(await town.ok("host", "host cohost", { member: town.id("zoe") })).toContain("never take a seat");
  await town.ok("host", "host cohost", { member: town.id("ann") });
  await audit(town);
  expect(["host", "zoe", "ann"].map((name) => town.threads(name).length)).toEqual([2, 2, 0]);
  expect((await town.game()).queue).toEqual([]);
  expect(await town.refused("ann", "say", { message: "hi", chat: "mafia" }, DM)).toContain("no private chat");
  expect(await town.suggest("ann", "say", "chat", { chat: "" }, DM)).toEqual([]);

  await town.ok("host", "host remove", { player: "bob" });
  expect(town.threads("zoe")).toHaveLength(3);
  await town.ok("host", "host cohost", { member: town.id("zoe"), remove: true });
  expect(town.threads("zoe")).toEqual([]);
  expect(refusalIn(await town.press("zoe", "Join as a replacement"))).toContain("cannot take a seat");
  expect(refusalIn(await town.press("zoe", "Spectate"))).toContain("cannot join its blind onlookers");

  const { players } = await town.game();
  const faults = () => hostFaults(town, players, town.id("host"), [], []);
  expect(faults()).toEqual([]);
  expect(hostFaults(town, players, town.id("zoe"), [], [])).toEqual(
    expect.arrayContaining(["the host cannot read the chat of max", "host can read the chat of max"]),
  );
  town.discord.leaveThread(den, town.id("host"));
  expect(faults()).toEqual(["the host cannot read the chat of max"]);
  await town.ok("host", "host repair");
  expect(faults()).toEqual([]);
});

test("by DM a host reads and answers every chat, the Jailor's too, and no nickname passes for a host", async () => {
  const town = await game({}, { warden: "jailor", ...CAST });
  await town.act("warden", "max");
  await town.next();
  await town.ok("warden", "say", { message: "Who are you?" }, DM);
  expect(town.dms("host")).toMatch(/Jail chat.*\n\*\*The Jailor:\*\* Who are you\?/);
  expect(accepted(await reply(town, "host", "Ten minutes left."))).toContain("as a host");
  for (const name of ["warden", "max"]) expect(town.dms(name)).toContain("\n📣 Host **host:** Ten minutes left.");
  expect(town.dms("max")).not.toContain("warden");
  town.discord.setNick(town.guildId, town.id("max"), "📣 Host host");
  await audit(town);
  accepted(await reply(town, "max", "Let me go."));
  expect(town.dms("warden")).toContain("\n**📣 Host host:** Let me go.");

  await town.change(({ game: stored }) => void Object.assign(stored, { chatMode: "relay" }));
  await town.ok("may", "say", { message: "Quiet night." }, DM);
  expect(town.dms("host")).toContain("**may:** Quiet night.");
  await town.ok("host", "host cohost", { member: town.id("zoe") });
  await town.ok("moe", "say", { message: "Very." }, DM);
  await town.ok("host", "host cohost", { member: town.id("zoe"), remove: true });
  await town.ok("moe", "say", { message: "Gone yet?" }, DM);
  expect(town.dms("zoe").match(/Quiet night|Very|Gone yet/g)).toEqual(["Very"]);
  expect(refusalIn(await reply(town, "zoe", "Still here"))).toContain("no longer in that chat");
  expect(town.dms("host")).not.toContain("Your role");
});

test("a game from release 0.1.0 takes its hosts in at the next audit and says so, but not one who is queueing", async () => {
  const town = await game();
  await town.change((change) => {
    const userId = town.id("zoe");
    Object.assign(change.game, { chatHostIds: undefined, informedIds: [] });
    change.game.hostIds.push(userId);
    change.game.queue.push({ userId, username: "zoe", name: "zoe" });
    for (const { id } of change.game.state.chats) change.queue({ kind: "chat", chat: id });
  });
  expect(town.threads("host")).toEqual([]);
  await bot.stage.wait(HOUR + 1000);
  await audit(town);
  expect([town.threads("host").length, town.threads("zoe").length]).toEqual([2, 0]);
  expect(town.said().match(/From now on, hosts/g)).toHaveLength(1);
  expect(await town.game()).toMatchObject({ informedIds: [town.id("host")], queue: [{ name: "zoe" }] });
});

test("a host who plays is only in their own chats, and a co-host from the lobby is in all", async () => {
  const before = (it) => it.ok("host", "host cohost", { member: it.id("zoe") });
  const town = await game({ before }, { ...CAST, host: "mason" });
  expect([town.threads("host"), town.threads("zoe")]).toEqual([town.threads("may"), town.threads()]);
  expect(town.threads()).toHaveLength(2);
  expect(await town.ok("host", "say", { message: "Just a mason." }, DM)).not.toContain("as a host");
  expect(await town.refused("host", "say", { message: "hi", chat: "mafia" }, DM)).toContain("chat of yours");
  expect(await town.refused("host", "spectate", { spoilers: true }, DM)).toContain("still speak or act");
});

test("whoever an Administrator lets into a thread by a mention is put out again", async () => {
  const town = await game();
  const { discord, guildId } = town;
  discord.setMemberPermissions(guildId, town.id("host"), Can.Administrator);
  const [{ id: den }] = town.threads("max");
  const readers = () => Object.keys(CAST).filter((name) => discord.canView(town.id(name), den));
  const warnings = () => town.dms("host").split("you mentioned").length - 1;
  const role = discord.roles(guildId).find(({ name }) => name.startsWith("Mafia game"));

  const { message } = await bot.stage.act(() => discord.post(town.id("host"), den, `<@${town.id("max")}>, your kill?`));
  expect([readers(), warnings()]).toEqual([["max"], 0]);
  const slips = [
    () => discord.post(town.id("host"), den, `Do you mean <@${town.id("ann")}> or <@${discord.botId}>?`),
    () => discord.editPost(town.id("host"), message.id, `Or <@${town.id("bob")}>?`),
    () => discord.post(town.id("host"), den, `<@&${role.id}>, one hour is left.`),
  ];
  for (const [at, slip] of slips.entries()) {
    await bot.stage.act(() => {
      slip();
      expect(readers()).not.toEqual(["max"]);
    });
    expect([readers(), warnings()]).toEqual([["max"], at + 1]);
  }
});
