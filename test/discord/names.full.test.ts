import { expect, test } from "vitest";
import { labelsOf } from "../../src/hosting/game/index.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = {
  ann: "mafia",
  bob: "detective",
  cy: "doctor",
  alan: "villager",
  alice: "villager",
  dan: "villager",
  danny: "villager",
};
const rename = (town, name, nick) => town.discord.setNick(town.guildId, town.id(name), nick);
const labels = async (town) => labelsOf(await town.game());
const night = { rules: { firstPhase: "night" } };

test("a question's button gives the order once, after a restart too, and not when it is stale", async () => {
  const town = await bot.game(CAST, { ...night, theme: "party" });
  const asked = await town.refused("cy", "act", { target: "al", ability: "protect" }, DM);
  expect(asked).toContain("fits more than one player: alan, alice");
  await bot.stage.restart();
  const { message, control } = town.findControl("cy", DM, (it) => it.label === "alice");
  const tap = () => town.discord.press(town.id("cy"), message.id, control.custom_id);
  const taps = await bot.stage.act(() => Promise.all([tap(), tap()]));
  expect(taps.map((it) => refusalIn(it) ?? textOf(it.reply)).join("\n")).toMatch(/protect alice/);
  expect((await town.expectLogToReplay()).filter(({ input }) => input.type === "act")).toHaveLength(1);

  expect(await town.refused("bob", "act", { target: "alcie" }, DM)).toContain("Did you mean **alice**?");
  await bot.stage.setClock(bot.stage.now + 31 * 60_000);
  expect(refusalIn(await town.press("bob", "alice", DM))).toContain("send the command again");
  expect(await town.refused("bob", "act", { target: "lice" }, DM)).toContain("cannot be taken back");
  expect(await town.refused("bob", "act", { target: "doctor" }, DM)).toContain("is a role, not a player");
});

test("an answer keeps the command's other options as they were typed", async () => {
  const town = await bot.game(CAST);
  const reason = "said `al`: 100%41 **sure** `player:ann`";
  await town.refused("cy", "report", { player: "al", for: "reveal", details: reason });
  accepted(await town.press("cy", "alan"));
  expect(town.dms("host").replaceAll("\\", "")).toContain(reason);
  expect(town.dms("host")).toContain("alan");
  await town.refused("cy", "roles", { role: "chewbaca", theme: "star-wars" });
  expect(accepted(await town.press("cy", "Chewbacca"))).toContain("Han Solo");
  await town.refused("host", "host remove", { player: "al", misconduct: true });
  expect(accepted(await town.press("host", "alice"))).toContain("**alice** is out");
  expect((await town.game()).interventions.join()).toContain("removed alice for misconduct");
});

test("labels follow the start, posts, commands and votes, but not DMs, and cannot be taken", async () => {
  const town = await bot.game(CAST, { rules: { firstPhase: "day" }, before: async (it) => rename(it, "ann", "Owl") });
  for (const [name, nick] of Object.entries({ bob: "Moth", cy: "Wren", alan: "Fox", dan: "Owl" }))
    rename(town, name, nick);
  await town.post("bob", "hello");
  await town.ok("cy", "votes");
  await town.vote("dan", "alan");
  await town.ok("cy", "role", {}, DM);
  expect(await labels(town)).toEqual(["Owl", "Moth", "Wren", "Fox", "alice", "Owl (dan)", "danny"]);
  await town.ok("dan", "unvote");
  await town.ok("host", "host next");
  expect(await town.act("bob", "owl")).toContain("investigate Owl.");
});

test("a nickname that the bot has not yet seen finds its owner, and stored names do if Discord fails", async () => {
  const town = await bot.game(CAST, night);
  rename(town, "alice", "Ala");
  expect(await town.act("bob", "ala")).toContain("investigate Ala.");
  rename(town, "dan", "Moth");
  await bot.stage.act(() => town.discord.post(town.id("cy"), town.discord.dmChannelId(town.id("cy")), "protect moth"));
  expect(town.dms("cy")).toContain("protect Moth");
  town.discord.fail({ path: /members\/search/, status: 503 });
  expect(await town.act("cy", "dann")).toContain("protect danny");
});

test("a doubtful zone, hour and day are settled by buttons, and the answer has the moment", async () => {
  const town = await bot.lobby(Object.keys(CAST));
  await town.refused("host", "setup schedule", { zone: "CST", hour: "8", start: "next friday 9pm" });
  await town.press("host", "Chicago");
  await town.press("host", "8:00pm");
  const startAt = Date.parse("2027-01-16T03:00Z");
  expect(accepted(await town.press("host", "Friday 15 January"))).toContain(`starts on <t:${startAt / 1000}:f>`);
  expect((await town.game()).setup.schedule).toMatchObject({ zone: "America/Chicago", endsAt: 1200, startAt });
});

test("a replaced player's name leads to their seat, and never to a look-alike", async () => {
  const town = await bot.game(CAST, { rules: { firstPhase: "day" } });
  await town.ok("sub", "join", {}, town.discord.createChannel(town.guildId, "hall"));
  await town.ok("host", "host replace", { player: "dan" });
  expect(await town.refused("cy", "vote", { player: town.id("dan") })).toContain("sub has replaced dan");
  await town.ok("host", "host next");
  expect(await town.refused("bob", "act", { target: "dan" }, DM)).toContain("sub has replaced dan");
  expect(accepted(await town.press("bob", "sub", DM))).toContain("investigate sub");
});

test("a command with a role or a member is repeated by its question's button too", async () => {
  const town = bot.server();
  const ping = town.discord.createRole(town.guildId, "Players", 0n, true);
  await town.refused("host", "game create", { theme: "clasic", ping });
  accepted(await town.press("host", "Classic Mafia"));
  expect(town.posts().flatMap(({ pinged }) => pinged.roles)).toEqual([ping]);
  await town.refused("host", "host cohost", { member: town.id("zoe"), game: "clasic" });
  accepted(await town.press("host", (await town.game()).title));
  expect((await town.game()).hostIds).toContain(town.id("zoe"));
});
