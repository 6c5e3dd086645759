import { expect, test } from "vitest";
import { startGame, step } from "../../src/engine/index.js";
import { DAY, HOUR, MINUTE } from "../../src/hosting/basics/schedule.js";
import { accepted, useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", det: "detective", a: "villager", b: "villager", c: "villager", d: "villager" };
const QUIET = { rules: { idleSelfVote: false } };
const postsIn = (town) => ({ method: "POST", path: new RegExp(`^/channels/${town.channelId}/messages$`) });

async function downFor(length) {
  await bot.stage.stopBot();
  await bot.stage.wait(length);
  await bot.stage.startBot();
}

test("downtime across two deadlines plays no phase, keeps the votes, and extends to the host's hour", async () => {
  const town = await bot.game(CAST, QUIET);
  const { deadline } = (await town.game()).timing;
  await town.vote("a", "b");
  await downFor(2 * DAY + 3 * HOUR);
  expect(await town.phase()).toBe("Day 1");
  expect((await town.game()).timing.deadline).toBe(deadline + 2 * DAY);
  await bot.stage.restart();
  expect(town.said().match(/out of reach/g)).toHaveLength(1);
  await town.next();
  expect(await town.phase()).toBe("Night 1");
  expect((await town.view()).seats[3].status).toBe("dead");
});

test("short outages extend a phase only once they add up to over a tenth of it", async () => {
  const town = await bot.game(CAST, QUIET);
  const { deadline } = (await town.game()).timing;
  await downFor(2 * HOUR);
  expect((await town.game()).timing.deadline).toBe(deadline);
  await bot.stage.wait(HOUR);
  await downFor(HOUR);
  expect((await town.game()).timing.deadline).toBe(deadline + DAY);
});

test("an outage in the last minutes extends the phase", async () => {
  const town = await bot.game(CAST, QUIET);
  const { deadline } = (await town.game()).timing;
  await bot.stage.wait(deadline - 3 * MINUTE - bot.stage.now);
  await downFor(2 * MINUTE);
  expect((await town.game()).timing.deadline).toBe(deadline + DAY);
});

test("posts that fail are sent later, in order, while the game goes on", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ ...postsIn(town), status: 503, times: 1000 });
  await town.vote("a", "b");
  await town.vote("c", "b");
  await town.ok("host", "host next");
  expect(town.speakers(["a"])).toEqual([]);
  mend();
  await bot.stage.wait(2 * MINUTE);
  expect(town.said()).toMatch(/a\*\* votes.*c\*\* votes.*Dusk of Day 1/s);
});

test("a post whose answer was lost is not repeated, even after its nonce has lapsed", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  await town.vote("a", "c");
  town.discord.fail({ ...postsIn(town), status: 502, afterEffect: true });
  await town.vote("a", "b");
  await downFor(HOUR);
  expect(town.said().match(/a\*\* votes for \*\*b/g)).toHaveLength(2);
});

test("a post that failed is not mistaken for an earlier one with the same words", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  await town.vote("a", "c");
  town.discord.fail({ ...postsIn(town), status: 502 });
  await town.vote("a", "b");
  await bot.stage.wait(MINUTE);
  expect(town.said().match(/a\*\* votes for \*\*b/g)).toHaveLength(2);
});

test("a post that AutoMod blocks is reported to the host, and holds nothing up", async () => {
  const town = await bot.game(CAST, QUIET);
  town.discord.fail({ ...postsIn(town), status: 400, code: 200000 });
  await town.vote("a", "b");
  await town.vote("c", "b");
  expect(town.said()).toContain("c** votes");
  expect(town.dms("host")).toContain("Discord refused");
});

test("while the bot may not post, the host is told once; afterwards it catches up", async () => {
  const town = await bot.game(CAST, QUIET);
  const mend = town.discord.fail({ ...postsIn(town), status: 403, code: 50013, times: 1000 });
  await town.vote("a", "b");
  await bot.stage.wait(20 * MINUTE);
  expect(town.dms("host").match(/cannot post/g)).toHaveLength(1);
  mend();
  await bot.stage.wait(6 * MINUTE);
  expect(town.said()).toContain("a** votes");
});

test("a game role that was deleted is made again", async () => {
  const town = await bot.game(CAST, QUIET);
  town.discord.deleteRole(
    town.guildId,
    town.discord.roles(town.guildId).find(({ name }) => name.startsWith("Mafia")).id,
  );
  await bot.stage.wait(HOUR);
  expect(town.speakers(["a", "m", "visitor"])).toEqual(["a", "m"]);
});

test("a player who leaves the server stalls nothing, can still be voted for, and can be removed", async () => {
  const town = await bot.game(CAST, { rules: { ...QUIET.rules, firstPhase: "night" } });
  await town.act("det", "m");
  for (const name of ["det", "d"]) town.discord.leaveGuild(town.guildId, town.id(name));
  await town.next();
  expect(await town.phase()).toBe("Day 1");
  expect(town.dms("host").match(/det\*\* has left the server/g)).toHaveLength(1);
  await town.press("a", "Vote");
  accepted(await town.choose("a", "Vote for", "det"));
  await town.ok("host", "host remove", { player: "d" });
  await town.next();
  expect((await town.view()).seats.map(({ status }) => status)).toEqual([
    "alive",
    "dead",
    "alive",
    "alive",
    "alive",
    "removed",
  ]);
  expect(await bot.stage.db.outbox.count({ where: { status: "pending" } })).toBe(0);
});

test("the stored log replays to the stored state", async () => {
  const town = await bot.game(CAST);
  await town.vote("a", "b");
  await town.next();
  await town.act("m", "c");
  await town.act("det", "m");
  await town.next();
  const { game, theme } = await town.table();
  const [first, ...rest] = await bot.stage.db.logEntry.findMany({
    where: { gameId: game.id },
    orderBy: { sequence: "asc" },
  });
  const replayed = rest.reduce(
    (state, { input }) => step(theme, state, input).state,
    startGame(theme, first.input.setup).state,
  );
  expect(replayed).toEqual(game.state);
  expect(rest).toHaveLength(5);
});
