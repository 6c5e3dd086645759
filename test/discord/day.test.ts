import { PermissionFlagsBits as Can, OverwriteType } from "discord.js";
import { expect, test } from "vitest";
import { HOUR } from "../../src/hosting/basics/schedule.js";
import { accepted, DM, titleOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };
const EVERYONE = [...Object.keys(CAST), "host", "visitor"];

test("each vote is posted, and one pinned tally shows the voters in order", async () => {
  const town = await bot.game(CAST);
  await town.vote("b", "a");
  await town.vote("m", "a");
  await town.vote("c", "m");
  await town.ok("c", "unvote");
  expect(town.said()).toMatch(/b\*\* votes for \*\*a.*m\*\* votes for \*\*a.*c\*\* votes for \*\*m.*c\*\* takes back/s);
  const deadline = Math.floor((await town.game()).timing.deadline / 1000);
  expect(town.tally()).toHaveLength(1);
  const tally = town.tally()[0].replaceAll("**", "");
  expect(tally).toContain("a (2): b, m");
  expect(tally).toMatch(/\(3\): a, c, d/);
  expect(tally).toMatch(/majority.* 3/i);
  expect(tally).toContain(`<t:${deadline}:R>`);
  expect(await town.ok("d", "votes", {}, DM)).toBe(`${town.tally()[0]}\n\n-# ${(await town.game()).title}`);
});

test("only the living can post, and only by day, but the host always can", async () => {
  const town = await bot.game(CAST);
  expect(town.speakers(EVERYONE)).toEqual(["m", "a", "b", "c", "d", "host"]);
  await town.vote("m", "a");
  await town.next();
  expect(town.speakers(EVERYONE)).toEqual(["host"]);
  await town.next();
  expect(town.speakers(EVERYONE)).toEqual(["m", "b", "c", "d", "host"]);
  const role = town.discord.roles(town.guildId).find(({ name }) => name.startsWith("Mafia game"));
  expect(town.posts().findLast((it) => titleOf(it) === "Day 2").pinged.roles).toEqual([role.id]);
});

test("a role that may post in the channel does not get past the lock, and has its rights back at the end", async () => {
  let original;
  const town = await bot.game(CAST, {
    async before(town) {
      const regulars = town.discord.createRole(town.guildId, "Regulars");
      for (const name of ["a", "visitor"]) town.discord.giveRole(town.guildId, town.id(name), regulars);
      town.discord.setOverwrite(town.channelId, {
        id: regulars,
        type: OverwriteType.Role,
        allow: Can.SendMessages | Can.AttachFiles,
        deny: 0n,
      });
      town.discord.setOverwrite(town.channelId, {
        id: town.guildId,
        type: OverwriteType.Role,
        allow: Can.AddReactions,
        deny: Can.EmbedLinks,
      });
      original = town.discord.channel(town.channelId).overwrites;
    },
  });
  await town.next();
  expect(town.speakers(EVERYONE)).toEqual(["host"]);
  await town.ok("host", "host remove", { player: "m" });
  expect(await town.phase()).toBe("over");
  expect(town.said()).toMatch(/m\W+Mafia/);
  expect(new Set(town.discord.channel(town.channelId).overwrites)).toEqual(new Set(original));
  expect(town.discord.roles(town.guildId).filter(({ name }) => name.startsWith("Mafia game"))).toEqual([]);
  expect(town.posts().filter(({ pinned }) => pinned)).toEqual([]);
  await bot.stage.wait(73 * HOUR);
  expect(town.discord.channels(town.guildId).map(({ name }) => name)).toEqual(["town"]);
});

test("the living can read a channel that is hidden from the rest, by day and by night", async () => {
  const town = await bot.game(CAST);
  const { allow, deny, ...everyone } = town.discord
    .channel(town.channelId)
    .overwrites.find(({ id }) => id === town.guildId);
  town.discord.setOverwrite(town.channelId, { ...everyone, allow, deny: deny | Can.ViewChannel });
  const readers = () => ["a", "visitor"].filter((name) => town.discord.canView(town.id(name), town.channelId));
  expect(readers()).toEqual(["a"]);
  await town.next();
  expect(readers()).toEqual(["a"]);
});

test("a bad vote is refused in private with its cause, and changes nothing", async () => {
  const town = await bot.game(CAST);
  await town.ok("host", "host remove", { player: "d" });
  const [before, said] = [(await town.game()).state, town.said()];
  expect(await town.refused("host", "vote", { player: town.id("a") })).toContain("not a player");
  expect(await town.refused("a", "vote", { player: town.id("host") })).toContain("not a player");
  expect(await town.refused("a", "vote", { player: town.id("d") })).toContain("d");
  expect(await town.refused("a", "nolynch")).toContain("no “no lynch” vote");
  expect(await town.refused("a", "unvote")).toContain("no vote");
  const elsewhere = town.discord.createChannel(town.guildId, "general");
  expect(await town.refused("a", "vote", { player: town.id("b") }, elsewhere)).toContain(`<#${town.channelId}>`);
  expect((await town.game()).state).toEqual(before);
  expect(town.said()).toBe(said);
});

test("a dead admin, whom no lock stops, still cannot vote", async () => {
  const town = await bot.game({ ...CAST, owner: "villager" });
  await town.ok("host", "host remove", { player: "owner" });
  expect(town.speakers(["owner"])).toEqual(["owner"]);
  await town.refused("owner", "vote", { player: town.id("a") });
  expect((await town.view()).tally.wagons).toEqual([]);
});

test("the tally's button votes too", async () => {
  const town = await bot.game(CAST);
  await town.press("a", "Vote");
  expect(accepted(await town.choose("a", "Vote for", "m"))).toContain("is in");
  expect(town.tally()[0].replaceAll("**", "")).toContain("m (1): a");
});

test("those who have not voted are pinged once before the deadline", async () => {
  const town = await bot.game(CAST);
  for (const name of ["m", "a", "b"]) await town.vote(name, "c");
  await bot.stage.wait(23 * HOUR);
  const pinged = town.posts().flatMap(({ pinged }) => pinged.users);
  expect(pinged).toEqual([town.id("c"), town.id("d")]);
});

test("a deleted tally comes back with the next vote", async () => {
  const town = await bot.game(CAST);
  town.discord.deleteMessage(town.posts().find((it) => titleOf(it)?.startsWith("Votes")).id);
  await town.vote("a", "m");
  expect(town.tally()).toEqual([expect.stringMatching(/m\W+\(1\)/)]);
});

test("only the host or Manage Server can skip, remove, cancel or see the status", async () => {
  const town = await bot.game(CAST);
  for (const [command, options] of [
    ["host next"],
    ["host remove", { player: "m" }],
    ["game cancel"],
    ["game status"],
  ]) {
    expect(await town.refused("a", command, options)).toContain("Only this game's host");
  }
  town.discord.setMemberPermissions(town.guildId, town.id("a"), Can.ManageGuild);
  expect(await town.ok("a", "game status")).not.toMatch(/villager/i);
  await town.ok("a", "host next");
  expect(await town.phase()).toBe("Night 1");
});

test("cancelling a running game takes a confirmation, and gives the channel back", async () => {
  const town = await bot.game(CAST);
  await town.ok("host", "game cancel");
  expect((await town.game()).status).toBe("running");
  accepted(await town.press("host", "Cancel the game"));
  expect(town.discord.channel(town.channelId).overwrites).toEqual([]);
  await town.ok("host", "game create", { theme: "party" });
});

test("a player who gives up their seat voids the votes on them, and those voters are told", async () => {
  const town = await bot.game(CAST);
  await town.vote("a", "d");
  await town.ok("d", "leave");
  accepted(await town.press("d", "Leave the game"));
  expect(town.speakers(["d"])).toEqual([]);
  expect((await town.view()).tally.wagons).toEqual([]);
  expect(town.dms("a")).toMatch(/void/);
});

test("a nickname is neither a link nor a change of direction in the bot's posts", async () => {
  const town = bot.server();
  const nicks = { m: "https://spam.example", a: "discord.gg/spam", b: "\u202ebob", c: "c" };
  for (const [name, nick] of Object.entries(nicks)) town.addMember(name, { nick });
  await town.open([]);
  await town.join(Object.keys(nicks));
  await town.deal({ m: "mafia", a: "villager", b: "villager", c: "villager" });
  await town.vote("m", "a");
  expect(town.said()).toContain("**https:\\//spam.example** votes for **discord.gg\\/spam**");
  expect(town.said()).not.toMatch(/:\/\/spam|gg\/spam|\u202e/);
});

test("a vote typed elsewhere is sent to the channel only if it could be cast there", async () => {
  const town = await bot.game({ ...CAST, e: "villager" });
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  const why = (name) => town.refused(name, "vote", { player: town.id("m") }, lounge);
  expect(await why("a")).toContain(`Use that in <#${town.channelId}>`);
  await town.ok("host", "host remove", { player: "b" });
  expect(await why("b")).toContain("You are out of this game");
  await town.next();
  expect(await why("a")).toContain("It is night");
  await town.ok("host", "host pause");
  expect(await why("a")).toContain("paused");
});
