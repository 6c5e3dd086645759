import { expect, test } from "vitest";
import { COMMANDS_PER_WINDOW, CommandRate, WINDOW_SECONDS } from "../../src/discord/command-rate.js";
import { DAY } from "../../src/hosting/basics/schedule.js";
import { expire } from "../../src/hosting/jobs/expiry.js";
import { refusalIn, useStage } from "../support/table.js";

const CAST = { ann: "mafia", bob: "doctor", cy: "detective", dee: "villager", eli: "villager" };
const bot = useStage();

async function finishedGame(before?) {
  const town = await bot.game(CAST, { before });
  for (const name of ["bob", "cy", "dee"]) await town.vote(name, "ann");
  if ((await town.phase()) !== "over") await town.next();
  expect(await town.phase()).toBe("over");
  return town;
}

test("a command past the rate is refused and not done, while others go on, and it works again after the wait", async () => {
  const town = await bot.game(CAST);
  const vote = (name) => town.discord.command(town.id(name), town.townId, "vote", { player: town.id("eli") });
  await bot.stage.wait(WINDOW_SECONDS * 1000);
  for (let sent = 0; sent < COMMANDS_PER_WINDOW; sent++)
    expect(refusalIn(await town.discord.command(town.id("ann"), town.townId, "help"))).toBeUndefined();
  expect(refusalIn(await vote("ann"))).toMatch(/more than 20 commands in 10 seconds.*again in 10 s/);
  expect((await town.view()).tally.wagons).toEqual([]);
  expect(refusalIn(await vote("bob"))).toBeUndefined();
  await bot.stage.wait(WINDOW_SECONDS * 1000);
  expect(refusalIn(await vote("ann"))).toBeUndefined();
});

test("the rate goes by when commands were sent, and refused ones do not lengthen the wait", () => {
  const rate = new CommandRate();
  const accepted = (userId, gap) =>
    Array.from({ length: 400 }, (_, at) => rate.refusalFor({ userId, sentAt: at * gap })).filter((it) => !it).length;
  expect(accepted("steady", 500)).toBe(400);
  expect(accepted("hasty", 100)).toBe(4 * COMMANDS_PER_WINDOW);
});

test("a finished game's delivered messages expire first, then the game, and /stats stays the same", async () => {
  const { stage } = bot;
  const town = await finishedGame((it) => it.discord.setDmsOpen(it.id("cy"), false));
  const { id: gameId } = await town.game();
  const stats = async () => [await town.ok("host", "stats"), await town.ok("host", "stats", { member: town.id("cy") })];
  const before = await stats();
  expect(before[1]).toContain("1 won");
  const rows = (status) => stage.db.outbox.count({ where: { gameId, status } });
  const keeping = { messageDays: 5, gameDays: 10 };

  await stage.wait(4 * DAY);
  expect(await expire(stage.hosting(), keeping)).toEqual({ games: 0, messages: 0 });
  const [sent, refused] = [await rows("sent"), await rows("refused")];
  await stage.wait(2 * DAY);
  expect(await expire(stage.hosting(), keeping)).toEqual({ games: 0, messages: sent });
  expect([await rows("sent"), await rows("refused")]).toEqual([0, refused]);
  expect(Math.min(sent, refused)).toBeGreaterThan(0);
  expect(await town.ok("bob", "history")).toContain("ann");

  await stage.wait(5 * DAY);
  const twice = await Promise.all([1, 2].map(() => expire(stage.hosting(), keeping)));
  expect(twice[0].games + twice[1].games).toBe(1);
  expect(await stage.db.game.count()).toBe(0);
  expect(await stats()).toEqual(before);
});

test("nothing expires from a running game, or from one whose threads are still to be cleared away", async () => {
  const { stage } = bot;
  await finishedGame();
  const running = await bot.game(CAST);
  await running.vote("bob", "ann");
  const muchLater = { ...stage.hosting(), now: () => stage.now + 400 * DAY };
  expect(await expire(muchLater, { messageDays: 1, gameDays: 1 })).toEqual({ games: 0, messages: 0 });
  expect(await running.ok("bob", "history")).toContain("https://discord.com/channels/");
});
