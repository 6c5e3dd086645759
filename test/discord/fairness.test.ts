import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { RULES_VERSION, startGame } from "../../src/engine/index.js";
import { mixSeed, readRecord, verifyRecord } from "../../src/fairness/index.js";
import { changeGame } from "../../src/hosting/game/change.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { builtInThemes } from "../../src/themes/index.js";
import { useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const PLAYERS = ["a", "b", "c", "d", "e", "f", "g"];

async function startedGame() {
  const town = await bot.lobby(PLAYERS);
  await town.ok("host", "setup add", { role: "drunkard" });
  const { interactionId } = await town.run("host", "game start");
  return { town, interactionId };
}

async function playOut(town) {
  const { players } = (await town.game()).state;
  const nameOf = (role) => PLAYERS[players.findIndex((player) => player.role === role)];
  await town.vote(nameOf("drunkard"), nameOf("doctor"));
  await town.ok("host", "host next");
  for (const { seat, team } of players) {
    if (team === "mafia" && (await town.view()).seats[seat].maySpeak)
      await town.ok("host", "host remove", { player: PLAYERS[seat] });
  }
  return town
    .posts()
    .flatMap(({ attachments }) => attachments)
    .find(({ name }) => name.endsWith(".json")).data;
}

describe("a finished game's record", () => {
  let bytes;
  const verdictOn = (alter) => {
    const record = readRecord(bytes);
    alter(record);
    return verifyRecord(record).difference;
  };

  test("holds, matches what was posted before, and names nobody", async () => {
    const { town, interactionId } = await startedGame();
    const saidBefore = town.said();
    bytes = await playOut(town);
    const record = readRecord(bytes);
    expect(verifyRecord(record)).toMatchObject({ unchecked: [], dealt: expect.anything() });
    expect(record.startId).toBe(interactionId);
    for (const published of [
      createHash("sha256").update(record.seed).digest("hex"),
      record.startId,
      record.setupHash,
    ]) {
      expect(saidBefore).toContain(published);
    }
    expect(saidBefore).not.toContain(record.seed);
    expect(town.said()).toContain(record.seed);
    for (const id of [...town.people.values(), town.guildId, town.channelId]) expect(String(bytes)).not.toContain(id);
  });

  test.each([
    ["seed", (it) => Object.assign(it, { seed: seedFrom("other") }), "hash of the seed"],
    ["start id", (it) => Object.assign(it, { startId: "1" }), "start id"],
    ["settings", (it) => Object.assign(it.log[0].input.setup.settings, { tie: "random" }), "theme and setup"],
    ["theme", (it) => it.theme.roles.pop(), "theme and setup"],
    ["deal", (it) => Object.assign(it.deal[0], { role: "bomb" }), "The deal"],
    [
      "vote",
      (it) => Object.assign(it.log.find(({ input }) => input.type === "vote").input, { target: "nobody" }),
      "refused",
    ],
    [
      "roll",
      (it) => Object.assign(it.log.flatMap(({ events }) => events).find(({ roll }) => roll).roll, { rolled: 0.5 }),
      "Event",
    ],
    ["log", (it) => it.log.splice(1, 1), "number of entry 1"],
    ["result", (it) => it.result.winners.pop(), "The result"],
  ])("does not hold once its %s is altered", (_, alter, words) => expect(verdictOn(alter)).toContain(words));
});

test("a game that outlived an upgrade is checked from the checkpoint on, and the rest is named", async () => {
  const { town } = await startedGame();
  await town.vote("a", "b");
  const { id } = await town.game();
  const older = RULES_VERSION + 1;
  await bot.stage.db.logEntry.updateMany({ where: { gameId: id }, data: { rulesVersion: older } });
  await changeGame(bot.stage.hosting(), id, undefined, ({ game }) => Object.assign(game, { rulesVersion: older }));
  const record = readRecord(await playOut(town));
  expect(verifyRecord(record)).toMatchObject({ unchecked: [{ from: 0, to: 1, rulesVersion: older }] });
  record.result.winners.pop();
  expect(verifyRecord(record).difference).toContain("The result");
});

test("over many deals, each seat gets each role equally often", () => {
  const theme = builtInThemes().find(({ id }) => id === "classic");
  const roles = ["mafia", "godfather", "doctor", "detective", "soldier", "mayor", "villager"];
  const deals = 7000;
  const counts = roles.map(() => Object.fromEntries(roles.map((role) => [role, 0])));
  for (let deal = 0; deal < deals; deal++) {
    // One secret for all: the start id alone has to be enough.
    const setup = {
      seed: mixSeed(seedFrom("fixed"), String(deal)),
      settings: theme.settings,
      cast: roles.map((role) => [role]),
    };
    for (const { seat, role } of startGame(theme, setup).state.players) counts[seat][role] += 1;
  }
  const expected = deals / roles.length;
  const chiSquare = counts.flatMap(Object.values).reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // For permutations, 6/7 of this sum is chi-square with 36 degrees of freedom, which passes 68 once in 1,000.
  expect((chiSquare * 6) / 7).toBeLessThan(68);
});
