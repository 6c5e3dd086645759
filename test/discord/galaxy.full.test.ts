import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { HOUR } from "../../src/hosting/basics/schedule.js";
import { accepted, DM, refusalIn, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = {
  luke: "luke",
  wedge: "wedge",
  leia: "leia",
  yoda: "yoda",
  c3: "c-3po",
  r2: "r2-d2",
  vader: "vader",
  jabba: "jabba",
};
const NAMES = Object.keys(CAST);

function galaxy({
  cast = CAST,
  at = {},
  credits = {},
  start = { kind: "day", number: 1 },
  weaponAt = "jakku",
  houseRules = {},
} = {}) {
  const names = Object.keys(cast);
  const setup = {
    start,
    weaponAt,
    places: names.map((name, seat) => ({ seat, place: at[name] ?? "hoth" })),
    credits: Object.entries(credits).map(([name, amount]) => ({ seat: names.indexOf(name), credits: amount })),
  };
  return bot.game(cast, { theme: "star-wars", rules: { idleSelfVote: false }, setup, houseRules });
}

const inbox = (town, name) => town.posts(town.discord.dmChannelId(town.id(name)));
const seatOf = async (town, name) => (await town.game()).state.players[NAMES.indexOf(name)];
const night = (number) => ({ kind: "night", number });

test("each phase opens with one DM: where you are, what you learned, what you can do, and menus for it", async () => {
  const town = await galaxy({ start: night(1) });
  await town.choose("r2", "Hacker", "vader", DM);
  await bot.stage.wait(23 * HOUR);
  const before = NAMES.map((name) => inbox(town, name).length);
  await town.next();
  expect(NAMES.map((name, at) => inbox(town, name).length - before[at])).toEqual(NAMES.map(() => 1));
  expect(textOf(inbox(town, "r2").at(-1))).toMatch(/Day 2.*vader.*villain.*Hoth/is);
  const menus = (name) =>
    inbox(town, name)
      .at(-1)
      .components.flatMap((row) => row.components[0].placeholder ?? []);
  expect(menus("luke")).toEqual(["Travel to…", expect.stringMatching(/^Force/)]);
  expect(menus("r2")).toEqual(["Travel to…"]);
});

test("menus and suggestions mark the choices that may kill their maker", async () => {
  const labels = (town, name) =>
    inbox(town, name)
      .at(-1)
      .components.flatMap((row) => row.components[0].options ?? [])
      .flatMap(({ label }) => (label.includes("⚠") ? label : []));
  const day = await galaxy();
  expect([labels(day, "leia"), labels(day, "vader")]).toEqual([["Coruscant ⚠ patrols"], []]);
  const [patrolled] = await day.suggest("leia", "travel", "planet", { planet: "corus" });
  expect(patrolled).toBe("Coruscant ⚠ patrols");
  expect(await day.ok("leia", "travel", { planet: patrolled })).toContain("leave for **Coruscant**");
  const dark = await galaxy({ start: night(2), at: { vader: "felucia" } });
  const [own] = await dark.suggest("vader", "act", "target", { target: "felu" }, DM);
  expect(own).toBe("Felucia ⚠ you would die too");
  expect(labels(dark, "vader")).toEqual([own]);
  expect(await dark.ok("vader", "act", { target: own }, DM)).toContain("you are on Felucia yourself");
});

test("a move that a blockade stops is told to that player alone", async () => {
  const town = await galaxy({ at: { vader: "felucia" } });
  expect(await town.ok("wedge", "travel", { planet: " FELUCIA" }, DM)).toContain("Felucia");
  accepted(await town.choose("leia", "Travel to", "Yavin", DM));
  await town.ok("r2", "travel", { planet: "naboo" });
  await town.ok("r2", "travel", { planet: "hoth" });
  await town.next();
  expect(await Promise.all(["wedge", "leia", "r2"].map(async (name) => (await seatOf(town, name)).place))).toEqual([
    "hoth",
    "yavin-iv",
    "hoth",
  ]);
  expect(NAMES.filter((name) => /stopped|turned back|could not|fail/i.test(textOf(inbox(town, name).at(-1))))).toEqual([
    "wedge",
  ]);
  expect(town.said().split("Dusk")[1]).not.toMatch(/Felucia|blockade/i);
  expect(await town.refused("leia", "travel", { planet: "hoth" }, DM)).toContain("day");
});

test("a destroyed planet is neither suggested nor accepted", async () => {
  const town = await galaxy({ start: night(2) });
  await town.act("vader", "bespin");
  await town.next();
  const offered = await town.suggest("leia", "travel", "planet", { planet: "" }, DM);
  expect(offered).toHaveLength(16);
  expect(offered).not.toContain("Bespin");
  expect(await town.refused("leia", "travel", { planet: "bespin" }, DM)).toMatch(/Bespin.*destroyed/);
  expect(await town.refused("leia", "travel", { planet: "alderaan" }, DM)).toContain("no planet called");
});

test("suggestions offer players, planets or characters, as the ability takes", async () => {
  const town = await galaxy({ start: night(2) });
  expect(await town.suggest("leia", "act", "target", { target: "nab" }, DM)).toEqual(["Naboo"]);
  expect(await town.suggest("yoda", "act", "target", { target: "" }, DM)).toEqual(
    NAMES.filter((name) => name !== "yoda"),
  );
  expect(await town.suggest("c3", "act", "as", { target: "luke", as: "r2" }, DM)).toEqual(["R2-D2"]);
  await town.press("c3", "Mimic…", DM);
  await town.choose("c3", "Copy", "R2-D2", DM);
  accepted(await town.choose("c3", "Mimic", "jabba", DM));
  await town.next();
  expect(town.dms("c3")).toMatch(/jabba.*villain/i);
});

test("the shop sells by button at night, and an item is used with /act", async () => {
  const town = await galaxy({ start: night(1), credits: { leia: 16 } });
  await town.press("leia", "Act");
  expect((await town.press("leia", "Map")).reply.attachments).toHaveLength(1);
  await town.press("leia", "Act");
  expect(accepted(await town.press("leia", "Shop"))).toMatch(/16 credits.*Droideka/s);
  expect(accepted(await town.press("leia", "Buy Ray Shield (5)"))).toContain("11 credits");
  expect(refusalIn(await town.press("leia", "Buy Droideka (15)"))).toMatch(/15.*11/);
  expect(await town.act("leia", "vader")).toContain("Ray Shield");
});

test("two purchases at once cannot spend the same credits", async () => {
  const town = await galaxy({ credits: { leia: 10 } });
  const dm = town.discord.dmChannelId(town.id("leia"));
  const buy = (item) => town.discord.command(town.id("leia"), dm, "shop", { buy: item });
  const outcomes = await bot.stage.act(() => Promise.all([buy("personal shield"), buy("battle-droid")]));
  expect(outcomes.filter(refusalIn)).toHaveLength(1);
  expect(await seatOf(town, "leia")).toMatchObject({ credits: 0, inventory: [{ count: 1 }] });
});

test("credits pass only within a chat, in sane amounts, and the receiver is told", async () => {
  const town = await galaxy({ credits: { luke: 5 } });
  expect(await town.suggest("luke", "give", "player", { player: "" }, DM)).toEqual(["wedge"]);
  expect(await town.refused("luke", "give", { player: "leia", credits: 1 }, DM)).toContain("chat");
  for (const credits of [-1, 0, Number.MAX_SAFE_INTEGER]) {
    expect(await town.refused("luke", "give", { player: "wedge", credits }, DM)).toContain("whole number");
  }
  expect(await town.refused("luke", "give", { player: "wedge", credits: 6 }, DM)).toContain("you have 5");
  await town.ok("luke", "give", { player: "Wedge", credits: 2 }, DM);
  await town.ok("luke", "shop", {}, DM);
  const { modal } = await town.press("luke", "Give…", DM);
  accepted(
    await bot.stage.act(() =>
      town.discord.submitModal(town.id("luke"), modal, { player: "wedge", credits: " 3 credits" }),
    ),
  );
  expect(town.dms("wedge")).toMatch(/luke.*2 credits.*luke.*3 credits/s);
  expect((await seatOf(town, "wedge")).credits).toBe(5);
});

test("only a host awards credits, in private, and an undo that takes them back says so", async () => {
  const town = await galaxy();
  await town.next();
  await town.refused(
    "luke",
    "host award",
    { player: "luke", credits: 5 },
    town.discord.createChannel(town.guildId, "general"),
  );
  await town.refused("host", "host award", { player: "luke", credits: -5 });
  await town.ok("host", "host award", { player: "luke", credits: 7 });
  expect(town.dms("luke")).toContain("7 credits");
  expect(town.said()).not.toContain("7 credits");
  await town.ok("host", "host undo");
  await town.press("host", "Undo");
  expect(town.dms("luke")).toContain("voids your latest award");
});

test("a chat opens mid-game when Luke finds Leia", async () => {
  const town = await galaxy({ start: { kind: "day", number: 2 } });
  expect(town.threads("leia")).toEqual([]);
  await town.act("luke", "leia");
  await town.next();
  const [shared] = town.threads("leia");
  expect(NAMES.filter((name) => town.discord.canView(town.id(name), shared.id))).toEqual(["luke", "leia"]);
  expect(await town.refused("luke", "say", { message: "hello" }, DM)).toContain("Which chat");
});

test("the ghost posts and votes, and stays out of the chat of the dead", async () => {
  const town = await galaxy({ start: night(1) });
  await town.act("vader", "yoda", { ability: "kill" });
  await town.next();
  await town.vote("yoda", "leia");
  await town.vote("vader", "leia");
  await town.next();
  await town.next();
  expect(town.speakers(["yoda", "leia"])).toEqual(["yoda"]);
  expect([town.threads("yoda").length, town.threads("leia").length]).toEqual([0, 1]);
});

test("a secret ability is marked on its card, and left out of /roles", async () => {
  const town = await galaxy();
  expect(await town.ok("leia", "role", {}, DM)).toMatch(/Diplomat.*secret/i);
  expect(await town.ok("vader", "roles", { role: "leia" }, DM)).not.toMatch(/Shield|Diplomat/);
});

test("a game without a map or a shop says so", async () => {
  const town = await bot.game({ m: "mafia", a: "villager", b: "villager", c: "villager" });
  expect(await town.refused("a", "travel", { planet: "hoth" }, DM)).toContain("no map");
  expect(await town.refused("a", "shop", {}, DM)).toContain("no shop");
});

test("all that a player is shown is the same, whoever and wherever the strangers are", async () => {
  const seenBy = async (name, world) => {
    const town = await galaxy({ ...world, start: night(1) });
    const seen = [];
    for (const _phase of ["night", "day"]) {
      for (const command of ["role", "help", "shop", "votes", "map"]) seen.push(await town.ok(name, command, {}, DM));
      seen.push(
        await town.suggest(name, "act", "target", { target: "" }, DM),
        await town.suggest(name, "travel", "planet", { planet: "" }, DM),
      );
      for (const other of NAMES) {
        for (const [command, options] of [
          ["act", { target: other }],
          ["give", { player: other, credits: 1 }],
        ]) {
          seen.push(textOf((await town.run(name, command, options, DM)).reply));
        }
      }
      await town.run(name, "withdraw", {}, DM);
      await town.next();
    }
    seen.push(
      inbox(town, name).map((message) => [
        textOf(message),
        message.components.map((row) => row.components.map((it) => it.label ?? it.options.map(({ label }) => label))),
      ]),
    );
    // Ids and times differ from game to game.
    return JSON.stringify(seen, null, 1).replace(/<[#@t][^>]+>|Game \d+/g, "");
  };
  const shuffled = { ...CAST, leia: "vader", vader: "yoda", yoda: "jabba", jabba: "leia" };
  expect(
    await seenBy("r2", {
      cast: shuffled,
      at: { leia: "bespin", luke: "dagobah" },
      weaponAt: "naboo",
      credits: { luke: 9 },
    }),
  ).toBe(await seenBy("r2", {}));
});

test("a host who has awarded credits cannot then take a seat", async () => {
  const town = await galaxy();
  // A named host is in the chats, and so is barred from the start.
  town.addMember("boss", { permissions: Can.ManageGuild });
  const lounge = town.discord.createChannel(town.guildId, "lounge");
  await town.ok("boss", "host award", { player: "luke", credits: 7 }, lounge);
  expect(await town.refused("boss", "join", {}, lounge)).toContain("secrets");
});

test("a host's wording is the whole story of a dawn on which only a planet is lost", async () => {
  const town = await galaxy({ start: night(2), houseRules: { review: "6h" } });
  await town.act("vader", "bespin");
  await town.ok("host", "host next");
  await town.ok("host", "host review");
  const { modal } = await town.press("host", "Reword…");
  await bot.stage.act(() => town.discord.submitModal(town.id("host"), modal, { story: "The blast took {Names}." }));
  accepted(await town.press("host", "Publish"));
  expect(town.said()).toContain("Night 2\nThe blast took nobody.\n\nNobody died.\n**Bespin** has been destroyed.");
});

test("an order at the wrong time, or a withdrawal of what is no order, says what would work", async () => {
  const town = await galaxy();
  expect(await town.refused("vader", "act", { target: "luke" }, DM)).toContain("**Kill** is for odd nights.");
  expect(await town.refused("r2", "act", { target: "luke" }, DM)).toMatch(/is for the night\. Night 1 starts on <t:/);
  await town.vote("r2", "luke");
  await town.ok("r2", "travel", { planet: "naboo" }, DM);
  expect(await town.refused("r2", "withdraw", {}, DM)).toMatch(/`\/unvote`.*`\/travel`/);
  expect(await town.refused("luke", "withdraw", {}, DM)).toMatch(/no order standing.$/);
  expect((await town.ok("r2", "role", {}, DM)).match(/You are on/g)).toHaveLength(1);
});
