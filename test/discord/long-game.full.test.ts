import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/hosting/basics/schedule.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage();
const ZONE = "Europe/Berlin";
const VILLAGERS = "eve fay gus hal ida jon kit lou max ned oli pam quin rex".split(" ");
const CAST = {
  ann: "godfather",
  bob: "mafia",
  cy: "mafia",
  det: "detective",
  doc: "doctor",
  co: "villager",
  ...Object.fromEntries(VILLAGERS.map((name) => [name, "villager"])),
};
const EVERYONE = [...Object.keys(CAST), "zed", "visitor", "host"];

test("twenty players get through an edit, a prod, an absence, a replacement, a pause, an undo and a restart", async () => {
  const { stage } = bot;
  // Berlin's clocks go forward on 28 March 2027.
  await stage.setClock(DateTime.fromISO("2027-03-24T19:55", { zone: ZONE }).toMillis());
  const town = await bot.game(CAST, {
    houseRules: { edits: "notice" },
    async before(town) {
      await town.ok("host", "setup schedule", { hour: "8pm", zone: "berlin" });
      await town.ok("host", "host cohost", { member: town.id("co") });
    },
  });
  for (const name of EVERYONE) town.id(name);
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  const deadline = async () => DateTime.fromMillis((await town.game()).timing.deadline, { zone: ZONE }).toISO();

  // What each person should be able to see and do, kept by hand and checked after every step.
  const truth = { alive: Object.keys(CAST), dead: [], mafia: ["ann", "bob", "cy"], everMafia: ["ann", "bob", "cy"] };
  const sorted = (names) => names.toSorted();
  const without = (names, gone) => names.filter((name) => name !== gone);
  const die = (name) => {
    Object.assign(truth, { alive: without(truth.alive, name), mafia: without(truth.mafia, name) });
    truth.dead.push(name);
  };
  const readable = (name) => {
    const places = [town.channelId, town.discord.dmChannelId(town.id(name)), ...town.threads(name).map(({ id }) => id)];
    const messages = places.flatMap((id) => town.discord.messages(id));
    return messages
      .filter((it) => [undefined, town.id(name)].includes(it.ephemeralFor))
      .map(textOf)
      .join("\n");
  };
  const whoCanRead = (pattern) => sorted(EVERYONE.filter((name) => pattern.test(readable(name))));
  async function check(phase, open) {
    expect(await town.phase()).toBe(phase);
    expect(sorted(town.speakers(EVERYONE))).toEqual(sorted([...new Set([...(open ? truth.alive : []), "host", "co"])]));
    const inThread = (title) =>
      EVERYONE.filter((name) => town.threads(name).some(({ id }) => town.said(id).includes(title)));
    expect(sorted(inThread("chat **Mafia**"))).toEqual(sorted([...truth.mafia, "host"]));
    expect(sorted(inThread("the chat of the dead"))).toEqual(
      truth.dead.length > 0 ? sorted([...truth.dead, "host"]) : [],
    );
    // The Godfather is never unmasked before the end, so only his team and the host can know him.
    expect(without(whoCanRead(/ann\b[^\n,]{0,12}Godfather|Your role: Godfather/), "host")).toEqual(
      sorted(truth.everMafia),
    );
    for (const name of whoCanRead(/they read as/)) expect(["det", "host"]).toContain(name);
    for (const name of whoCanRead(/Standing orders|step by step/)) expect(name).toBe("host");
  }
  async function lynch(target, voters) {
    for (const name of voters) await town.vote(name, target);
    await town.next();
  }

  // Day 1: an edit, an absence and a prod.
  await check("Day 1", true);
  expect(await deadline()).toBe("2027-03-25T20:00:00.000+01:00");
  await town.ok("fay", "away", { until: "Tuesday" }, DM);
  const posts = {};
  for (const name of truth.alive.filter((it) => !["fay", "bob"].includes(it)))
    posts[name] = await town.post(name, "Hello");
  await town.edit("eve", posts.eve, "Hello, I am innocent");
  expect(whoCanRead(/\*\*eve\*\* edited a post/)).toEqual(sorted(EVERYONE));
  await stage.wait(13 * HOUR);
  expect(whoCanRead(/Are you still playing/)).toEqual(["bob"]);
  expect(whoCanRead(/\*\*fay\*\* is away/)).toEqual(["co", "host"]);
  await lynch("rex", ["ann", "cy", "gus"]);
  die("rex");
  await check("Night 1", false);

  // Night 1: bob picks a kill, which is no sign of life that a playing host could see.
  await town.act("bob", "quin");
  await town.act("det", "bob");
  expect(await town.ok("co", "host activity")).toContain("**bob** 0/0, prodded");
  expect(await town.refused("co", "host status")).toContain("You have had a seat");
  expect(await town.ok("host", "host status")).toContain("- bob: **Kill** on quin");
  await town.next();
  die("quin");
  await check("Day 2", true);

  // Day 2: bob is flagged, and replaced in the middle of the vote.
  for (const name of truth.alive.filter((it) => !["fay", "bob"].includes(it))) await town.post(name, "Morning");
  await town.vote("det", "bob");
  await town.vote("gus", "bob");
  await stage.wait(13 * HOUR);
  expect(whoCanRead(/flagged for replacement: \*\*bob\*\*/)).toEqual(["co", "host"]);
  await town.ok("host", "host order", { player: "bob", vote: "pam" });
  expect(await town.refused("quin", "join", {}, lounge)).toContain("have a seat");
  await town.ok("zed", "join", {}, lounge);
  await town.ok("co", "host replace", { player: "bob" });
  Object.assign(truth, { alive: [...without(truth.alive, "bob"), "zed"], mafia: ["ann", "cy", "zed"] });
  truth.everMafia.push("zed");
  expect(town.tally()[0].replaceAll("**", "")).toContain("zed (2): det, gus\npam (1): zed");
  expect(refusalIn(await town.press("bob", "Role"))).toContain("not a player");
  await check("Day 2", true);

  // A pause over the night when the clocks change, with a restart in it.
  expect(await deadline()).toBe("2027-03-27T20:00:00.000+01:00");
  await town.ok("co", "host pause");
  await check("Day 2", false);
  await stage.wait(DAY);
  await stage.restart();
  await stage.wait(DAY);
  await check("Day 2", false);
  await town.ok("host", "host resume");
  expect(await deadline()).toBe("2027-03-29T20:00:00.000+02:00");
  await check("Day 2", true);
  await lynch("pam", ["ann", "cy", "hal"]);
  die("pam");
  await check("Night 2", false);

  // The lynch is disputed and undone, and the day ends otherwise.
  await town.act("doc", "det");
  expect(await town.refused("co", "host undo")).toContain("You have had a seat");
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
  Object.assign(truth, { alive: [...truth.alive, "pam"], dead: without(truth.dead, "pam") });
  expect(whoCanRead(/voids your latest orders/)).toEqual(["doc"]);
  await stage.restart();
  await check("Day 2", true);
  expect(await deadline()).toBe("2027-03-30T20:00:00.000+02:00");
  await lynch("zed", ["pam", "hal", "ida"]);
  die("zed");
  await check("Night 2", false);
  expect(town.dms("fay")).not.toContain("Are you still playing");

  // The town finds the other two.
  await town.act("cy", "det");
  await town.act("doc", "det");
  await town.next();
  expect(await town.ok("host", "host log")).toContain("doc's protection saves det from cy");
  await check("Day 3", true);
  await lynch("cy", ["det", "gus", "hal"]);
  die("cy");
  await town.act("ann", "det");
  await town.next();
  die("det");
  await check("Day 4", true);
  await lynch("ann", ["gus", "hal", "ida"]);

  expect(await town.phase()).toBe("over");
  expect(whoCanRead(/ann: Godfather/)).toEqual(sorted(EVERYONE));
  expect(town.speakers(EVERYONE)).toEqual(EVERYONE);
  expect(await town.refused("host", "host undo")).toContain("roles have been revealed");
  const list = town
    .posts()
    .map(textOf)
    .find((text) => text.startsWith("Interventions"));
  expect(
    list
      .replaceAll(`<@${town.id("host")}>`, "host")
      .replaceAll(`<@${town.id("co")}>`, "co")
      .split("\n"),
  ).toEqual([
    "Interventions",
    "- Night 1: host first looked at the game's secrets.",
    "- Day 2: host entered a vote for bob.",
    "- Day 2: co replaced bob with zed.",
    "- Day 2: co paused the game.",
    "- Day 2: host resumed the game.",
    "- Night 2: host undid the end of Day 2.",
  ]);
  await town.expectLogToReplay();
}, 180_000);
