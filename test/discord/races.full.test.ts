import { expect, test } from "vitest";
import { GRACE } from "../../src/hosting/game/wake-time.js";
import { MAX_GAMES_PER_SERVER } from "../../src/hosting/lobby/lobby.js";
import { HOST_PERMISSIONS } from "../../src/rehearsal/server.js";
import { DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage();
const NAMES = Array.from({ length: 12 }, (_, at) => `p${at}`);
const CAST = Object.fromEntries(NAMES.map((name, at) => [name, at < 2 ? "mafia" : "villager"]));
const CALLBACK = { method: "POST", path: /\/callback$/ };

/** Sends commands in the same instant, and returns how many were accepted. */
async function atOnce(town, commands) {
  const send = ([name, command, options]) => town.discord.command(town.id(name), town.channelId, command, options);
  const outcomes = await bot.stage.act(() => Promise.all(commands.map(send)));
  return outcomes.filter((outcome) => refusalIn(outcome) === undefined).length;
}

test("simultaneous lobbies in one channel give one game", async () => {
  const town = bot.server();
  expect(
    await atOnce(
      town,
      ["host", "owner"].map((name) => [name, "game create", { theme: "party" }]),
    ),
  ).toBe(1);
  expect(town.posts().filter(({ components }) => components.length > 0)).toHaveLength(1);
});

test("simultaneous joins all count, each once", async () => {
  const town = await bot.lobby([]);
  expect(
    await atOnce(
      town,
      [...NAMES, ...NAMES].map((name) => [name, "join"]),
    ),
  ).toBe(12);
  expect((await town.game()).players.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
});

test("simultaneous starts deal once, and a join among them is either dealt in or refused", async () => {
  const town = await bot.lobby(NAMES);
  const accepted = await atOnce(town, [
    ["host", "game start"],
    ["late", "join"],
    ["owner", "game start"],
  ]);
  const { players, state } = await town.game();
  expect(state.players).toHaveLength(players.length);
  expect(players.length).toBe(12 + accepted - 1);
  expect(town.dms("p0").match(/Your role:/g)).toHaveLength(1);
});

test("simultaneous votes are all kept and all posted", async () => {
  const town = await bot.game(CAST);
  expect(
    await atOnce(
      town,
      NAMES.map((name) => [name, "vote", { player: town.id("p0") }]),
    ),
  ).toBe(12);
  expect(town.said().match(/votes for/g)).toHaveLength(12);
  expect(town.tally()[0]).toContain("(12)");
});

test("simultaneous votes hammer once, and those after the hammer are refused", async () => {
  const town = await bot.game(CAST, { rules: { lynch: "hammer" } });
  expect(
    await atOnce(
      town,
      NAMES.map((name) => [name, "vote", { player: town.id("p0") }]),
    ),
  ).toBe(7);
  expect(await town.phase()).toBe("Night 1");
});

test("two hosts who skip at once end one phase", async () => {
  const town = await bot.game(CAST);
  expect(
    await atOnce(town, [
      ["host", "host next"],
      ["owner", "host next"],
    ]),
  ).toBe(1);
  expect(await town.phase()).toBe("Night 1");
});

test("a quick change of mind stands, even when the first vote is slower", async () => {
  const town = await bot.game(CAST);
  const slow = town.discord.hold(CALLBACK);
  await bot.stage.setClock(bot.stage.now + 1000);
  const votes = ["p0", "p1"].map((name) =>
    town.discord.command(town.id("p5"), town.channelId, "vote", { player: town.id(name) }),
  );
  await slow.reached;
  await bot.stage.tick();
  slow.release();
  await Promise.all(votes);
  expect((await town.view()).tally.wagons).toEqual([{ target: 1, voters: [5] }]);
});

test("a vote that Discord delivers twice does not undo a later one", async () => {
  const town = await bot.game(CAST);
  const { interactionId } = await town.run("p5", "vote", { player: town.id("p0") });
  await town.vote("p5", "p1");
  town.discord.redeliver(interactionId);
  await town.ok("p5", "votes");
  expect((await town.view()).tally.wagons).toEqual([{ target: 1, voters: [5] }]);
});

test("a vote sent just before the deadline counts, however late it is handled", async () => {
  const town = await bot.game(CAST, { rules: { idleSelfVote: false } });
  const { stage } = bot;
  const { deadline } = (await town.game()).timing;
  await stage.wait(deadline - 1 - stage.now);
  const slow = town.discord.hold({ ...CALLBACK, afterEffect: true });
  const vote = town.discord.command(town.id("p5"), town.channelId, "vote", { player: town.id("p0") });
  await slow.reached;
  await stage.setClock(deadline + 2 * GRACE);
  await stage.tick();
  expect(await town.phase()).toBe("Day 1");
  slow.release();
  expect(refusalIn(await vote)).toBeUndefined();
  await stage.wait(1000);
  expect((await town.view()).seats[0].status).toBe("dead");
});

test("a vote or order sent just after the deadline does not count, though the phase has not turned", async () => {
  const town = await bot.game(CAST, { rules: { idleSelfVote: false } });
  const { stage } = bot;
  await stage.wait((await town.game()).timing.deadline - 999 - stage.now);
  expect(await town.refused("p5", "vote", { player: town.id("p0") })).toContain("Too late");
  await town.next();
  await stage.wait((await town.game()).timing.deadline - 999 - stage.now);
  expect(await town.refused("p0", "act", { target: "p5" }, DM)).toContain("Too late");
  await town.next();
  expect((await town.view()).seats.filter(({ status }) => status !== "alive")).toEqual([]);
});

test("simultaneous sweeps turn a phase once", async () => {
  const town = await bot.game(CAST);
  const { stage } = bot;
  await stage.setClock((await town.game()).timing.deadline + GRACE);
  await Promise.all([stage.tick(), stage.tick(), stage.tick()]);
  await stage.settle();
  expect(await town.phase()).toBe("Night 1");
  expect(town.said().match(/Dusk of Day 1/g)).toHaveLength(1);
});

test("of several hosts who open a server's last lobby at once, one gets it", async () => {
  const town = bot.server();
  const create = (name) => {
    const hostId = town.addMember(name, { permissions: HOST_PERMISSIONS });
    return town.discord.command(hostId, town.discord.createChannel(town.guildId, name), "game create", {
      theme: "party",
    });
  };
  for (let open = 1; open < MAX_GAMES_PER_SERVER; open++) await create(`early${open}`);
  const refusals = (await Promise.all(["a", "b", "c", "d", "e"].map(create))).map(refusalIn).filter(Boolean);
  expect(refusals).toEqual(Array(4).fill(expect.stringContaining("25 games at once")));
  expect(await bot.stage.db.game.count()).toBe(MAX_GAMES_PER_SERVER);
});
