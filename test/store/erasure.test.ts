import { beforeAll, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/hosting/basics/schedule.js";
import { eraseUser } from "../../src/hosting/jobs/erasure.js";
import { expire } from "../../src/hosting/jobs/expiry.js";
import { Redaction } from "../../src/hosting/jobs/redaction.js";
import { factsOf } from "../support/mid-game.js";
import { useStage } from "../support/table.js";

const CAST = { zelda: "mafia", bob: "mafia", cy: "detective", dee: "doctor", eli: "villager", fay: "villager" };
const bot = useStage({ audits: false });

beforeAll(async () => {
  bot.stage.options.messageContent = true;
  await bot.stage.restart();
});

async function erase(userId) {
  const erasure = await eraseUser(bot.stage.hosting(), bot.stage.database.pool, userId);
  await bot.stage.settle();
  return erasure;
}

/** The tables in which the pattern occurs, found without the eraser's own catalog. */
async function tablesWith(pattern) {
  const { pool } = bot.stage.database;
  const found = [];
  for (const { tablename } of (await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).rows) {
    if ((await pool.query(`SELECT FROM "${tablename}" t WHERE t::text ~* $1`, [pattern])).rowCount)
      found.push(tablename);
  }
  return found.sort();
}

async function lynch(town, target, voters) {
  for (const name of voters) await town.vote(name, target);
  if ((await town.phase()).startsWith("Day")) await town.next();
}

test("a living player is erased from every table under every name, and the game plays on to its end", async () => {
  const town = await bot.game(
    { ...CAST, gus: "villager" },
    { before: (it) => it.discord.setDmsOpen(it.id("cy"), false) },
  );
  const { discord, stage } = town;
  const zelda = town.id("zelda");
  await stage.act(() => discord.post(zelda, town.townId, "I am xyzzy"));
  await stage.act(() => discord.post(town.id("bob"), town.townId, `ZELDA is fine, <@${zelda}>`));
  await town.ok("host", "host narrate", { text: "Zelda coughs." });
  discord.setNick(town.guildId, zelda, "*Plugh_1");
  await stage.wait(2 * HOUR);
  await town.next();
  await town.act("cy", "zelda");
  await town.next();
  discord.setNick(town.guildId, zelda, "Frobozz");
  await stage.wait(2 * HOUR);
  await town.vote("zelda", "eli");
  await town.vote("cy", "zelda");
  const { id } = await town.game();
  const traces = `${zelda}|zelda|xyzzy|plugh|frobozz`;
  expect(await tablesWith(traces)).toEqual(["ChannelPost", "Fixture", "Game", "Inbox", "LogEntry", "Outbox"]);
  const before = JSON.stringify(await factsOf(stage, id));

  expect(await erase(zelda)).toMatchObject({ games: 1, lingering: [id] });
  expect(await tablesWith(traces)).toEqual([]);
  expect(JSON.stringify(await factsOf(stage, id))).toBe(before.replaceAll("Frobozz", "Erased player"));
  expect(town.speakers(["zelda", "bob"])).toEqual(["bob"]);
  expect([town.threads("zelda").length, town.threads("bob").length]).toEqual([0, 1]);
  expect(town.tally()).toEqual([expect.stringContaining("Erased player")]);
  expect(town.dms("host")).toContain("has erased a player's data");
  expect(await town.ok("bob", "history")).toContain("https://discord.com/channels/");

  await lynch(town, "bob", ["cy", "dee", "eli", "fay"]);
  await town.next();
  await town.ok("host", "host remove", { player: "Erased player" });
  expect(await town.phase()).toBe("over");
  expect(await tablesWith(traces)).toEqual([]);
});

test("a host and player is erased from a lobby, saved setups, a finished game and the result of an expired one", async () => {
  const { stage } = bot;
  const town = bot.server();
  const cast = { zelda: "mafia", bob: "villager", cy: "villager", dee: "villager", eli: "villager" };
  for (const expires of [true, false]) {
    await town.open(Object.keys(cast));
    await town.deal(cast);
    await lynch(town, "zelda", ["bob", "cy", "dee"]);
    if (!expires) break;
    await stage.wait(4 * DAY);
    await expire(stage.hosting(), { gameDays: 1, messageDays: 1 });
  }
  const zelda = town.id("zelda");
  await town.open(["zelda", "bob"]);
  await town.ok("host", "host cohost", { member: zelda });
  await town.ok("zelda", "setup save", { name: "Quick" });
  const stats = await town.ok("bob", "stats", { member: town.id("bob") });
  expect(await tablesWith(zelda)).toEqual(expect.arrayContaining(["Game", "PastResult", "SavedSetup"]));

  expect(await erase(zelda)).toMatchObject({ games: 2, lingering: [] });
  expect(await tablesWith(`${zelda}|zelda`)).toEqual([]);
  expect(await town.game()).toMatchObject({ hostIds: [town.id("host")], players: [{ name: "bob" }] });
  expect(await town.ok("bob", "stats", { member: town.id("bob") })).toBe(stats);
  expect(await town.ok("bob", "stats", { member: zelda })).toContain("no game here");
  expect(await erase(zelda)).toEqual({ games: 0, records: 0, lingering: [] });
});

test("a game whose only host is erased goes on, and the channel is given back as it was", async () => {
  const town = await bot.game({ ...CAST, bob: "villager" });
  await erase(town.id("host"));
  expect(town.speakers(["host", "bob"])).toEqual(["bob"]);
  expect(await town.ok("owner", "game status")).toContain("anyone with Manage Server");
  await lynch(town, "zelda", ["bob", "cy", "dee", "eli"]);
  expect(await town.phase()).toBe("over");
  expect(town.discord.channel(town.townId).overwrites).toEqual([]);
  expect(await tablesWith(town.id("host"))).toEqual([]);
});

test("the id of a server or a channel is refused", async () => {
  const town = await bot.lobby(["bob"]);
  for (const id of [town.guildId, town.townId]) await expect(erase(id)).rejects.toThrow("not of a user");
});

test.each([
  ["Ann", "Ann, ann and **Ann**", "Erased player, Erased player and **Erased player**"],
  ["Ann", "Ann Marie and Anna", "Ann Marie and Anna"],
  ["a.b_(c", "a.b\\_(c, not axb\\_(c", "Erased player, not axb\\_(c"],
  ["t", "t at <t:1:f>", "Erased player at <t:1:f>"],
  ["player", "player, Erased player, <@12> <@123>", "Erased player, Erased player, <@9> <@123>"],
])("erasing %s turns the text %s into %s, and leaves the rules' own ids", (name, text, expected) => {
  expect(new Redaction("12", "9", [name], ["Ann Marie"]).of({ text, role: name })).toEqual({
    text: expected,
    role: name,
  });
});
