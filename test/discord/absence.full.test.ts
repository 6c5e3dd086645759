import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { parseReturn } from "../../src/hosting/basics/index.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { accepted, DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", n: "mafia", det: "detective", a: "villager", b: "villager", c: "villager", d: "villager" };
const NAMES = Object.keys(CAST);
const prodded = (town) => NAMES.filter((name) => town.dms(name).includes("Are you still playing?"));
const lounge = (town) => town.discord.createChannel(town.guildId, "lounge");

test("the quiet are prodded after half a day and flagged a day of daylight later, whatever they do at night", async () => {
  const town = await bot.game(CAST);
  for (const name of ["m", "n", "c", "d"]) await town.post(name, "here");
  await bot.stage.wait(11 * HOUR);
  expect(prodded(town)).toEqual([]);
  await bot.stage.wait(HOUR);
  expect(prodded(town)).toEqual(["det", "a", "b"]);
  await town.post("b", "sorry");
  await town.next();
  await town.act("det", "m");
  await town.next();
  await bot.stage.wait(11 * HOUR);
  expect(town.dms("host")).not.toContain("flagged");
  await bot.stage.wait(2 * HOUR);
  expect(town.dms("host")).toContain("flagged for replacement: **det, a**");
  expect(town.said()).not.toContain("has been removed");
  await town.vote("a", "m");
  expect(await town.ok("host", "game status")).toContain("**To be replaced (1):** det");
  expect((await town.suggest("host", "host replace", "player", { player: "" }))[0]).toBe("det");
});

test("the prod clock scales with the day, stops in a pause, and can be switched off", async () => {
  const before = (town) => town.ok("host", "setup schedule", { preset: "live" });
  const [town, unprodded] = [
    await bot.game(CAST, { before }),
    await bot.game(CAST, { before, houseRules: { prods: "off" } }),
  ];
  await town.ok("host", "host pause");
  await bot.stage.wait(8 * MINUTE);
  await town.ok("host", "host resume");
  await bot.stage.wait(4 * MINUTE);
  expect(prodded(town)).toEqual([]);
  await bot.stage.wait(MINUTE);
  expect([prodded(town), prodded(unprodded)]).toEqual([NAMES, []]);
});

test("an outage gets nobody prodded", async () => {
  const town = await bot.game(CAST);
  await bot.stage.stopBot();
  await bot.stage.wait(3 * DAY);
  await bot.stage.startBot();
  expect(prodded(town)).toEqual([]);
});

test("/away pauses prods until it ends, and a host prods the rest", async () => {
  const town = await bot.game(CAST);
  await town.ok("a", "away", { until: "3 days" }, DM);
  await town.ok("b", "away", { until: "2h" });
  expect(town.dms("host")).toContain("**a** is away until");
  expect(await town.refused("host", "host prod", { player: "a" })).toContain("is away until");
  await town.vote("m", "c");
  await town.post("n", "hi");
  expect(await town.ok("host", "host prod")).toBe("Prodded by DM: det, c, d.");
  await bot.stage.wait(13 * HOUR);
  expect(prodded(town)).toEqual(["det", "c", "d"]);
  await bot.stage.wait(2 * HOUR);
  expect(prodded(town)).toEqual(["det", "b", "c", "d"]);
  expect(await town.ok("a", "away", { until: "Back" })).toBe("Welcome back.");
  expect(await town.refused("a", "away", { until: "back" })).toContain("not marked as away");
  expect(await town.refused("a", "away", { until: "whenever" })).toContain("not a day and time");
  await town.ok("host", "host remove", { player: "d" });
  expect(await town.refused("d", "away", { until: "friday" }, DM)).toContain("out of this game");
  expect(await town.refused("host", "host prod", { player: "d" })).toContain("out of the game");
  await town.ok("host", "host next");
  expect(await town.refused("host", "host prod")).toContain("Name a player");
});

test.each([
  ["3 Days", "2027-01-07T19:00"],
  ["for 1w", "2027-01-11T19:00"],
  ["in 36 hours", "2027-01-06T07:00"],
  [" Friday ", "2027-01-08T22:59"],
  ["tomorrow 8pm", "2027-01-05T19:00"],
  ["2027-02-01", "2027-02-01T22:59"],
  ["a week", "2027-01-11T19:00"],
  ["until this friday", "2027-01-08T22:59"],
  ["3 Mar", "2027-03-03T22:59"],
  ["January 4th", "2027-01-04T22:59"],
])("away until %j, typed on a Monday evening in Berlin, ends at %s UTC", (typed, expected) => {
  expect(parseReturn(typed, "Europe/Berlin", Date.UTC(2027, 0, 4, 19))).toBe(Date.parse(`${expected}Z`));
});

test("a replacement gets the seat's role, results, order and votes, and the leaver keeps nothing", async () => {
  const town = await bot.game(CAST, { rules: { firstPhase: "night" } });
  await town.act("det", "m");
  await town.next();
  await town.vote("det", "m");
  await town.vote("a", "det");
  expect(await town.ok("new", "join", {}, lounge(town))).toContain("number 1 in the queue");
  await town.ok("host", "host replace", { player: "det" });
  expect(town.dms("new")).toMatch(/Detective.*You are voting for m.*Investigate\*\* on m: they read as \*\*Mafia/s);
  expect(town.tally()[0].replaceAll("**", "")).toMatch(/m \(1\): new\nnew \(1\): a/);
  expect(town.speakers(["det", "new"])).toEqual(["new"]);
  expect(await town.refused("det", "role", {}, DM)).toContain("not playing");
  expect(refusalIn(await town.press("det", "Role"))).toContain("not a player");
  expect(refusalIn(await town.choose("det", "Investigate", "n", DM))).toContain("not a player");
  expect(refusalIn(await town.press("det", "Messages"))).toContain("gone to someone else");
  expect(refusalIn(await town.press("det", "Join as a replacement"))).toContain("have had a seat");
});

test("replacing a Mafia member looks like replacing a villager, to the public and to a host who plays", async () => {
  const town = await bot.game({ ...CAST, host: "villager" });
  const seen = [];
  for (const [leaver, newcomer] of [
    ["m", "x"],
    ["a", "y"],
  ]) {
    accepted(await town.press(newcomer, "Join as a replacement"));
    const [posts, dms] = [town.said().length, town.dms("host").length];
    const reply = await town.ok("host", "host replace", { player: leaver, with: newcomer });
    const all = [reply, town.said().slice(posts), town.dms("host").slice(dms)].join("|");
    seen.push(all.replaceAll(`**${leaver}**`, "OLD").replaceAll(`**${newcomer}**`, "NEW"));
  }
  expect(seen[0]).toContain("NEW replaces OLD");
  expect(seen[0]).toBe(seen[1]);
  expect(["m", "n", "x", "y"].map((name) => town.threads(name).length)).toEqual([0, 1, 1, 0]);
});

test("nobody who knows a secret, or could read the threads, gets a seat", async () => {
  const town = await bot.game(CAST);
  const place = lounge(town);
  expect(await town.refused("host", "host replace", { player: "a" })).toContain("Nobody is in the queue");
  await town.ok("host", "host remove", { player: "d" });
  expect(await town.refused("d", "join", {}, place)).toContain("have a seat");
  town.addMember("mod", { permissions: Can.ManageThreads });
  expect(await town.refused("mod", "join", {}, place)).toContain("private threads");
  town.discord.setMemberPermissions(town.guildId, town.id("mod"), 0n);
  expect(await town.refused("mod", "join", {}, place)).toContain("secrets");
  expect(await town.refused("host", "join", {}, place)).toContain("secrets");
  town.addMember("boss", { permissions: Can.ManageGuild });
  for (const name of ["boss", "promoted", "gone", "shy", "fine"]) await town.ok(name, "join", {}, place);
  expect(await town.refused("fine", "join", {}, place)).toContain("in the queue already");
  await town.ok("boss", "host status", {}, place);
  expect(await town.ok("shy", "leave", {}, place)).toContain("left the queue");
  town.discord.setMemberPermissions(town.guildId, town.id("promoted"), Can.Administrator);
  town.discord.leaveGuild(town.guildId, town.id("gone"));
  expect(await town.refused("host", "host replace", { player: "d" })).toContain("out of the game");
  expect(await town.refused("host", "host replace", { player: "a" })).toContain("**promoted** can now read");
  expect(await town.refused("host", "host replace", { player: "a" })).toContain("**gone** has left the server");
  expect(await town.refused("host", "host replace", { player: "a", with: "b" })).toContain("choose from: fine.");
});

test("leaving the server, or asking, flags a seat", async () => {
  const town = await bot.game(CAST);
  await town.ok("b", "leave");
  accepted(await town.press("b", "Ask for a replacement"));
  expect(town.dms("host")).toContain("**b** asks to be replaced");
  town.discord.leaveGuild(town.guildId, town.id("m"));
  await bot.stage.wait(2 * HOUR);
  expect(await town.ok("host", "game status")).toContain("**To be replaced (2):** m, b");
  await town.ok("new", "join", {}, lounge(town));
  await town.ok("host", "host replace", { player: "m" });
  expect(await town.ok("host", "game status")).toContain("**To be replaced (1):** b");
  expect(town.threads("new")).toHaveLength(1);
});

test("a game pauses itself after three cycles without input, which any post restarts", async () => {
  const town = await bot.game(CAST, { rules: { stalemateCycles: 0 } });
  await bot.stage.wait(4 * DAY + HOUR);
  await town.post("a", "anyone?");
  await bot.stage.wait(20 * DAY);
  expect(await town.phase()).toBe("Day 6");
  expect(town.dms("host")).toContain("I paused it after 3 days and nights with no input");
  expect(town.tally()[0]).toContain("The game is paused in Day 6");
  await town.ok("host", "host resume");
  await town.next();
  expect(await town.phase()).toBe("Night 6");
});

test("a place in the queue is found by DM, and from any channel", async () => {
  const town = await bot.game(CAST);
  const elsewhere = lounge(town);
  for (const place of [DM, elsewhere]) {
    await town.ok("new", "join", {}, elsewhere);
    expect(await town.ok("new", "help", {}, place)).toContain("You are in the queue");
    expect(await town.suggest("new", "leave", "game", { game: "" }, place)).toEqual([(await town.game()).title]);
    expect(await town.ok("new", "leave", {}, place)).toBe("You have left the queue.");
    expect((await town.game()).queue).toEqual([]);
    expect(await town.refused("new", "leave", {}, place)).toContain("not playing");
  }
});
