import { expect, test } from "vitest";
import { readRecord, verifyRecord } from "../../src/fairness/index.js";
import { HOUR } from "../../src/hosting/basics/index.js";
import { eraseUser } from "../../src/hosting/jobs/erasure.js";
import { accepted, DM, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };

async function fill(town, name, label, text, place = DM) {
  const { modal } = await town.press(name, label, place);
  return bot.stage.act(() => town.discord.submitModal(town.id(name), modal, { text }));
}

async function tablesWith(word) {
  const { pool } = bot.stage.database;
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const found = [];
  for (const { tablename } of rows)
    if ((await pool.query(`SELECT FROM "${tablename}" t WHERE t::text ~ $1`, [word])).rowCount) found.push(tablename);
  return found.sort();
}

test("a question reaches only hosts without a seat, and the answer stays with the seat", async () => {
  const town = await bot.game(CAST, { before: (it) => it.ok("host", "host cohost", { member: it.id("b") }) });
  await town.ok("a", "ask", { text: "  Am I\r\n**sane**?\\n@everyone " }, DM);
  expect(town.dms("host")).toContain("> Am I\n> \\*\\*sane\\*\\*?\n> @\u200beveryone");
  expect(town.dms("b") + town.said()).not.toContain("sane");
  expect(await town.refused("stranger", "ask", { text: "Who is Mafia?" }, DM)).toContain("not playing");
  expect(await town.refused("a", "ask", { text: " \\n " })).toContain("no words");
  expect(await town.refused("b", "host tell", { player: "a", text: "m is Town" })).toContain("had a seat");
  expect(await town.refused("a", "will", { text: "Farewell" })).toContain("no wills");

  accepted(await fill(town, "host", "Answer", "You are."));
  await town.ok("host", "host tell", { player: "A", text: "Probably." });
  expect(town.dms("a")).toContain("> You are.");
  expect((await town.game()).interventions.filter((line) => line.includes("wrote in private to a"))).toHaveLength(1);
  await bot.stage.restart();
  accepted(await town.press("new", "Join as a replacement"));
  await town.ok("host", "host replace", { player: "a" });
  expect(await town.ok("new", "role", {}, DM)).toContain("Day 1:\n> You are.\nDay 1:\n> Probably.");
  expect(await town.ok("c", "role", {}, DM)).not.toContain("Probably");
  expect(JSON.stringify(await town.expectLogToReplay())).not.toMatch(/sane|Probably/);

  for (let sent = 0; sent < 10; sent++) await town.ok("c", "ask", { text: `Question ${sent}` });
  expect(await town.refused("c", "ask", { text: "One more" })).toContain("10 questions an hour");
  await bot.stage.wait(HOUR);
  accepted(await fill(town, "c", "Ask the hosts", "One more", town.channelId));
});

test("a will is posted at death, but not for a cleaned body, and no private words reach the record or the page", async () => {
  const cast = {
    j: "janitor",
    post: "messenger",
    a: "vanilla",
    b: "vanilla",
    c: "vanilla",
    d: "vanilla",
    e: "vanilla",
  };
  const town = await bot.lobby(Object.keys(cast), "standard");
  await town.ok("host", "setup rule", { name: "wills", value: "on" });
  await town.ok("host", "setup paste", { text: "Mafia Janitor, Town Messenger, 5 VT" });
  for (const player of ["j", "post"]) await town.ok("host", "setup assign", { player, role: cast[player] });
  await town.ok("host", "game start");
  await town.ok("a", "will", { text: "First draft" }, DM);
  accepted(await fill(town, "a", "Replace it…", "Trust b\n# xyzzy"));
  await town.ok("b", "will", { text: "I was plugh" }, DM);
  await town.ok("c", "will", { text: "frobozz" }, DM);
  accepted(await town.press("c", "Tear it up", DM));
  expect(await town.ok("c", "will", {}, DM)).toContain("You have no will");
  await bot.stage.restart();
  for (const name of ["j", "b", "c", "d"]) await town.vote(name, "a");
  expect(town.said()).toContain("**a** left a will:\n> Trust b\n> \\# xyzzy");
  expect(await town.refused("a", "will", { text: "Too late" }, DM)).toContain("living");

  await town.act("post", "c", { text: "meet at the quux" });
  await town.act("j", "b", { ability: "kill" });
  await town.act("j", "b", { ability: "clean" });
  await town.ok("host", "host tell", { player: "d", text: "grault" });
  await town.next();
  expect((await town.view()).seats[3].status).toBe("dead");
  expect(town.dms("c")).toContain("quux");
  for (const name of ["post", "c", "d"]) await town.vote(name, "j");
  expect(await town.phase()).toBe("over");
  expect(town.said()).not.toMatch(/First draft|plugh|frobozz|quux|grault/);
  const files = town.posts().flatMap(({ attachments }) => attachments);
  const [page, record] = [".html", ".json"].map((end) => files.find(({ name }) => name.endsWith(end)).data);
  expect(`${page}${record}`).not.toMatch(/First draft|plugh|frobozz|quux|grault/);
  expect(`${record}`).not.toContain("xyzzy");
  expect(`${page}`).toContain("Trust b\n# xyzzy");
  expect(verifyRecord(readRecord(record))).toMatchObject({ unchecked: [] });
});

test("an erasure takes a player's will and questions, and a host's notes, delivered or not", async () => {
  const town = await bot.game(CAST, { houseRules: { wills: "on" } });
  for (const name of ["host", "b"]) town.discord.setDmsOpen(town.id(name), false);
  await town.ok("a", "will", { text: "xyzzy" });
  await town.ok("a", "ask", { text: "plugh" });
  await town.ok("host", "host tell", { player: "b", text: "grault" });
  const stored = () => Promise.all(["xyzzy", "plugh", "grault"].map(tablesWith));
  expect(await stored()).toEqual([["Game"], ["Outbox"], ["Game", "Outbox"]]);
  await eraseUser(bot.stage.hosting(), bot.stage.database.pool, town.id("a"));
  expect(await stored()).toEqual([[], [], ["Game", "Outbox"]]);
  await eraseUser(bot.stage.hosting(), bot.stage.database.pool, town.id("host"));
  expect(await stored()).toEqual([[], [], []]);
  expect(await town.refused("c", "ask", { text: "Anyone?" })).toContain("no host who is not playing");
});
