import { expect, test } from "vitest";
import { textOf, titleOf } from "../../src/rehearsal/server.js";
import { DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", det: "detective", a: "villager", b: "villager", c: "villager" };
const QUIET = { rules: { idleSelfVote: false } };
const NIGHT = { rules: { ...QUIET.rules, firstPhase: "night" } };
const inbox = (town, name) => town.discord.messages(town.discord.dmChannelId(town.id(name)));
const contents = (messages) => messages.map(({ content }) => content).join("\n");

test("with link previews off, a player can read the card, the tally and a result", async () => {
  const town = await bot.game(CAST, NIGHT);
  await town.act("det", "m");
  await town.next();
  await town.vote("a", "b");
  expect(contents(inbox(town, "det"))).toMatch(/Detective.*Mafia/s);
  expect(contents(town.posts().filter(({ pinned }) => pinned))).toMatch(/Votes, Day 1.*\(1\)/s);
  expect([...town.discord.messages(town.channelId), ...inbox(town, "det")].flatMap(({ embeds }) => embeds)).toEqual([]);
});

test("a mention that pings nobody still shows as a name", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.ok("host", "game status");
  await town.ok("host", "host pause");
  const messages = town.discord.messages(town.channelId).filter((it) => textOf(it).includes(`<@${town.id("host")}>`));
  expect(messages.map(({ namedUserIds }) => namedUserIds)).toEqual([[town.id("host")], [town.id("host")]]);
  expect(messages.filter(({ ephemeralFor }) => !ephemeralFor)).toMatchObject([{ pinged: { users: [] } }]);

  const lobby = await bot.lobby([]);
  expect(lobby.posts()[0]).toMatchObject({ namedUserIds: [lobby.id("host")], pinged: { users: [] } });
});

test("a menu in a DM takes the same choice again", async () => {
  const town = await bot.game(CAST, NIGHT);
  const { message, control } = town.findControl("det", DM, (it) => it.options);
  const choose = () =>
    bot.stage.act(() => town.discord.select(town.id("det"), message.id, control.custom_id, [control.options[0].value]));
  const first = await choose();
  await town.act("det", "m");
  const again = await choose();
  expect(refusalIn(again)).toBeUndefined();
  expect(textOf(again.reply)).toBe(textOf(first.reply));
  expect(town.discord.message(message.id).content).toBe(message.content);
});

test("a refusal leaves a panel as it was, and its menu takes the same choice again", async () => {
  const town = await bot.game(CAST, NIGHT);
  const { reply: panel } = await town.press("det", "Act");
  const [menu] = panel.components[0].components;
  const choose = () =>
    bot.stage.act(() => town.discord.select(town.id("det"), panel.id, menu.custom_id, [menu.options[0].value]));
  await town.ok("host", "host next");
  const [first, second] = [refusalIn(await choose()), refusalIn(await choose())];
  expect([first, second]).toEqual([expect.stringContaining("night"), first]);
  expect(town.discord.message(panel.id)).toMatchObject({ content: panel.content, components: panel.components });
});

/** Queues a card as long as an embed allowed, as release 0.1.0 stored them. */
async function storeLongCard(town, more = {}) {
  const text = Array.from({ length: 250 }, (_, at) => `line number ${at}`).join("\n");
  const task = { kind: "post", destination: { to: "channel" }, post: { title: "Saga", text, ping: { players: true } } };
  const row = { gameId: (await town.game()).id, lane: `channel ${town.channelId}`, task, priority: 0 };
  await bot.stage.db.outbox.create({ data: { ...row, dueAt: new Date(bot.stage.now), ...more } });
  return text;
}

async function asBot(town, method, path, body) {
  const { apiUrl, token } = town.discord;
  const headers = { authorization: `Bot ${token}`, "content-type": "application/json" };
  const url = `${apiUrl}/v10/channels/${town.channelId}/messages${path}`;
  expect((await fetch(url, { method, headers, body: JSON.stringify(body) })).status).toBe(200);
}

test("a stored card that is too long for one message arrives whole and once, even if an answer is lost", async () => {
  const town = await bot.game(CAST, QUIET);
  const text = await storeLongCard(town);
  town.discord.fail({ method: "POST", path: /\/messages$/, status: 502, afterEffect: true });
  await bot.stage.wait(0);
  await bot.stage.setClock(bot.stage.now + 600_000);
  await bot.stage.wait(0);
  expect(contents(town.posts()).match(/line number \d+/g)).toEqual(text.split("\n"));
});

test("a card that release 0.1.0 posted as an embed just before the upgrade is not posted again", async () => {
  const town = await bot.game(CAST, QUIET);
  const description = await storeLongCard(town, { attempts: 1, firstTriedAt: new Date(bot.stage.now) });
  await asBot(town, "POST", "", { embeds: [{ title: "Saga", description }] });
  await bot.stage.wait(0);
  expect(town.said().match(/line number 0\b/g)).toHaveLength(1);
});

test("a pinned board that is still an embed becomes text at its next check", async () => {
  const town = await bot.game(CAST, QUIET);
  const board = town.posts().find((it) => titleOf(it) === "Your private buttons");
  const [title, description] = textOf(board).split("\n");
  await asBot(town, "PATCH", `/${board.id}`, { content: "", embeds: [{ title, description }] });
  const where = { gameId: (await town.game()).id, key: "controls" };
  await bot.stage.db.fixture.updateMany({ where, data: { data: { digest: "of an embed", pinned: true } } });
  await town.ok("host", "host repair");
  expect(town.discord.message(board.id)).toMatchObject({ content: expect.stringContaining(description), embeds: [] });
});
