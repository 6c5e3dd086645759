import { expect, test } from "vitest";
import { COMMANDS_PER_WINDOW } from "../../src/discord/command-rate.js";
import { HOUR } from "../../src/hosting/basics/index.js";
import { timingOf } from "../../src/hosting/game/index.js";
import { accepted, DM, refusalIn, type Town, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = {
  mia: "goon",
  max: "goon",
  dee: "doctor",
  vic: "day-vigilante",
  ann: "vanilla",
  bob: "vanilla",
  eli: "vanilla",
};
const byNight = () => bot.game(CAST, { theme: "standard", rules: { firstPhase: "night" } });

const inbox = (town: Town, name: string) => town.discord.dmChannelId(town.id(name));
const send = (town: Town, name: string, text: string) =>
  town.discord.post(town.id(name), inbox(town, name), text).message;
const after = (town: Town, name: string, { id }: { id: string }) =>
  town.posts(inbox(town, name)).filter((it) => BigInt(it.id) > BigInt(id) && it.authorId === town.discord.botId);

async function dm(town: Town, name: string, text: string) {
  return after(town, name, await bot.stage.act(() => send(town, name, text)))
    .map(textOf)
    .join("\n");
}

async function orders(town: Town) {
  return (await town.game()).state.orders.map(({ ability, target }) => `${ability} ${Object.keys(CAST)[target]}`);
}

test("a plain order is given at once, a bare name takes a tap, and last night's button gives nothing", async () => {
  const town = await byNight();
  expect(await dm(town, "dee", "protect ann")).toContain("you will protect ann");
  expect(await dm(town, "dee", "Bob")).toContain("I have given no order");
  expect(await orders(town)).toEqual(["protect ann"]);
  await bot.stage.restart();
  accepted(await town.press("dee", "Protect: bob", DM));
  expect(await orders(town)).toEqual(["protect bob"]);
  expect(await dm(town, "dee", "protect gandalf")).toContain("no player called “gandalf”");
  expect(await dm(town, "ann", "kill bob")).toContain("no ability");
  expect(await dm(town, "dee", "withdraw")).toContain("withdrawn");
  const sent = await bot.stage.act(() => send(town, "dee", "hm"));
  await town.edit("dee", sent, "protect eli");
  expect(town.dms("dee")).toContain("I do not act on an edit");
  expect(await orders(town)).toEqual([]);
  await town.next();
  expect(refusalIn(await town.press("dee", "Protect: bob", DM))).toContain("earlier phase");
});

test("a tap keeps the carrier that was written, and an ability alone leads to its menu", async () => {
  const town = await byNight();
  expect(await dm(town, "mia", "kill bbo carrier:max")).toContain("carried out by max");
  expect(accepted(await town.press("mia", "Kill: bob, by max", DM))).toContain("with max as the killer");
  await dm(town, "dee", "protect");
  accepted(await town.choose("dee", "Protect", "eli", DM));
  expect(await orders(town)).toEqual(["kill bob", "protect eli"]);
});

test("an ability answers to the name that its theme gives it", async () => {
  const cast = { tony: "fat-tony", doc: "hibbert", moe: "moe", ann: "homer", bob: "bart" };
  const town = await bot.game(cast, { theme: "simpsons", rules: { firstPhase: "night" } });
  await dm(town, "doc", "House call on Bob");
  await dm(town, "moe", "spiked drink: ann");
  expect((await town.game()).state.orders).toMatchObject([
    { ability: "protect", target: 4 },
    { ability: "block", target: 3 },
  ]);
});

test("a will can be written and read by DM", async () => {
  const cast = { mia: "goon", dee: "doctor", ann: "vanilla", bob: "vanilla", eli: "vanilla" };
  const town = await bot.game(cast, { theme: "standard", houseRules: { wills: "on" } });
  await dm(town, "ann", "will: I trusted Bob");
  expect(await dm(town, "ann", "/will")).toContain("I trusted Bob");
});

test("a final order and a vote always take a tap", async () => {
  const town = await bot.game(CAST, { theme: "standard" });
  expect(await dm(town, "vic", "shoot mia")).toContain("cannot be changed or taken back");
  expect(await dm(town, "ann", "vote max")).toContain("has not counted yet");
  expect((await town.view()).seats[0].status).toBe("alive");
  expect((await town.view()).tally.wagons).toEqual([]);
  accepted(await town.press("vic", "Shoot: mia", DM));
  expect(refusalIn(await town.press("vic", "Shoot: mia", DM))).toBeDefined();
  accepted(await town.press("ann", "Vote for max", DM));
  expect((await town.view()).seats[0].status).not.toBe("alive");
  expect(town.said()).toContain("**ann** votes for **max**");
  await town.expectLogToReplay();
});

test("anything else goes to a chat or the hosts only after a tap, and only once", async () => {
  const town = await byNight();
  const [thread] = town.threads("mia");
  expect(await dm(town, "mia", "I have a bad feeling about tomorrow")).toContain("Shall I pass it on?");
  expect(town.said(thread.id) + town.dms("host")).not.toContain("bad feeling");
  const { control } = town.findControl("mia", DM, ({ label }) => /^Send to (?!the hosts)/.test(label));
  accepted(await town.press("mia", control.label, DM));
  expect(refusalIn(await town.press("mia", control.label, DM))).toContain("done already");
  expect(town.said(thread.id).match(/bad feeling/g)).toHaveLength(1);
  await dm(town, "ann", "Can I be away on Friday?");
  accepted(await town.press("ann", "Send to the hosts", DM));
  expect(town.dms("host")).toContain("away on Friday");
  expect(await dm(town, "mia", "so ".repeat(600))).toContain("It has 1799 characters");
  expect(await dm(town, "ann", "help")).toContain("What you can do now");
  expect(await dm(town, "stranger", "hello")).toContain("none of my games");
});

test("a flood gets one warning, and a repeated event one answer", async () => {
  const town = await byNight();
  const [first] = await bot.stage.act(() => Array.from({ length: 40 }, () => send(town, "ann", "hello")));
  const answers = after(town, "ann", first).map(textOf);
  expect(answers.length).toBeLessThanOrEqual(COMMANDS_PER_WINDOW + 1);
  expect(answers.filter((text) => text.includes("I will not read or answer"))).toHaveLength(1);
  const order = await bot.stage.act(() => send(town, "dee", "protect ann"));
  await bot.stage.act(() => town.discord.repeatPost(order.id));
  expect(after(town, "dee", order)).toHaveLength(1);
});

test("an order sent while the bot was down is offered once, and not given", async () => {
  const town = await byNight();
  await dm(town, "dee", "help");
  await bot.stage.stopBot();
  const order = await bot.stage.act(() => send(town, "dee", "protect ann"));
  await bot.stage.wait(HOUR);
  await bot.stage.startBot();
  await bot.stage.restart();
  expect(town.dms("dee").match(/out of reach when you sent this/g)).toHaveLength(1);
  expect(after(town, "dee", order).map(textOf).join()).toContain("**Protect** on ann");
  expect(await orders(town)).toEqual([]);
  accepted(await town.press("dee", "Protect: ann", DM));
  expect(await orders(town)).toEqual(["protect ann"]);
});

test("a doubtful option in an order gets a button for each answer", async () => {
  const town = await byNight();
  expect(await dm(town, "mia", "/act bob carrier:m")).toContain("fits more than one player");
  expect(await dm(town, "dee", "/act ability:protcet target:ann")).toContain("Did you mean");
  expect(await orders(town)).toEqual([]);
  expect(accepted(await town.press("mia", "Kill: bob, by max", DM))).toContain("with max as the killer");
  accepted(await town.press("dee", "Protect: ann", DM));
  expect(await orders(town)).toEqual(["kill bob", "protect ann"]);
});

test("`ready` is done, but `ready?` takes a tap", async () => {
  const town = await bot.game(CAST, {
    theme: "standard",
    rules: { firstPhase: "night" },
    houseRules: { readyNights: "on" },
  });
  const ready = async () => timingOf(await town.game()).ready?.userIds;
  await dm(town, "ann", "Ready!");
  expect(await dm(town, "bob", "ready?")).toContain("if you mean it");
  expect(await ready()).toEqual([town.id("ann")]);
  await dm(town, "ann", "not ready");
  accepted(await town.press("bob", "Ready", DM));
  expect(await ready()).toEqual([town.id("bob")]);
});

test("`travel` books a move, and a misspelt place gets a button", async () => {
  const cast = { luke: "luke", wedge: "wedge", leia: "leia", han: "han", vader: "vader" };
  const places = Object.keys(cast).map((_, seat) => ({ seat, place: "hoth" }));
  const town = await bot.game(cast, { theme: "star-wars", setup: { start: { kind: "day", number: 1 }, places } });
  expect(await dm(town, "wedge", "Travel to cloud city")).toMatch(/leave for .*Bespin/);
  expect(await dm(town, "wedge", "travel to dagabah")).toContain("Did you mean **Dagobah**");
  expect(accepted(await town.press("wedge", "Dagobah", DM))).toMatch(/leave for .*Dagobah/);
});

test("with two games, an order goes to the one that it fits, and otherwise buttons ask which", async () => {
  const town = await byNight();
  const other = await bot.lobby([], "standard");
  other.people.set("dee", town.id("dee"));
  town.discord.addMember(other.guildId, town.id("dee"));
  const cast = { gus: "goon", dee: "doctor", ann: "vanilla", zed: "vanilla", kim: "vanilla" };
  await other.join(Object.keys(cast));
  await other.deal(cast, { firstPhase: "night" });
  const { id, title } = await other.game();
  const targets = async () => (await other.game()).state.orders.map(({ target }) => target);
  await dm(town, "dee", "protect zed");
  expect(await dm(town, "dee", "protect ann")).toContain("Which of these do you mean?");
  expect([await orders(town), await targets()]).toEqual([[], [3]]);
  accepted(await town.press("dee", `Game ${id} · Protect: ann`, DM));
  await dm(town, "dee", "protect bob");
  expect(await dm(town, "dee", "withdraw")).toContain("For which game");
  expect([await orders(town), await targets()]).toEqual([["protect bob"], [2]]);
  accepted(await town.press("dee", title, DM));
  expect([await orders(town), await targets()]).toEqual([["protect bob"], []]);
});
