import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { HOUR, MINUTE } from "../../src/hosting/basics/index.js";
import { eraseUser } from "../../src/hosting/jobs/index.js";
import { keptChats } from "../../src/hosting/play/index.js";
import { restoreBackup, writeBackup } from "../../src/store/index.js";
import { freshDatabaseUrl } from "../support/database.js";
import { scratchFolder } from "../support/process.js";
import { accepted, DM, useStage } from "../support/table.js";

// Where one rule of the table meets another, or meets undo, erasure, an outage or a backup.

const bot = useStage({ audits: false });
const CAST = {
  max: "goon",
  mia: "goon",
  cop: "cop",
  pip: "messenger",
  ann: "vanilla",
  bob: "vanilla",
  cy: "vanilla",
  di: "vanilla",
};
const NAMES = Object.keys(CAST);

const game = (houseRules, rules = {}) => bot.game(CAST, { theme: "standard", houseRules, rules });
const lounge = (town) => town.discord.createChannel(town.guildId, "lounge");
const erase = (town, name) =>
  bot.stage.act(() => eraseUser(bot.stage.hosting(), bot.stage.database.pool, town.id(name)));

async function undo(town) {
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
}

async function rowsWith(pattern) {
  const { pool } = bot.stage.database;
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  let count = 0;
  for (const { tablename } of rows)
    count += (await pool.query(`SELECT FROM "${tablename}" t WHERE t::text ~ $1`, [pattern])).rowCount;
  return count;
}

test("a team that is split by orders sent ahead, or by an undo, is told so at once", async () => {
  const town = await game({ ordersAhead: "on" }, { teamKill: "no-dissent" });
  const warnings = () => town.said(town.threads("max")[0].id).match(/it will fail/g)?.length ?? 0;
  await town.act("max", "ann");
  await town.act("mia", "bob");
  expect(warnings()).toBe(0);
  await town.ok("host", "host next");
  expect(warnings()).toBe(1);
  await town.ok("host", "host seat card", { player: "di", notes: "A slip" });
  await town.act("mia", "ann");
  await undo(town);
  expect(warnings()).toBe(2);
  await town.ok("host", "host next");
  expect(town.said(town.threads("max")[0].id).match(/no longer split/g)).toHaveLength(1);
});

test("a host sees the orders sent ahead, a replacement inherits one, and a new role voids one", async () => {
  const town = await game({ ordersAhead: "on" });
  await town.act("max", "ann");
  await town.act("cop", "mia");
  await town.act("pip", "di", { text: "Mind the marzipan" });
  const ahead = async () => /Sent ahead for the night\*\*\n(.*?)\n\n/s.exec(await town.ok("host", "host status"))?.[1];
  expect(await ahead()).toMatch(/^- max: .*Kill.* ann\n- cop: .* mia\n- pip: .*marzipan”$/);

  await town.ok("newcomer", "join", {}, lounge(town));
  await town.ok("host", "host replace", { player: "pip" });
  expect(town.dms("newcomer")).toMatch(/Sent ahead for Night 1: .*marzipan/);
  await erase(town, "pip");
  expect(await rowsWith("marzipan")).toBe(0);

  const heardByMia = () => town.dms("mia") + town.said(town.threads("mia")[0].id);
  await town.ok("host", "host seat role", { player: "max", role: "roleblocker", team: "mafia" });
  expect(await ahead()).toContain("max");
  await town.ok("host", "host seat role", { player: "max", team: "werewolf" });
  expect(await ahead()).not.toContain("max");
  expect(heardByMia()).not.toMatch(/\bann\b|pick/);
  await undo(town);
  expect(await ahead()).toContain("max");
  await town.ok("host", "host next");
  expect(await ahead()).toBeUndefined();
  await town.expectLogToReplay();
});

test.each([
  ["an undo in secret", (town) => undo(town)],
  ["a new role", (town) => town.ok("host", "host seat role", { player: "cop", role: "doctor" })],
])("a ready player who loses an order to %s holds the night open, and only they are told", async (_, voidTheOrder) => {
  const town = await game({ readyNights: "on" }, { firstPhase: "night" });
  await town.ok("host", "host seat card", { player: "di", notes: "A slip" });
  await town.act("cop", "max");
  for (const name of NAMES) accepted(await town.press(name, "Ready"));
  const said = town.said();
  await voidTheOrder(town);
  await bot.stage.wait(2 * HOUR);
  expect([await town.phase(), town.said()]).toEqual(["Night 1", said]);
  expect(NAMES.filter((name) => town.dms(name).includes("no longer count as ready"))).toEqual(["cop"]);
  accepted(await town.press("cop", "Ready", DM));
  await bot.stage.wait(1.1 * HOUR);
  expect(await town.phase()).toBe("Day 1");
});

test("reopening a night ends the pause that waited for its host, but not one that a host made", async () => {
  const town = await game({}, { firstPhase: "night" });
  const reopen = async () => {
    await town.ok("host", "host undo");
    accepted(await town.press("host", "Reopen the phase"));
  };
  await town.ok("host", "host seat card", { player: "di", power: "You read dreams" });
  await town.ok("host", "host next");
  await bot.stage.wait(13 * HOUR);
  expect(await town.refused("max", "act", { target: "ann" }, DM)).toContain("with the hosts");
  await reopen();
  await town.act("max", "ann");
  await town.ok("host", "host next");
  await town.ok("host", "host pause");
  await reopen();
  expect(await town.refused("max", "act", { target: "bob" }, DM)).toContain("paused");
});

test("an undo warns that a result which waits for dawn goes with it", async () => {
  const town = await game({}, { firstPhase: "night" });
  await town.ok("host", "host seat card", { player: "di", power: "You read dreams" });
  expect(await town.ok("host", "host undo")).not.toContain("coming dawn");
  await town.ok("host", "host next");
  await town.ok("host", "host tell", { player: "di", text: "You dream of cutlery." });
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Reopen the phase"));
  expect(await town.ok("host", "host undo")).toContain("set for the coming dawn go with it");
  accepted(await town.press("host", "Undo"));
  expect(await town.ok("host", "host status")).not.toContain("cutlery");
});

test("an erasure finds the words of an onlooker who has left, and a chat's lines that were never delivered", async () => {
  const town = await game({});
  await town.ok("zebedee", "spectate", {}, lounge(town));
  await town.ok("zebedee", "say", { message: "I smell treacle" }, DM);
  await town.ok("zebedee", "spectate", { stop: true }, DM);
  await town.change(({ game: stored }) => void Object.assign(stored, { chatMode: "relay" }));
  town.discord.setDmsOpen(town.id("mia"), false);
  await town.ok("max", "say", { message: "Pass the nougat" }, DM);
  for (const word of ["zebedee", "treacle", "nougat"]) expect(await rowsWith(word)).toBeGreaterThan(0);
  for (const name of ["zebedee", "max"]) await erase(town, name);
  expect(await rowsWith("zebedee|treacle|nougat")).toBe(0);
});

test("a practice game is refused a manual ability, with advice that can be followed", async () => {
  const town = bot.server();
  const theme = `
id: by-hand
name: By Hand
extends: classic
teams: [{ id: mafia, abilities: [{ id: scheme, effects: [{ type: manual }] }] }]`;
  await town.ok("host", "theme import", { file: { name: "by-hand.yaml", data: Buffer.from(theme) } });
  expect(await town.refused("host", "game practice", { theme: "by-hand" })).toContain("Choose another theme");
});

test("past its limit, catching up tells the hosts, and does not read the same messages again", async () => {
  const town = await game({});
  const { stage } = bot;
  await stage.stopBot();
  await town.post("ann", "early");
  for (let hundreds = 0; hundreds < 100; hundreds++) {
    await stage.act(() => {
      for (let at = 0; at < 100; at++) town.discord.post(town.id("host"), town.channelId, "filler");
    });
  }
  await town.post("bob", "late");
  await stage.wait(MINUTE);
  await stage.startBot();
  await stage.restart();
  await town.post("cy", "live");
  const posts = (await town.game()).players.flatMap(({ name, activity }) => (activity.today?.posts ? name : []));
  expect(posts).toEqual(["ann", "cy"]);
  expect(town.dms("host").match(/I read the first 10,000 messages/g)).toHaveLength(1);
});

test("a text vote that was missed along with the deadline can be cast again, in a day that is still open", async () => {
  const town = await game({});
  const { stage } = bot;
  const vote = () => town.post("ann", `<@${town.discord.botId}> vote max`);
  await stage.stopBot();
  const missed = await vote();
  await stage.wait(30 * HOUR);
  await stage.startBot();
  await stage.wait(MINUTE);
  expect(town.said()).toMatch(new RegExp(`has not counted.*vote again.*${missed.id}`, "s"));
  expect([await town.phase(), (await town.game()).state.votes]).toEqual(["Day 1", []]);
  await vote();
  expect((await town.game()).state.votes).toMatchObject([{ by: 4, target: 0 }]);
});

test("a backup of a held night brings back its rulings, wills, spectators and kept chat lines", async () => {
  const town = await game({ openChats: "on", wills: "on", spectators: "spoilers" }, { firstPhase: "night" });
  const { stage } = bot;
  const [hall, folder] = [lounge(town), scratchFolder()];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await town.ok("sam", "spectate", { spoilers: true }, hall);
  accepted(await town.press("sam", "Show me the spoilers", hall));
  await town.ok("host", "host seat card", { player: "di", power: "You read dreams" });
  await town.ok("ann", "will", { text: "Feed the cat" }, DM);
  await town.ok("max", "say", { message: 'Zoë said "\\no" 🔪' }, DM);
  await town.next();
  await town.ok("host", "host seat kill", { player: "ann" });
  await town.ok("host", "host tell", { player: "di", text: "You dream of cutlery" });

  await stage.stopBot();
  await writeBackup(stage.database.pool, join(folder, "held.gz"));
  await stage.reopenDatabase({ url: await freshDatabaseUrl() });
  await restoreBackup(stage.database.pool, join(folder, "held.gz"));
  Object.assign(town, { hosting: stage.hosting() });
  await stage.startBot();

  await town.ok("mia", "say", { message: "Still here" }, DM);
  await town.ok("host", "host review");
  accepted(await town.press("host", "Publish"));
  expect(town.said()).toContain("**ann** left a will:\n> Feed the cat");
  expect(town.dms("di")).toContain("You dream of cutlery");
  expect(town.said(town.threads("sam")[0].id)).toMatch(/Still here.*A host kills ann/s);
  expect(await town.refused("sam", "join", {}, hall)).toContain("cannot take a seat");
  await town.ok("host", "host end", { winners: "mafia" });
  accepted(await town.press("host", "End the game"));
  const { chats } = await keptChats(stage.db, await town.game());
  expect(chats[0].lines.map(({ text }) => text)).toEqual(['Zoë said "\\no" 🔪', "Still here"]);
});
