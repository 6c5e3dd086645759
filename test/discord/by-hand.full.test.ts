import { expect, test } from "vitest";
import { mixSeed, readRecord, verifyRecord } from "../../src/fairness/index.js";
import { HOUR } from "../../src/hosting/basics/index.js";
import { eraseUser } from "../../src/hosting/jobs/erasure.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = {
  zoë: "vanilla",
  bob: "goon",
  cy: "roleblocker@mafia",
  dee: "cop",
  eli: "vanilla",
  fay: "vanilla",
  gus: "treestump",
  hal: "vanilla",
};
const NAMES = Object.keys(CAST);

const undo = async (town) => {
  await town.ok("host", "host undo");
  return accepted(await town.press("host", "Undo"));
};
const fileOf = (town, ending) =>
  town
    .posts()
    .flatMap(({ attachments }) => attachments)
    .find(({ name }) => name.endsWith(ending)).data;

test("a manual night waits for its host, whose rulings join the dawn and stay out of the record", async () => {
  const town = await bot.lobby(NAMES, "standard");
  await town.change(({ game }) => Object.assign(game, { startId: "1" }));
  await town.deal(CAST, {}, { seed: mixSeed((await town.game()).secret, "1") });
  const card = { name: "Moonseer", notes: "Claim\\n@everyone *Baker*", power: "You read dreams", takes: "both" };
  await town.ok("host", "host seat card", { player: " ZOE ", ...card });
  expect(await town.ok("zoë", "role", {}, DM)).toMatch(/Moonseer, Vanilla[\s\S]*You read dreams[\s\S]*\\\*Baker/);
  await town.ok("host", "host cohost", { member: town.id("bob") });
  expect(await town.refused("host", "host cohost", { member: town.id("host"), remove: true })).toContain("only one");
  expect(await town.refused("bob", "host seat kill", { player: "dee" })).toContain("have had a seat");
  await town.next();
  await town.act("zoë", "bob", { text: "Whither the teapot?" });
  await town.act("bob", "fay");
  await town.next();

  expect(await town.ok("host", "host review")).toMatch(
    /Special order\*\* on bob, saying “Whither the teapot\?”. It goes/,
  );
  const heard = () => [town.said(), ...NAMES.map((name) => town.dms(name))];
  const before = heard();
  await town.ok("host", "host seat kill", { player: "eli" });
  await town.ok("host", "host seat kill", { player: "hal" });
  await town.ok("host", "host chat make", { name: "Owlery", players: "zoë, dee" });
  await town.ok("host", "host tell", { player: "zoë", text: "You dream of cutlery." });
  await town.ok("host", "host tell", { player: "dee", text: "A slip of the pen." });
  await town.ok("host", "host review");
  await town.press("host", "Cancel an order…");
  await town.choose("host", "Cancel an order", "bob");
  for (const ruling of ["hal", "To dee"]) {
    await town.press("host", "Take back…");
    accepted(await town.choose("host", "Take back", ruling));
  }
  expect(heard()).toEqual(before);

  await bot.stage.restart();
  await bot.stage.wait(13 * HOUR);
  expect(await town.game()).toMatchObject({ pause: expect.anything(), held: expect.anything() });
  await town.ok("host", "host resume");
  await bot.stage.wait(HOUR);
  expect((await town.game()).pause).toBeUndefined();
  await bot.stage.wait(12 * HOUR);
  expect(await town.phase()).toBe("Night 1");
  await town.press("host", "Review", DM);
  accepted(await town.press("host", "Publish", DM));
  expect(await town.phase()).toBe("Day 2");
  expect(town.speakers(NAMES)).toEqual(NAMES.filter((name) => name !== "eli"));
  expect(town.dms("zoë")).toMatch(/You dream of cutlery/);
  expect(town.dms("dee")).toMatch(/Owlery/);
  expect(town.dms("dee")).not.toMatch(/slip of the pen/);
  expect(await town.ok("host", "host log")).toMatch(
    /teapot[\s\S]*A host cancels bob[\s\S]*A host kills eli[\s\S]*cutlery/,
  );
  await town.expectLogToReplay();

  expect(await town.ok("host", "host end", { winners: "mafia, Zoë" })).toMatch(/zoë[\s\S]*bob[\s\S]*cy/);
  accepted(await town.press("host", "End the game"));
  const record = readRecord(fileOf(town, ".json"));
  expect(record.result).toEqual({ reason: "host", team: "mafia", winners: [0, 1, 2] });
  expect(verifyRecord(record)).toMatchObject({ unchecked: [] });
  const page = fileOf(town, ".html").toString();
  expect(page).toContain("A host kills");
  expect(JSON.stringify(record)).not.toContain("Moonseer");
  for (const published of [page, JSON.stringify(record)])
    expect(published).not.toMatch(/Baker|read dreams|teapot|cutlery|Owlery/);
});

test("each change is undone by itself, in secret unless votes go with it", async () => {
  const town = await bot.game(CAST, { theme: "standard" });
  const { state } = await town.game();
  const said = town.said();
  await town.ok("host", "host seat card", { player: "fay", flavour: "First draft" });
  await town.ok("host", "host seat card", { player: "fay", flavour: "Second draft", power: "Anything" });
  await town.ok("host", "host seat role", { player: "fay", team: "mafia" });
  await town.ok("host", "host chat make", { name: "Owlery", players: `<@${town.id("dee")}> <@${town.id("eli")}>` });
  await town.ok("host", "host chat add", { chat: "owlery", players: "hal" });
  await town.ok("host", "host chat remove", { chat: "owlery", players: "dee" });
  const inThreads = () => ["fay", "dee", "eli", "hal"].map((name) => town.threads(name).length);
  expect(inThreads()).toEqual([1, 0, 1, 1]);
  expect(await town.refused("host", "host seat role", { player: "eli", role: "goon" })).toContain("would end the game");
  for (let left = 5; left > 0; left--) await undo(town);
  expect(inThreads()).toEqual([0, 0, 0, 0]);
  expect(town.dms("hal")).toContain("taken back a change");
  expect(await town.ok("fay", "role", {}, DM)).toMatch(/Vanilla \(Town\)[\s\S]*First draft/);
  expect(town.said()).toBe(said);

  await town.vote("dee", "bob");
  await undo(town);
  expect(town.said()).toContain("taken back a private change");
  await town.ok("host", "host seat kill", { player: "dee" });
  expect(town.speakers(["dee"])).toEqual([]);
  await undo(town);
  expect(town.speakers(["dee"])).toEqual(["dee"]);
  expect(await town.game()).toMatchObject({ writings: [] });
  expect((await town.game()).state).toEqual(state);
  await town.expectLogToReplay();
});

test("a dead player who still posts can be replaced and removed", async () => {
  const town = await bot.game(CAST, { theme: "standard" });
  await town.ok("host", "host seat kill", { player: "gus" });
  expect(await town.suggest("host", "host remove", "player")).toContain("gus");
  await town.ok("ivy", "join", {}, town.discord.createChannel(town.guildId, "lounge"));
  await town.ok("host", "host replace", { player: "gus" });
  expect(town.speakers(["gus", "ivy"])).toEqual(["ivy"]);
  await town.ok("host", "host remove", { player: "ivy", misconduct: true });
  expect(town.speakers(["gus", "ivy"])).toEqual([]);
  expect(await town.refused("host", "host remove", { player: "ivy" })).toContain("already out");
  await undo(town);
  expect(town.speakers(["ivy"])).toEqual(["ivy"]);
});

test("cards from the lobby go out with the deal, need a host without a seat, and can be erased", async () => {
  const town = await bot.lobby(NAMES, "standard");
  await town.ok("host", "host cohost", { member: town.id("bob") });
  await town.ok("host", "host cohost", { member: town.id("quill") });
  expect(await town.refused("bob", "host seat card", { player: "dee" })).toContain("cannot play");
  await town.ok("quill", "host seat card", { player: "dee", name: "Moonseer", power: "You read dreams" });
  await town.ok("host", "host seat card", { player: "eli", notes: "Trust zoë and nobody else" });
  for (const name of ["quill", "host"]) await town.ok(name, "host cohost", { member: town.id(name), remove: true });
  expect(refusalIn(await town.run("bob", "game start"))).toContain("needs a host without a seat");
  await town.ok("bob", "host cohost", { member: town.id("host") });
  town.discord.setDmsOpen(town.id("dee"), false);
  await town.ok("host", "game start");
  const card = async (name) => textOf((await town.run(name, "role")).reply);
  expect(await card("dee")).toMatch(/Moonseer[\s\S]*Special order[\s\S]*You read dreams/);

  const { pool } = bot.stage.database;
  const holding = async (table) =>
    (await pool.query(`SELECT FROM "${table}" t WHERE t::text ~ 'Moonseer|read dreams'`)).rowCount;
  expect([await holding("Game"), await holding("Outbox")]).toEqual([1, 1]);
  for (const name of ["quill", "zoë"]) await eraseUser(bot.stage.hosting(), pool, town.id(name));
  await bot.stage.settle();
  expect([await holding("Game"), await holding("Outbox"), await holding("LogEntry")]).toEqual([0, 0, 0]);
  expect(await card("dee")).toContain("Special order");
  expect(await card("eli")).toContain("Trust Erased player and nobody else");
});
