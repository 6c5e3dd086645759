import { expect, test } from "vitest";
import { MINUTE } from "../../src/hosting/basics/index.js";
import { accepted, DM, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", Zoë: "villager", b: "villager", c: "villager", d: "villager" };
const lounge = (town) => town.discord.createChannel(town.guildId, "lounge");
const linked = (text) => [...text.matchAll(/channels\/\d+\/\d+\/(\d+)/g)].map(([, id]) => id);
const postsToday = async (town) => (await town.game()).players.map(({ activity }) => activity.today.posts);

async function whileDown(work) {
  await bot.stage.stopBot();
  const result = await work();
  await bot.stage.wait(MINUTE);
  await bot.stage.startBot();
  return result;
}

async function postMany(town, name, times) {
  const ids = [];
  for (let at = 0; at < times; at++) ids.push((await town.post(name, `thought ${at}`)).id);
  return ids;
}

async function replace(town, player, newcomer) {
  await town.ok(newcomer, "join", {}, lounge(town));
  await town.ok("host", "host replace", { player });
}

test("/iso links one person's posts page by page, and counts everyone's", async () => {
  const town = await bot.game(CAST, { rules: { idleSelfVote: false } });
  const first = await postMany(town, "Zoë", 13);
  await town.post("b", "hello");
  await town.edit("Zoë", { id: first[0] }, "second thoughts");
  await bot.stage.act(() => town.discord.deleteMessage(first[1]));
  await town.next();
  await town.next();
  const second = await postMany(town, "Zoë", 1);

  const page = await town.ok("c", "iso", { player: " ZOE " });
  expect(page).toMatch(/has made 14 posts\. This is page 1 of 2.*\(edited\)\nPost 2 .*\(deleted\)/s);
  expect(linked(page)).toEqual([first[0], ...first.slice(2, 12)]);
  expect(linked(accepted(await town.press("c", "Later")))).toEqual([first[12], ...second]);
  expect(linked(await town.ok("c", "iso", { player: "Zoë", day: 2 }, DM))).toEqual(second);
  expect(await town.ok("c", "iso", { day: 1 })).toMatch(/Zoë: \*\*13\*\* \(14 in the game\)\n- b: \*\*1\*\*/);
  expect(await town.refused("c", "iso", { day: 3 })).toContain("The latest is Day 2");
  expect(await town.refused("c", "iso", { player: "nobody here" })).toContain("no player called");

  await replace(town, "Zoë", "newcomer");
  expect(await town.ok("c", "iso", { player: "newcomer" })).toContain("no posts. They took this seat over from Zoë");
  expect(accepted(await town.press("c", "Former player"))).toContain("14 posts");
});

test("posts made while the bot was down count once, past a page of history, and reach the cap", async () => {
  const town = await bot.game(CAST, { houseRules: { maxPosts: "105", enforceMaxPosts: "on" } });
  await town.post("b", "before");
  const missed = await whileDown(async () => {
    await postMany(town, "Zoë", 105);
    return postMany(town, "b", 2);
  });
  expect(await postsToday(town)).toEqual([0, 105, 3, 0, 0]);
  expect(linked(await town.ok("c", "iso", { player: "b" })).slice(1)).toEqual(missed);
  expect(town.speakers(["Zoë", "b"])).toEqual(["b"]);
  expect(town.said()).not.toContain("Vote count");
  await bot.stage.restart();
  expect(await postsToday(town)).toEqual([0, 105, 3, 0, 0]);
});

test("a reading that fails loses no post, even if others are made before the next", async () => {
  const town = await bot.game(CAST);
  const path = new RegExp(`/channels/${town.channelId}/messages$`);
  const failing = () => town.discord.fail({ method: "GET", path, status: 403, code: 50001 });
  await whileDown(() => town.post("b", "missed").then(failing));
  await town.post("c", "seen");
  expect(await postsToday(town)).toEqual([0, 0, 0, 1, 0]);
  await whileDown(failing);
  await bot.stage.wait(2 * MINUTE);
  await town.post("d", "seen");
  expect(await postsToday(town)).toEqual([0, 0, 1, 1, 1]);
});

test("a game with no bookmark, as an older release stored it, counts nothing twice and accuses nobody", async () => {
  const town = await bot.game(CAST);
  await bot.stage.wait(MINUTE);
  for (const name of ["b", "c"]) await town.post(name, "hello");
  await replace(town, "c", "newcomer");
  await town.change(({ game }) => {
    game.postsReadUpTo = undefined;
  });
  await whileDown(() => town.post("d", "missed"));
  expect(await postsToday(town)).toEqual([0, 0, 1, 0, 1]);
  expect(town.dms("host")).not.toContain("past the lock");
});
