import { afterEach, expect, it, vi } from "vitest";
import { GRACE } from "../../src/hosting/game/wake-time.js";
import { previewCast } from "../../src/hosting/lobby/cast.js";
import { HOST_PERMISSIONS } from "../../src/rehearsal/server.js";
import { balanceSvg } from "../../src/report/balance-picture.js";
import { playGames } from "../../src/simulator/games.js";
import { SimulationQueue } from "../../src/simulator/index.js";
import { refusalIn, textOf, useStage } from "../support/table.js";

const world = useStage();
const SIX = ["ann", "bob", "cy", "dee", "eli", "fay"];

afterEach(() => vi.restoreAllMocks());

/** Plays two games on this thread in place of the queue's thousands, and keeps what was asked. */
function briefly(before = async () => {}) {
  return vi.spyOn(SimulationQueue.prototype, "measure").mockImplementation(async (_asker, trial) => {
    await before();
    return playGames(trial, 2);
  });
}

async function castOf(town) {
  return previewCast(await town.table(), town.id("host")).cast.flat();
}

it("answers /setup balance in private, with a picture and the same figures as text", async () => {
  const town = await world.lobby(SIX);
  const { reply } = await town.run("host", "setup balance");
  expect(reply.ephemeralFor).toBe(town.id("host"));
  expect(textOf(reply)).toMatch(
    /Town: \*\*\d+%\*\* \(\d+–\d+%\)\n- Mafia: .*\n- Draw: .*days.*simple bots, not people/s,
  );
  expect(reply.attachments.map(({ data }) => data.subarray(1, 4).toString())).toEqual(["PNG"]);
});

it("offers more even casts as buttons, each of which gives exactly its cast, once", async () => {
  const town = await world.lobby(SIX);
  await town.ok("host", "setup rule", { name: "split", value: "3" });
  const offered = () => town.findControl("host", town.channelId, ({ label }) => label?.startsWith("1. ")).control.label;
  const rate = { count: 5, rate: 0.5, low: 0.4, high: 0.6 };
  const swaps = [
    { out: "mafia", in: "soldier" },
    { out: "doctor", in: "thief@mafia" },
  ];
  const expected = (await castOf(town)).filter((role) => role !== "doctor");
  expected.splice(expected.indexOf("mafia"), 1, "soldier", "thief@mafia");
  const search = vi.spyOn(SimulationQueue.prototype, "suggest");
  search.mockResolvedValue({ now: { ...rate, rate: 0.1 }, casts: [{ swaps, town: rate }] });
  await town.ok("host", "setup suggest");
  expect(await town.ok("host", "setup suggest")).toContain("simple bots, not people");
  expect(offered()).toBe("1. Mafia → Soldier, Doctor → Thief (Mafia)");
  expect(refusalIn(await town.press("host", offered()))).toBeUndefined();
  expect((await castOf(town)).toSorted()).toEqual(expected.toSorted());
  expect(refusalIn(await town.press("host", offered()))).toContain("has changed since");
});

it("searches for casts from the panel's button", async () => {
  const town = await world.lobby(SIX);
  await town.ok("host", "setup rule", { name: "split", value: "3" });
  expect(textOf((await town.press("host", "Suggest a cast")).reply)).toMatch(/\*\*1\.\*\* .*Mafia → .*simple bots/s);
});

it("holds back neither the host's next command nor a deadline while it simulates", async () => {
  const running = await world.game({ ann: "mafia", bob: "villager", cy: "villager", dee: "villager", eli: "villager" });
  const town = await world.lobby(SIX);
  const { stage } = world;
  let finish;
  const measure = briefly(() => new Promise((resolve) => (finish = resolve)));
  const balance = town.run("host", "setup balance");
  await vi.waitFor(() => expect(measure).toHaveBeenCalled(), 30_000);
  const change = town.run("host", "setup rule", { name: "tie", value: "random" });
  try {
    await vi.waitFor(async () => expect((await town.game()).setup.settings.tie).toBe("random"), 20_000);
    await stage.setClock((await running.game()).timing.deadline + GRACE);
    await stage.tick();
    expect(await running.phase()).toBe("Night 1");
  } finally {
    finish();
    await Promise.all([balance, change]);
  }
});

it("simulates only what this host may see", async () => {
  const town = await world.lobby(SIX);
  const measure = briefly();
  town.addMember("admin", { permissions: HOST_PERMISSIONS });
  await town.ok("host", "setup assign", { player: "ann", role: "wildcard" });
  expect(await town.ok("host", "setup balance")).toContain("Wildcard");
  expect(await town.ok("admin", "setup balance")).not.toContain("Wildcard");
  expect(measure.mock.calls[1][1].cast.flat()).not.toContain("wildcard");
  expect(await town.refused("host", "setup suggest")).toContain("before handing out roles");
  expect(await town.refused("ann", "setup balance")).toBeDefined();
  await town.ok("host", "setup rule", { name: "openCast", value: "false" });
  await town.ok("admin", "join");
  expect(await town.refused("admin", "setup balance")).toContain("cast is closed");
});

it("draws a closed cast afresh for each game, and refuses a cast that cannot be played", async () => {
  const town = await world.lobby([], "simpsons");
  const measure = briefly();
  await town.ok("host", "setup rule", { name: "openCast", value: "false" });
  expect(await town.ok("host", "setup balance")).toContain("each game drew its own");
  expect(measure.mock.calls[0][1].cast).toMatchObject({ players: 7 });
  await town.ok("host", "setup add", { role: "springfielder", count: 9 });
  expect(await town.refused("host", "setup balance")).toContain("9 roles for 7 players");
});

it("keeps a team's name as text in the picture", () => {
  const rate = { count: 1, rate: 0.5, low: 0.1, high: 0.9 };
  const span = { mean: 3, low: 2, high: 4 };
  const teams = [{ id: "a", name: "<b>&", kind: "town", ...rate }];
  const { source } = balanceSvg({ games: 2, teams, draws: rate, town: rate, phases: span, days: span });
  expect(source).toContain("&lt;b&gt;&amp;");
});
