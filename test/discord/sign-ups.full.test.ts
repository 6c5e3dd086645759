import { expect, test } from "vitest";
import { accepted, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const FIVE = ["a", "b", "c", "d", "e"];
const names = (people) => people.map(({ name }) => name);

test("the waiting list fills free seats in order, and is the queue of replacements after the start", async () => {
  const town = await bot.lobby(FIVE);
  await town.ok("host", "setup rule", { name: "maxPlayers", value: "5" });
  await town.join(["f", "g", "h", "i"]);
  expect(await town.refused("g", "join")).toContain("waiting list already");
  expect(await town.ok("g", "leave")).toContain("left the waiting list");
  expect(town.said()).toContain("**Waiting list (3):** f, h, i");
  await bot.stage.restart();
  await town.ok("host", "host remove", { player: "a" });
  expect(town.dms("f")).toContain("A seat has come free");
  await town.ok("host", "setup rule", { name: "maxPlayers", value: "6" });
  await town.ok("host", "game start");
  const { players, queue } = await town.game();
  expect([names(players), names(queue)]).toEqual([["b", "c", "d", "e", "f", "h"], ["i"]]);
  expect(town.dms("i")).toContain("number 1 in the queue");
  await town.ok("host", "host replace", { player: "b" });
  expect(town.dms("i")).toContain("Your role");
});

test("a new lobby pings the role that the host names, if anyone could", async () => {
  const town = bot.server();
  const create = (ping) => ["host", "game create", { theme: "classic", ping }];
  expect(await town.refused(...create(town.guildId))).toContain("do not ping everyone");
  expect(await town.refused(...create(town.discord.createRole(town.guildId, "Staff")))).toContain("let anyone mention");
  const players = town.discord.createRole(town.guildId, "Players", 0n, true);
  await town.ok(...create(players));
  expect(town.posts().flatMap(({ pinged }) => pinged.roles)).toEqual([players]);
  expect(accepted(await town.press("a", "Join"))).toContain("You are in");
});

test("the panel shows only what differs from the rule set, which a file and a named setup respect", async () => {
  const town = bot.server();
  expect(await town.refused("host", "game create", { theme: "standard", rules: "blitz" })).toContain("no rule set");
  await town.ok("host", "game create", { theme: "standard", rules: " Forum Standard " });
  const rule = (name, value) => town.ok("host", "setup rule", { name, value });
  const listed = (panel) => [...panel.matchAll(/^- .* \(`(\w+)`\)$/gm)].map(([, key]) => key);
  const setup = async () => (await town.game()).setup;
  expect(listed(await town.ok("host", "setup show"))).toEqual([]);
  expect(await setup()).toMatchObject({ settings: { noSelfVote: true }, schedule: { dayMinutes: 48 * 60 } });
  await rule("wills", "on");
  expect(listed(await rule("noSelfVote", "off"))).toEqual(["noSelfVote", "wills"]);

  const { settings, houseRules } = await setup();
  const { data } = (await town.run("host", "setup export")).reply.attachments[0];
  await town.ok("host", "setup schedule", { day: "36h" });
  expect(listed(await rule("rule set", "QUICK"))).toEqual(["wills"]);
  expect(await setup()).toMatchObject({ settings: { tie: "random" }, schedule: { dayMinutes: 36 * 60 } });
  expect((await setup()).settings.compulsoryKill).toBeUndefined();
  await town.ok("host", "setup import", { file: { name: "setup.yaml", data } });
  expect(await setup()).toMatchObject({ ruleSet: "forum", settings, houseRules });

  await town.ok("host", "setup load", { name: "nightless" });
  expect(listed(await rule("ruleSet", "original"))).toEqual(["nights", "wills"]);
  expect(listed(await town.ok("host", "setup draw"))).toEqual(["wills"]);
});

test("the opening post gives the main rules and the unusual ones, and a button gives the rest", async () => {
  const town = await bot.game(Object.fromEntries(FIVE.map((name) => [name, name === "a" ? "mafia" : "villager"])), {
    rules: { announceDetective: true },
    houseRules: { minPosts: "3" },
  });
  const all = accepted(await town.press("a", "All the rules"));
  for (const told of ["A tie lynches nobody", "Dawn says whether", "Post at least 3 times"])
    expect([town.said(), all]).toEqual([expect.stringContaining(told), expect.stringContaining(told)]);
  for (const minor of ["no hidden totals", "you are prodded"]) {
    expect(town.said()).not.toContain(minor);
    expect(all).toContain(minor);
  }
});
