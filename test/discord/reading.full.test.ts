import { expect, test, vi } from "vitest";
import * as charts from "../../src/report/wagon-picture.js";
import { accepted, DM, textOf, titleOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { m: "mafia", a: "doctor", b: "villager", c: "villager", d: "villager" };
const QUIET = { rules: { idleSelfVote: false } };
const plain = (text) => text.replaceAll("**", "");
const fileNames = (message) => message.attachments.map(({ name }) => name);
const dusk = (town) => town.posts().findLast((it) => titleOf(it)?.startsWith("Dusk"));
const pages = (town) => town.posts().flatMap((it) => it.attachments.filter(({ name }) => name.endsWith(".html")));

async function lynch(town, voter, target) {
  await town.vote(voter, target);
  await town.next();
}

test("/history gives a day's votes in order, each linked to its post, or one player's record", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  await town.vote("m", "b");
  await town.ok("a", "unvote");
  await town.next();
  await town.next();
  await town.vote("c", "m");

  const lounge = town.discord.createChannel(town.guildId, "lounge");
  const first = plain(await town.ok("visitor", "history", { day: 1 }, lounge));
  expect(first).toMatch(
    /a votes for b \(1\).*m votes for b \(2\).*a takes back their vote for b \(1\).*b was lynched/s,
  );
  const links = [...first.matchAll(new RegExp(`channels/${town.guildId}/${town.channelId}/(\\d+)`, "g"))];
  const linked = links.map(([, id]) => plain(textOf(town.posts().find((post) => post.id === id))));
  expect(linked).toEqual([
    "a votes for b. That makes 1 vote.",
    "m votes for b. That makes 2 votes.",
    "a takes back their vote.",
  ]);

  expect(plain(await town.ok("d", "history", {}, DM))).toMatch(/^Vote history: Day 2\n.*c votes for m/);
  const record = plain(await town.ok("d", "history", { player: " M " }));
  expect(record).toMatch(/Day 1, 1 vote cast.*m votes for b.*Day 2, 0 votes cast.*c votes for m/s);
  expect(record).not.toContain("a votes");
  expect(await town.refused("d", "history", { day: 9 })).toBe("There has been no Day 9. The latest is Day 2.");
  expect(await town.refused("d", "history", { player: "zed" })).toContain("no player called");
  expect(await town.refused("d", "history", { page: true })).toContain("when the game is over");

  await bot.stage.db.outbox.deleteMany({ where: { status: "sent" } });
  const unlinked = plain(await town.ok("d", "history", { day: 1 }));
  expect(unlinked).toContain("m votes for b (2)");
  expect(unlinked).not.toContain("https:");
});

test("a long history is turned page by page, and loses no vote", async () => {
  const town = await bot.game(CAST);
  for (let count = 0; count < 36; count++) await town.vote("a", count % 2 ? "b" : "c");
  const pages = [await town.ok("d", "history")];
  expect(pages[0]).toContain("(1 of 3)");
  while (pages.length < 3) pages.push(accepted(await town.press("d", "Later")));
  const numbers = [...pages.join().matchAll(/\[#(\d+)\]/g)];
  expect(numbers.map(([, number]) => Number(number))).toEqual(Array.from({ length: 36 }, (_, at) => at + 1));
});

test("/votes and dusk carry the chart, which the outbox never holds", async () => {
  const town = await bot.game(CAST, QUIET);
  expect(fileNames((await town.run("a", "votes")).reply)).toEqual([]);
  await town.vote("a", "b");
  expect(fileNames((await town.run("a", "votes")).reply)).toEqual(["day-1-votes.png"]);
  await town.next();
  expect(dusk(town).attachments[0].data.subarray(1, 4).toString()).toBe("PNG");
  const stored = (await bot.stage.db.outbox.findMany()).map(({ task }) => task.post);
  expect(stored.flatMap((post) => post?.illustration ?? [])).toEqual([{ chart: 1 }]);
  expect(stored.flatMap((post) => post?.files ?? [])).toEqual([]);
});

test("dusk is announced even if its chart cannot be drawn, or Discord will not take it", async () => {
  const town = await bot.game(CAST, QUIET);
  const wagonPicture = vi.spyOn(charts, "wagonPicture");
  wagonPicture.mockRejectedValueOnce(new Error("out of ink"));
  await lynch(town, "a", "b");
  expect([titleOf(dusk(town)), fileNames(dusk(town))]).toEqual(["Dusk of Day 1", []]);
  expect(bot.errors.splice(0).join()).toContain("out of ink");

  await town.next();
  wagonPicture.mockImplementationOnce(async () => {
    town.discord.fail({ method: "POST", path: new RegExp(`${town.channelId}/messages$`), status: 413, code: 40005 });
    return Buffer.from("huge");
  });
  await lynch(town, "a", "c");
  expect([titleOf(dusk(town)), fileNames(dusk(town))]).toEqual(["Dusk of Day 2", []]);
});

test("the page is posted when the game ends, and /history still works afterwards", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.next();
  await town.act("m", "b");
  await town.act("a", "b");
  await town.next();
  expect(pages(town)).toEqual([]);
  await lynch(town, "a", "m");
  expect(pages(town)).toHaveLength(1);
  const [page] = pages(town);
  expect(page.data.toString().replace(/<[^>]+>/g, "")).toMatch(/protection saves b from m.*victory for Town/s);
  expect(plain(await town.ok("b", "history", {}, DM))).toContain("m was lynched");
  const again = await town.run("visitor", "history", { page: true });
  expect(again.reply.attachments[0].data).toEqual(page.data);
});

test("/stats counts this server's finished games, and neither a running nor a cancelled one", async () => {
  const town = await bot.game(CAST, QUIET);
  expect(await town.ok("a", "stats")).toContain("No game has been played to its end");
  await lynch(town, "a", "m");
  const rematch = async (cast) => {
    await town.open(Object.keys(cast));
    await town.deal(cast, QUIET.rules);
  };
  await rematch({ ...CAST, a: "mafia", m: "villager" });
  await lynch(town, "b", "a");
  await rematch(CAST);
  const record = plain(await town.ok("b", "stats", { member: town.id("a") }));
  expect(record).toContain("2 games here: 1 won, 1 lost, 0 drawn");
  expect(record).toMatch(/Town: won 1 of 1.*Mafia: won 0 of 1.*Doctor: won 1 of 1.*Classic Mafia: won 1 of 2 \(50%\)/s);
  const server = plain(await town.ok("b", "stats"));
  expect(server).toMatch(/2 finished games, played by 5 members.*Town won 2.*Villager: won 7 of 7/s);

  await town.ok("host", "game cancel");
  await town.press(
    "host",
    town.findControl("host", town.channelId, (it) => it.custom_id.startsWith("cancel")).control.label,
  );
  expect((await town.game()).status).toBe("cancelled");
  expect(plain(await town.ok("b", "stats"))).toBe(server);
  expect(pages(town)).toHaveLength(2);
  expect(await town.ok("b", "stats", { member: town.id("host") })).toContain("no game here");
  expect(await bot.server().ok("host", "stats")).toContain("No game");
});

test("/script gives the deal by DM too, and names a size that is too small", async () => {
  const town = bot.server();
  expect(plain(await town.ok("host", "script", { players: 8 }, DM))).toMatch(/Mafia \(2\).*Doctor, wake/s);
  expect(await town.ok("host", "script", { players: 9, theme: "CLASSIC" })).toContain("Classic Mafia for 9 players");
  expect(await town.refused("host", "script", { players: 3 })).toBe("Party Mafia takes 4 or more players.");
});

test("an undone result counts nowhere, and a replaced seat's votes and win go to the right people", async () => {
  const town = await bot.game(CAST, QUIET);
  await lynch(town, "a", "b");
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
  await town.ok("newcomer", "join", {}, town.discord.createChannel(town.guildId, "lounge"));
  await town.ok("host", "host replace", { player: "a", with: "newcomer" });
  await lynch(town, "newcomer", "m");

  const history = plain(await town.ok("b", "history"));
  expect(history).toMatch(/ a votes for b.* newcomer votes for m.*m was lynched/s);
  const page = pages(town)[0]
    .data.toString()
    .replace(/<[^>]+>/g, "");
  expect(`${history}${page}`).not.toContain("b was lynched");
  expect(page).toContain("took over from a");
  expect(page).toMatch(/Night 1: A host undid the end of Day 1.*Day 1: A host replaced a with newcomer/s);
  expect(await town.ok("b", "stats", { member: town.id("newcomer") })).toContain("1 won, 0 lost");
  expect(await town.ok("b", "stats", { member: town.id("a") })).toMatch(/no game here.*Replaced in 1 game/s);
});

test("/map is each player's own, an onlooker's is public, and dawn posts the map only when it has changed", async () => {
  const cast = { v: "vader", l: "leia", m: "mon-mothma", r: "r2-d2", k: "kyle", j: "jabba" };
  const places = ["jakku", "hoth", "sullust", "naboo", "naboo", "naboo"].map((place, seat) => ({ seat, place }));
  const setup = { places, weaponAt: "mygeeto" };
  const town = await bot.game(cast, { ...QUIET, theme: "star-wars", setup });
  const map = async (name, place) => (await town.run(name, "map", {}, place)).reply;
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  const [vader, leia, onlooker, host] = [
    await map("v", DM),
    await map("l"),
    await map("visitor", lounge),
    await map("host"),
  ];
  expect(plain(textOf(vader))).toMatch(/You are on Jakku.*is at Mygeeto/s);
  expect(plain(textOf(leia))).toContain("You are on Hoth");
  expect(textOf(leia) + textOf(onlooker)).not.toContain("is at");
  expect(textOf(onlooker)).not.toContain("You are on");
  const pictures = [vader, leia, onlooker, host].map(({ attachments }) => attachments[0].data.toString("base64"));
  expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 2]);

  for (let phases = 0; phases < 3; phases++) await town.next();
  await town.act("v", "Sullust", { ability: "destroy" });
  await town.next();
  const dawns = town.posts().filter((it) => titleOf(it)?.startsWith("Dawn"));
  expect(dawns.map(fileNames)).toEqual([[], ["map.png"]]);
  expect(dawns[1].attachments[0].data.equals((await map("host")).attachments[0].data)).toBe(true);

  const party = await bot.lobby(["a"], "party");
  expect(await party.refused("a", "map")).toBe("Party Mafia has no map.");
});

test("an onlooker, who cannot type in the game's channel, gets /votes from another", async () => {
  const town = await bot.game(CAST, QUIET);
  await town.vote("a", "b");
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  expect(plain(await town.ok("visitor", "votes", {}, lounge))).toContain("b (1): a");
});

test("a finished game's page outlasts the next start, and its channel hides no player's map", async () => {
  const town = await bot.game(CAST, QUIET);
  await lynch(town, "a", "m");
  const [oldChannel, { id }] = [town.channelId, await town.game()];
  town.channelId = town.discord.createChannel(town.guildId, "galaxy");
  await town.open(["a", "b", "m"], "star-wars");
  await town.deal({ a: "luke", b: "leia", m: "vader" });
  expect(await town.ok("a", "history", { page: true }, DM)).toContain(`Game ${id}:`);
  expect(await town.ok("a", "map", {}, oldChannel)).toContain("The map");
});

test("the page tells each story as a host reworded it, unless that result was undone", async () => {
  const town = await bot.game(CAST, { ...QUIET, houseRules: { review: "6h" } });
  const publish = async (story) => {
    await town.ok("host", "host next");
    await town.ok("host", "host review");
    const { modal } = await town.press("host", "Reword…");
    await bot.stage.act(() => town.discord.submitModal(town.id("host"), modal, { story }));
    await town.press("host", "Publish");
  };
  await publish("A first draft.");
  await town.ok("host", "host undo");
  await town.press("host", "Undo");
  await publish("");
  await publish("A <quiet> night.");
  await town.vote("a", "m");
  await publish("Farewell, {names}.");
  const text = pages(town)[0]
    .data.toString()
    .replace(/<[^>]+>/g, "");
  expect(text).toMatch(/Dawn after Night 1A &lt;quiet&gt; night\.\s*Nobody died.*Dusk of Day 2Farewell, m\./s);
  expect(text).not.toContain("first draft");
});
