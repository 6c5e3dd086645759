import { expect, test } from "vitest";
import { MINUTE } from "../../src/hosting/basics/index.js";
import { useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };
const PATIENCE = 40_000;

async function impatientGame() {
  const town = await bot.game(CAST);
  await bot.stage.stopBot();
  await bot.stage.startBot({ rest: { timeout: 1500 } });
  return { town, posts: { method: "POST", path: new RegExp(`^/channels/${town.channelId}/messages$`) } };
}

test("an answer that stalls after its headers is given up, and its post arrives once", {
  timeout: PATIENCE,
}, async (it) => {
  const { town, posts } = await impatientGame();
  it.onTestFinished(town.discord.hold({ ...posts, afterHeaders: true }).release);
  await town.vote("a", "b");
  await town.vote("c", "b");
  await bot.stage.wait(MINUTE);
  expect(town.said().match(/\w\*\* votes for/g)).toEqual(["a** votes for", "c** votes for"]);
});

test("short rate limits without end do not keep a lane for good", { timeout: PATIENCE }, async (it) => {
  const { town, posts } = await impatientGame();
  const mend = town.discord.fail({ ...posts, status: 429, retryAfter: 1, times: 60 });
  it.onTestFinished(mend);
  await town.vote("a", "b");
  expect(town.said()).not.toContain("a** votes");
  mend();
  await bot.stage.wait(MINUTE);
  expect(town.said().match(/a\*\* votes/g)).toHaveLength(1);
});

test("a tally edit that is never answered gives way to the next vote's post", { timeout: PATIENCE }, async (it) => {
  await bot.stage.stopBot();
  await bot.stage.startBot({ rest: { timeout: 2 * PATIENCE } });
  const town = await bot.game(CAST);
  it.onTestFinished(town.discord.hold({ method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ }).release);
  await town.vote("a", "b");
  await town.vote("c", "b");
  expect(town.said()).toContain("c** votes");
  expect(town.tally()[0]).toContain("(2)");
});
