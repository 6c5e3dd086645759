import { expect, test } from "vitest";
import { setupHashOf, verifyRecord } from "../../src/fairness/index.js";
import { readLog } from "../../src/hosting/game/game-log.js";
import { newPlayer } from "../../src/hosting/game/index.js";
import { recordOf } from "../../src/hosting/play/fairness.js";
import { possibleCasts } from "../../src/themes/index.js";
import { accepted, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const NINE = [..."abcdefghi"];
const FIVE = NINE.slice(0, 5);

const seat = (town, names) =>
  town.change(({ game }) => {
    game.players.push(...names.map((name) => newPlayer({ userId: town.id(name), username: name, name })));
  });
const dealt = async (town) => (await town.game()).state.players.map(({ role }) => role).sort();
const fileOf = (outcome) => Buffer.from(outcome.reply.attachments[0].data).toString();
const asFile = (text) => ({ file: { name: "setup.yaml", data: Buffer.from(text) } });

async function record(town) {
  const table = await town.table(town.channelId);
  return JSON.parse(JSON.stringify(recordOf(table, await readLog(bot.stage.db, table.game.id))));
}

test("a known setup needs only its name, and its record proves the draw", async () => {
  const town = bot.server();
  expect(await town.refused("host", "game create")).toContain("setup:newd3");
  expect(await town.refused("host", "game create", { setup: "C9++" })).toContain("no setup called");
  await town.ok("host", "game create", { setup: "New D3" });
  expect(town.said()).toContain("exactly 9 players");
  await seat(town, NINE.slice(1));
  expect(await town.refused("host", "game start")).toContain("exactly 9 players, and 8 have joined");
  await town.join(["a"]);
  expect(await town.ok("j", "join")).toContain("waiting list");
  expect(await town.refused("host", "setup add", { role: "cop" })).toContain("whole casts");
  const before = accepted(await town.press("a", "Rules"));
  expect(before).toContain("one of 9 casts");
  await town.ok("host", "game start");
  expect(town.said()).toContain(before.match(/^1\. .*/m)[0]);
  expect(await town.ok("a", "roles", { setup: "newd3" })).toContain(before.match(/^9\. .*/m)[0]);

  const kept = await record(town);
  expect(verifyRecord(kept).difference).toBeUndefined();
  const { setup } = kept.log[0].input;
  const { theme } = await town.table(town.channelId);
  setup.cast = possibleCasts(theme, "newd3").find(({ cast }) => String(cast) !== String(setup.cast)).cast;
  kept.setupHash = setupHashOf(kept.theme, setup);
  expect(verifyRecord(kept).difference).toContain("The cast that the seed draws");
});

test("a named setup's rules stay for a pasted cast, and go with a fresh draw", async () => {
  const town = await bot.lobby([], "standard");
  await town.ok("host", "setup load", { name: "black flag" });
  expect(await town.ok("host", "setup paste", { text: "1 goon, 8 VT" })).toContain("Town would win before");
  expect(town.said()).toContain("the rules of **Black Flag**, with a cast of the host's own");
  await town.ok("host", "setup draw");
  const { game, theme } = await town.table(town.channelId);
  expect([game.setup.settings.nights, game.setup.houseRules.maxPlayers, theme.wins]).toEqual([undefined, 0, undefined]);
});

test("maxPlayers closes sign-ups in any game", async () => {
  const town = await bot.lobby(FIVE);
  expect(await town.refused("host", "setup rule", { name: "maxPlayers", value: "4" })).toContain("5 have joined");
  await town.ok("host", "setup rule", { name: "max players", value: "5" });
  expect(await town.ok("f", "join")).toContain("number 1 on its waiting list");
  await town.ok("a", "leave");
  expect((await town.game()).players.map(({ name }) => name)).toEqual([...FIVE.slice(1), "f"]);
});

test("a paste is taken whole or handed back, and a note reaches only its card", async () => {
  const town = await bot.lobby(FIVE, "standard");
  await town.ok("host", "setup show");
  const before = (await town.game()).setup;
  const text = "Goon\nCopp\nDoctor";
  const { modal } = await town.run("host", "setup paste");
  const refusal = refusalIn(await bot.stage.act(() => town.discord.submitModal(town.id("host"), modal, { text })));
  for (const part of ["Line 2, “Copp”", "Doctor", text]) expect(refusal).toContain(part);
  expect((await town.game()).setup).toEqual(before);

  await town.ok("host", "setup paste", { text: "Mafia Goon, Informed (the butler did it), 3 VT" });
  await town.ok("host", "setup add", { role: "town 2 shot vig" });
  await town.ok("host", "setup add", { role: `Informed (${"long ".repeat(30)})` });
  await town.ok("host", "setup remove", { role: `informed(${"long ".repeat(30)})` });
  expect(await town.suggest("host", "setup add", "role", { role: "mafia 1-shot roleb" })).toEqual([
    "1-Shot Roleblocker (Mafia)",
  ]);
  await town.ok("host", "setup assign", { player: "a", role: "informed(the butler did it)" });
  await town.ok("host", "game start");
  expect(await dealt(town)).toEqual(["2-shot vigilante", "goon", "informed(the butler did it)", "vanilla", "vanilla"]);
  expect(town.said() + town.dms("b")).not.toContain("butler");
  expect(town.dms("a")).toContain("butler");
});

test("a host's drawn setup survives a file and a save, and a saved name comes first", async () => {
  const town = await bot.lobby([], "standard");
  await town.ok("host", "setup paste", { text: "Goon, 3 VT Cast 1 (weight 3): Cop or Doc Cast 2: Informed (a, b)" });
  await town.ok("host", "setup rule", { name: "tie", value: "random" });
  await town.ok("host", "setup schedule", { day: "90m", hour: "8:30pm", zone: "berlin" });
  const { draw: _, ...made } = (await town.game()).setup;
  const file = fileOf(await town.run("host", "setup export"));
  await town.ok("host", "setup load", { name: "nightless" });
  const nightless = (await town.game()).setup;
  expect(await town.refused("host", "setup import", asFile(file.replace("random", "coin")))).toMatch(/Line \d+: tie/);
  expect((await town.game()).setup).toEqual(nightless);
  await town.ok("host", "setup import", asFile(`\ufeff${file.replaceAll("\n", "\r\n")}`));
  expect((await town.game()).setup).toMatchObject(made);

  await town.ok("host", "setup save", { name: "NewD3" });
  await town.ok("host", "game cancel");
  await town.ok("host", "game create", { setup: "newd3" });
  await seat(town, FIVE);
  await town.ok("host", "game start");
  expect(town.said()).toMatch(/one of 2 casts[\s\S]*75%[\s\S]*25%/);
  expect(town.said()).not.toContain("a, b)");
  expect(verifyRecord(await record(town)).difference).toBeUndefined();
});

test("a plan that draws comes back from its file with the same cast", async () => {
  const town = await bot.lobby(NINE);
  await town.ok("host", "setup remove", { role: "doc" });
  await town.ok("host", "setup add", { role: "Mafia Roleblocker" });
  await town.ok("host", "setup rule", { name: "split", value: "third" });
  const shown = await town.ok("host", "setup show");
  const file = fileOf(await town.run("host", "setup export"));
  await town.ok("host", "setup draw");
  await town.ok("host", "setup import", asFile(file));
  expect(await town.ok("host", "setup show")).toBe(shown);
});

test("the panel lists every pick of an overfull cast", async () => {
  const town = await bot.lobby(FIVE);
  await town.ok("host", "setup add", { role: "VT", count: 6 });
  expect(await town.ok("host", "setup add", { role: "Cop" })).toMatch(/Take \d+ out[\s\S]*Detective/);
});

test("/roles finds seats, modifiers and aliases, in the lobby's theme first", async () => {
  const town = await bot.lobby(["a"]);
  const title = async (options) => textOf((await town.run("a", "roles", options)).reply).split("\n")[0];
  expect(await title({ role: "cop" })).toContain("Detective");
  expect(await title({ role: "mafia odd night rb" })).toContain("Odd-Night Roleblocker");
  expect(await title({ role: "macho" })).toContain("Macho");
  expect(await title({ role: "x-shot" })).toContain("N-Shot");
  expect(await title({ role: "enabler" })).toContain("Enabler");
  expect(await town.suggest("a", "roles", "role", { role: "cop" })).toEqual(["Detective"]);
});
