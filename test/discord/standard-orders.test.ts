import { expect, test } from "vitest";
import { verifyRecord } from "../../src/fairness/index.js";
import { HOUR } from "../../src/hosting/basics/index.js";
import { readLog } from "../../src/hosting/game/index.js";
import { eraseUser } from "../../src/hosting/jobs/index.js";
import { recordOf } from "../../src/hosting/play/index.js";
import { accepted, DM, textOf, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const REST = { ann: "vanilla", bob: "vanilla", max: "goon" };
const byDay = (cast, more = {}) => bot.game({ ...cast, ...REST }, { theme: "standard", ...more });
const byNight = (cast) => byDay(cast, { rules: { firstPhase: "night" } });
const count = (text, words) => text.split(words).length - 1;

async function orders(town) {
  return (await town.game()).state.orders.map(({ position: _, ...order }) => order);
}

test("with DMs closed, menus give orders with two players, a role, a text and no target", async () => {
  const cast = { driver: "bus-driver", tailor: "tailor", mail: "messenger", vet: "veteran" };
  const town = await bot.game(
    { ...cast, ...REST },
    {
      theme: "standard",
      rules: { firstPhase: "night" },
      before: (it) => {
        for (const name of [...Object.keys(cast), "ann"]) it.discord.setDmsOpen(it.id(name), false);
      },
    },
  );
  for (const name of Object.keys(cast)) accepted(await town.press(name, "Act"));
  accepted(await town.choose("driver", "Swap", "bob"));
  expect(() => town.choose("driver", "Second player", "bob")).toThrow("no such control");
  expect(await orders(town)).toEqual([]);
  await bot.stage.restart();
  accepted(await town.choose("driver", "Second player", "driver"));
  accepted(await town.choose("tailor", "Tailor", "bob"));
  const { message } = town.findControl("tailor", town.channelId, (it) => it.placeholder?.startsWith("Role"));
  expect(message.components.flatMap((row) => row.components[0].options ?? [])).toHaveLength(100);
  accepted(await town.choose("tailor", "Role", "Witch"));
  accepted(await town.choose("mail", "Message", "ann"));
  const { modal } = await town.press("mail", "Write the text…");
  const text = "**Night 1**\r\n@everyone <@1>";
  accepted(await bot.stage.act(() => town.discord.submitModal(town.id("mail"), modal, { text })));
  accepted(await town.press("vet", "Alert"));
  expect(await orders(town)).toEqual([
    { by: 0, ability: "swap", target: 5, second: 0 },
    { by: 1, ability: "tailor", target: 5, as: "witch" },
    { by: 2, ability: "message", target: 4, text: "**Night 1** @everyone <@1>" },
    { by: 3, ability: "alert" },
  ]);
  await town.next();
  expect(accepted(await town.press("ann", "Messages"))).toContain("\\*\\*Night 1\\*\\* @\u200beveryone \\<@\u200b1\\>");
});

test("/act and /host order take every part of an order, and guess at none that has no target", async () => {
  const town = await byNight({ witch: "witch", inv: "inventor", arso: "arsonist", com: "commuter", mail: "messenger" });
  const act = (name, options) => town.ok(name, "act", options, DM);
  expect(await town.refused("witch", "act", { target: "ann" }, DM)).toContain("second");
  expect(await town.suggest("witch", "act", "second", { target: "ann", second: "an" }, DM)).toEqual(["ann"]);
  await act("witch", { target: " ANN", second: "bo" });
  expect(await town.suggest("inv", "act", "as", { as: "" }, DM)).toHaveLength(5);
  expect(await town.refused("inv", "act", { target: "ann", as: "jailor" }, DM)).toContain("Tracker");
  await act("inv", { target: "ann", as: "vig" });
  expect(await act("arso", {})).toContain("Your orders");
  expect(await town.refused("arso", "act", { ability: "ignite", target: "ann" }, DM)).toContain("Ignite");
  await act("arso", { target: "bob" });
  expect(await town.ok("host", "host order", { player: "arso", ability: "ignite" })).toContain("Douse");
  await act("com", {});
  await town.ok("host", "host order", { player: "mail", target: "bob", text: "hello" });
  await town.act("max", "com");
  expect(await orders(town)).toEqual([
    { by: 0, ability: "control", target: 5, second: 6 },
    { by: 1, ability: "invent", target: 5, as: "vigilante" },
    { by: 2, ability: "ignite" },
    { by: 3, ability: "commute" },
    { by: 4, ability: "message", target: 6, text: "hello" },
    { by: 7, ability: "kill", target: 3 },
  ]);
  await town.next();
  expect(town.dms("arso")).not.toContain("not acted yet");
  await town.next();
  accepted(await town.choose("ann", "Shoot", "max", DM));
  expect(await town.ok("host", "host status")).toMatch(/ann: .*gift \(Vigilante\)[\s\S]*ann: \*\*Shoot\*\* on max/);
});

test("an Insane Cop's card, menus, suggestions and refusals are a Cop's", async () => {
  const seen = [];
  for (const role of ["cop", "insane-cop"]) {
    const town = await byNight({ cop: role });
    const { reply } = await town.press("cop", "Act");
    seen.push([
      await town.ok("cop", "role", {}, DM),
      textOf(reply),
      reply.components.flatMap((row) => row.components.map((it) => it.placeholder ?? it.label)),
      await town.suggest("cop", "act", "ability", { ability: "" }, DM),
      await town.refused("cop", "act", { target: "cop" }, DM),
      await town.act("cop", "max"),
    ]);
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("a kill by day is confirmed, published like a removal, and undone without naming the shooter", async () => {
  const town = await byDay({ vig: "day-vigilante+doctor", cop: "day-cop", heir: "universal-backup", gus: "goon" });
  const before = town.said();
  expect(await town.act("cop", "max")).toContain("Guilty");
  expect([town.said(), count(town.dms("cop"), "Guilty") > 0]).toEqual([before, true]);
  expect(await town.refused("host", "host undo")).toContain("no resolution");
  await town.vote("ann", "cop");
  expect(await town.refused("vig", "act", { target: "cop" }, DM)).toContain("ability:shoot");
  expect(accepted(await town.choose("vig", "Shoot", "cop", DM))).toContain("cannot be taken back");
  expect(town.speakers(["cop"])).toEqual(["cop"]);
  accepted(await town.press("vig", "Confirm: Shoot", DM));
  expect(town.said()).toMatch(/\*\*cop\*\*.*Day Cop/);
  expect([town.speakers(["cop", "ann"]), town.threads("cop").length]).toEqual([["ann"], 1]);
  expect(town.dms("ann")).toContain("your vote is void");
  expect(town.dms("heir")).toContain("Your role: Day Cop");
  expect(await town.ok("host", "host status")).toMatch(/heir: Day Cop.*dealt as Universal Backup/);
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
  const notice = town
    .posts()
    .map(textOf)
    .find((text) => text.includes("turned the game back"));
  expect(notice).not.toContain("vig");
  expect([town.speakers(["cop"]), town.threads("cop")]).toEqual([["cop"], []]);
  expect(count(town.dms("heir"), "Your role: Universal Backup")).toBe(2);
  await town.expectLogToReplay();
});

test("a kill by day that makes a majority waits for review, and can end the game", async () => {
  const town = await byDay({ vig: "day-vigilante" }, { houseRules: { review: "1h" } });
  await town.vote("ann", "max");
  await town.vote("vig", "max");
  expect(await town.act("vig", "bob")).toContain("review");
  expect([await town.phase(), town.speakers(["ann"])]).toEqual(["Day 1", []]);
  expect(await town.ok("host", "host review")).toContain("**bob**");
  accepted(await town.press("host", "Publish"));
  expect(await town.phase()).toBe("over");
  await town.expectLogToReplay();
});

test("a lasting order is asked for at the start, near a majority and before the deadline, and not at each phase", async () => {
  const town = await byDay(
    { hunter: "hunter", cy: "vanilla", dee: "vanilla", eli: "vanilla" },
    { houseRules: { prods: "off" } },
  );
  const inbox = () => town.posts(town.discord.dmChannelId(town.id("hunter")));
  accepted(await town.choose("hunter", "Aim", "ann", DM));
  const asked = inbox().length;
  await town.next();
  await town.next();
  expect(inbox()).toHaveLength(asked);
  await town.vote("ann", "hunter");
  await town.vote("hunter", "hunter");
  expect(textOf(inbox().at(-1))).toContain("The vote is close");
  await bot.stage.wait(22 * HOUR);
  expect(textOf(inbox().at(-1))).toContain("You lead the vote");
  await town.ok("host", "host remove", { player: "ann" });
  expect(textOf(inbox().at(-1))).toContain("is void");
  accepted(await town.choose("hunter", "Aim", "max", DM));
  expect(await town.ok("host", "host status")).toContain("hunter: **Aim** on max");
  await town.next();
  expect(await town.phase()).toBe("over");
});

test("the team's latest kill stands, and any member can name its carrier", async () => {
  const town = await byNight({ gus: "goon", cy: "vanilla", dee: "vanilla" });
  await town.act("max", "ann");
  await town.act("gus", "bob");
  accepted(await town.press("max", "Act"));
  accepted(await town.press("max", "Choose the carrier"));
  accepted(await town.choose("max", "Carried out by", "gus"));
  expect(await orders(town)).toEqual([{ by: 5, ability: "kill", target: 4, carrier: 0 }]);
});

test("an erasure takes a Messenger's text out of everything stored, and the game still verifies", async () => {
  const town = await bot.lobby(["mail", "pat", "ann", "bob", "max"], "standard");
  await town.change(({ game }) => {
    const roles = ["messenger", "messenger", "vanilla", "vanilla", "goon"];
    game.setup.assigned = roles.map((role, seat) => ({ role, userId: game.players[seat].userId }));
    game.setup.plan.counts = [...new Set(roles)].map((role) => ({ role, count: role === "goon" ? 1 : 2 }));
    game.setup.settings = { ...game.setup.settings, firstPhase: "night" };
  });
  await town.ok("host", "game start");
  town.discord.setDmsOpen(town.id("ann"), false);
  await town.act("mail", "ann", { text: "my *own* words" });
  await town.act("pat", "bob", { text: `ask mail, or <@${town.id("ann")}>` });
  await town.next();
  expect(await town.ok("ann", "role")).toContain("own");
  await eraseUser(bot.stage.hosting(), bot.stage.database.pool, town.id("mail"));
  await bot.stage.settle();
  const { db } = bot.stage;
  const rows = [
    await db.game.findMany(),
    await db.logEntry.findMany(),
    await db.outbox.findMany({ select: { task: true } }),
  ];
  expect(JSON.stringify(rows)).not.toMatch(/\*own|ask mail/);
  expect(await town.ok("ann", "role")).toContain("(erased)");
  expect(await town.ok("bob", "role")).toContain("ask Erased player");
  await town.ok("host", "host remove", { player: "max" });
  const table = await town.table();
  const record = JSON.parse(JSON.stringify(recordOf(table, await readLog(db, table.game.id))));
  expect(verifyRecord(record)).toMatchObject({ unchecked: [] });
  expect(JSON.stringify(record)).not.toContain(town.id("ann"));
});
