import { expect, test } from "vitest";
import { readRecord, verifyRecord } from "../../src/fairness/index.js";
import { HOUR, MINUTE } from "../../src/hosting/basics/index.js";
import { DM, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };
const count = (text, words) => text.split(words).length - 1;
const waitUntilLeft = async (town, left) => bot.stage.wait((await town.game()).timing.deadline - left - bot.stage.now);

async function undo(town) {
  await town.ok("host", "host undo");
  await town.press("host", "Undo");
}

test("the rules take their units, and the host hears of one that cannot work yet", async () => {
  const town = await bot.lobby(Object.keys(CAST));
  const set = (name, value) => town.ok("host", "setup rule", { name, value });
  expect(await set("enforce max posts", "yes")).toContain("does nothing until you set `maxPosts`");
  expect(await set("maxPosts", "20")).not.toContain("does nothing");
  expect(await set("majorityFromDay", " Day 2")).toContain("until you set `lynch`");
  await set("lynch", "hammer");
  expect(await set("majorityAfterHours", "24 Hours")).toContain("no majority will end it early");
  expect(await set("majorityAfterHours", "6h")).not.toContain("no majority");
  await set("liftMaxPosts", "1h30m");
  await set("tallyEvery", "30 posts");
  expect(await town.refused("host", "setup rule", { name: "majorityAfterHours", value: "2d" })).toContain("0 to 720");
  expect((await town.game()).setup).toMatchObject({
    settings: { majorityFromDay: 2, majorityAfterHours: 6 },
    houseRules: { liftMaxPosts: 90, tallyEvery: 30 },
  });
});

test("a majority waits for its hour, which a pause, an outage and an undo put off, and the record holds", async () => {
  const town = await bot.lobby(Object.keys(CAST));
  for (const [name, value] of Object.entries({ lynch: "hammer", majorityAfterHours: "2" }))
    await town.ok("host", "setup rule", { name, value });
  await town.ok("host", "setup assign", { player: "m", role: "mafia" });
  await town.ok("host", "game start");
  for (const name of ["a", "b", "c"]) await town.vote(name, "d");
  expect(town.said()).toMatch(
    /1 vote\.\n.*2 votes, which is \*\*one short of a majority.*3 votes, which is \*\*a maj/s,
  );

  await town.ok("host", "host pause");
  await bot.stage.wait(3 * HOUR);
  await town.ok("host", "host resume");
  await bot.stage.wait(HOUR + 50 * MINUTE);
  expect(await town.phase()).toBe("Day 1");

  await bot.stage.stopBot();
  await bot.stage.wait(20 * MINUTE);
  await bot.stage.startBot();
  await bot.stage.wait(MINUTE);
  expect(town.said()).toContain("so a majority cannot end the day before");
  await bot.stage.wait(10 * MINUTE);
  expect(await town.phase()).toBe("Day 1");
  await bot.stage.wait(6 * MINUTE);
  expect(await town.phase()).toBe("Night 1");

  await undo(town);
  await town.ok("c", "unvote");
  await bot.stage.wait(2 * HOUR + MINUTE);
  expect(await town.phase()).toBe("Day 1");
  expect(town.tally()[0]).toContain("It ends the day at once");
  for (const name of ["a", "b", "c"]) await town.vote(name, "m");
  expect(await town.phase()).toBe("over");
  const files = town.posts().flatMap(({ attachments }) => attachments);
  const record = readRecord(files.find(({ name }) => name.endsWith(".json")).data);
  expect(record.log.filter(({ input }) => input.type === "majority-hour")).toHaveLength(2);
  expect(verifyRecord(record).difference).toBeUndefined();
});

test("a fresh tally follows every so many posts, and comes with an hour and ten minutes left", async () => {
  const town = await bot.game(CAST, { houseRules: { tallyEvery: "3" }, rules: { idleSelfVote: false } });
  const tallies = () => count(town.said(), "Vote count, Day 1");
  await town.vote("a", "d");
  for (const name of ["a", "host", "b"]) await town.post(name, "hm");
  expect(tallies()).toBe(0);
  await bot.stage.restart();
  await town.post("b", "hm");
  expect(textOf(town.posts().at(-1))).toMatch(/^Vote count, Day 1.*\*\*d\*\* \(1\): a.*Posts today: b \(2\), a \(1\)/s);
  const seen = [];
  for (const left of [61, 59, 11, 9]) {
    await waitUntilLeft(town, left * MINUTE);
    seen.push(tallies());
  }
  expect(seen).toEqual([1, 2, 2, 3]);
  await town.next();
  await town.next();
  expect(count(town.said(), "Vote count")).toBe(3);
});

test("an enforced cap stops a player's posts but not their vote, until it is lifted or the next day", async () => {
  const houseRules = { maxPosts: "2", enforceMaxPosts: "on", liftMaxPosts: "30m" };
  const town = await bot.game(CAST, { houseRules, rules: { idleSelfVote: false } });
  for (const name of ["a", "b", "a"]) await town.post(name, "hm");
  await bot.stage.restart();
  await bot.stage.wait(2 * HOUR);
  expect(town.speakers(["a", "b"])).toEqual(["b"]);
  expect(await town.ok("a", "help", {}, DM)).toContain("**Vote** button");
  await town.press("a", "Vote", DM);
  await town.choose("a", "Vote for", "d", DM);
  expect(town.said()).toContain("**a** votes for **d**");

  await waitUntilLeft(town, 31 * MINUTE);
  expect(town.speakers(["a"])).toEqual([]);
  await waitUntilLeft(town, 29 * MINUTE);
  for (const name of ["a", "b", "b"]) await town.post(name, "last words");
  expect(town.speakers(["a", "b"])).toEqual(["a", "b"]);
  expect(town.dms("host")).not.toMatch(/over the limit|past the lock/);
  await town.next();
  await town.next();
  for (const name of ["a", "b", "b"]) await town.post(name, "morning");
  expect(town.speakers(["a", "b"])).toEqual(["a"]);
});

test("a split team is told in its chat and reminded, and nobody else hears of it", async () => {
  const town = await bot.game({ ...CAST, n: "mafia", o: "mafia", e: "villager" }, { rules: { firstPhase: "night" } });
  const chat = () => town.said(town.threads("m")[0].id);
  await town.act("m", "a");
  await town.act("n", "a");
  expect(chat()).not.toContain("split");
  await town.act("o", "b");
  expect(chat()).toMatch(
    /split on \*\*Kill\*\*, between .*a.* \(m and n\) and .*b.* \(o\)\. As things stand, it will fail/,
  );
  await waitUntilLeft(town, HOUR);
  expect(count(chat(), "it will fail")).toBe(2);
  for (const name of ["m", "n", "o"]) expect(town.dms(name)).toContain("Your team has not agreed");
  await town.ok("o", "withdraw", {}, DM);
  expect(chat()).toContain("no longer split");
  await town.next();
  expect(town.said()).toContain("**a** died");
  expect(town.said() + town.dms("b") + town.dms("host")).not.toContain("split");
});
