import { expect, it, vi } from "vitest";
import { readLog } from "../../src/hosting/game/game-log.js";
import { applyInput } from "../../src/hosting/play/index.js";
import { serverStats } from "../../src/hosting/reading/index.js";
import { SimulationQueue } from "../../src/simulator/index.js";
import { parseStoredTheme } from "../../src/themes/index.js";
import { inLine, inSlices, NoAnswer, slicedMap, ThreadQueue } from "../../src/workers/index.js";
import { crowdedTheme, endlessTheme } from "../../tools/bench/limit-themes.js";
import { textOf, useStage } from "../support/table.js";

const world = useStage();
const FOUR = { ann: "mafia", bob: "villager", cy: "villager", dee: "villager" };
const file = (theme) => ({ file: { name: "theme.json", data: Buffer.from(JSON.stringify(theme)) } });

it("answers another server while a theme file is still being read, and gives each server one place", async () => {
  const [slow, other] = [world.server(), world.server()];
  const { discord } = world.stage;
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const { run } = ThreadQueue.prototype;
  const reading = vi.spyOn(ThreadQueue.prototype, "run").mockImplementation(async function (...errand) {
    await gate;
    return run.apply(this, errand);
  });
  const send = (town, command, options) => discord.command(town.id("host"), town.channelId, command, options);
  const said = (town) => discord.messages(town.channelId).map(textOf).join("\n");
  try {
    void send(slow, "theme import", file(endlessTheme()));
    await vi.waitFor(() => expect(reading).toHaveBeenCalled(), 30_000);
    void send(slow, "theme import", file(endlessTheme()));
    void send(other, "theme list");
    await vi.waitFor(() => expect(said(other)).toContain("built in"), 30_000);
    await vi.waitFor(() => expect(said(slow)).toContain("Ask again when that answer is in"), 30_000);
    expect(said(slow)).not.toContain("Imported");
  } finally {
    release();
    await world.stage.settle();
  }
  expect(said(slow)).toContain("Imported **endless**");
});

it("tells a host that nobody won, or that the simulation was too much", async () => {
  const town = await world.lobby([]);
  const search = vi.spyOn(SimulationQueue.prototype, "suggest");
  search.mockResolvedValueOnce({ now: {}, games: 12, allDrawn: true, casts: [] });
  expect(await town.refused("host", "setup suggest")).toContain("12 games with this setup and nobody won");
  search.mockRejectedValueOnce(new NoAnswer("too-large"));
  expect(await town.refused("host", "setup suggest")).toContain("nightfall simulate");
});

it("refuses a script that would run to hundreds of messages, and sends a short one of the same theme", async () => {
  const town = world.server();
  const crowded = crowdedTheme();
  const theme = { ...crowded, roles: crowded.roles.slice(0, 60), chats: [] };
  await world.stage.hosting().themes.save(parseStoredTheme(theme), town.guildId);
  expect(await town.refused("host", "script", { theme: "crowded", players: 60 })).toContain("too long to send here");
  expect(await town.ok("host", "script", { theme: "crowded", players: 4 })).toContain("the deal");
});

it("reads a long log in short queries, and loses nothing at their edges", async () => {
  const town = await world.game(FOUR);
  await town.change((change) => {
    for (let at = 0; at < 450; at++) change.record({ input: { type: "intervention", what: "look" }, events: [] });
  });
  await town.next();
  const { db } = world.stage;
  const { id } = await town.game();
  const sizes = [];
  const counting = {
    async $queryRaw(...query) {
      const rows = await db.$queryRaw(...query);
      sizes.push(rows.length);
      return rows;
    },
  };
  const log = await readLog(counting, id);
  const rows = await db.logEntry.findMany({ where: { gameId: id }, orderBy: { sequence: "asc" } });
  expect(Math.max(...sizes)).toBe(200);
  expect(log.map((it) => [it.at, it.input, it.events, it.stateBefore ?? null])).toEqual(
    rows.map((it) => [it.at.getTime(), it.input, it.events, it.stateBefore]),
  );
  expect(log.some(({ stateBefore }) => stateBefore)).toBe(true);
  expect((await readLog(db, id, { states: false })).some(({ stateBefore }) => stateBefore)).toBe(false);
});

it("counts every finished game once, whether it is kept, has expired, or is caught between the two", async () => {
  const town = await world.game(FOUR);
  await town.change((change) => applyInput(change, { type: "remove", seat: 0 }));
  const { db } = world.stage;
  const { id, guildId } = await town.game();
  await db.$executeRaw`
    INSERT INTO "Game" ("guildId", "channelId", status, "themeId", "userIds", details, state, "createdAt")
    SELECT "guildId", "channelId", status, "themeId", "userIds", details, state, "createdAt"
    FROM "Game", generate_series(1, 24) WHERE id = ${id}`;
  const hosting = world.stage.hosting();
  const result = { theme: "Classic", drawn: true, finishes: [], leaverIds: [] };
  const gameIds = [id, ...Array.from({ length: 12 }, (_, at) => id + 1000 + at)];
  await db.pastResult.createMany({ data: gameIds.map((gameId) => ({ gameId, guildId, userIds: [], result })) });
  expect((await serverStats(hosting, guildId)).text).toContain("37 finished games, played by 4 members");
});

it("lets waiting work run in the middle of sliced work", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  let seenAt;
  setImmediate(() => (seenAt = now));
  expect(await inSlices(slicedMap(Array(100).fill(0), () => ++now))).toHaveLength(100);
  expect(seenAt).toBe(10);
});

it("keeps one server's readings in line, past a failure, without holding up another's", async () => {
  const done = [];
  let fail;
  const first = inLine("a", () => new Promise((_, reject) => (fail = reject)));
  const second = inLine("a", async () => done.push("a"));
  await inLine("b", async () => done.push("b"));
  expect(done).toEqual(["b"]);
  fail(new Error("broken"));
  await expect(first).rejects.toThrow("broken");
  await second;
  expect(done).toEqual(["b", "a"]);
});
