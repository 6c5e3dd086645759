import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/hosting/basics/index.js";
import { accepted, DM, refusalIn, useStage } from "../support/table.js";

const bot = useStage({ audits: false });
const CAST = { ann: "mafia", bob: "doctor", cy: "villager", dee: "villager", eli: "villager" };
const NAMES = Object.keys(CAST);
const ZONE = "America/New_York";

const deadline = async (town) => (await town.game()).timing.deadline;
const local = (at) => DateTime.fromMillis(at, { zone: ZONE, locale: "en" }).toFormat("ccc HH:mm");
const scheduled = (schedule, houseRules = {}) =>
  bot.game(CAST, {
    rules: { idleSelfVote: false },
    houseRules: { prods: "off", ...houseRules },
    before: (town) => town.ok("host", "setup schedule", schedule),
  });

async function undo(town) {
  await town.ok("host", "host undo");
  accepted(await town.press("host", "Undo"));
}

test("the hour, a first day and weekends are kept through a saved setup, a timed pause and a change of schedule", async () => {
  const town = await bot.lobby(NAMES);
  const typed = { day: "24h", night: "1h", hour: "8pm", zone: ZONE, "first-day": "3 days", weekends: " Skip" };
  expect(await town.ok("host", "setup schedule", typed)).toMatch(/Days cannot all end at 20:00.*`day:23h`/);
  expect(await town.ok("host", "setup schedule", { day: "23h" })).not.toContain("cannot all end");
  const { schedule } = (await town.game()).setup;
  await town.ok("host", "setup save", { name: "Weekdays" });
  const [{ data: file }] = (await town.run("host", "setup export")).reply.attachments;
  const forget = () => town.ok("host", "setup schedule", { "first-day": "none", weekends: "count" });
  await forget();
  await town.ok("host", "setup load", { name: "weekdays" });
  expect((await town.game()).setup.schedule).toEqual(schedule);
  await forget();
  await town.ok("host", "setup import", { file: { name: "setup.yaml", data: file } });
  expect((await town.game()).setup.schedule).toEqual(schedule);
  await town.ok("host", "setup rule", { name: "prods", value: "off" });
  await town.ok("host", "setup rule", { name: "ordersAhead", value: "on" });
  await town.deal(CAST, { idleSelfVote: false });
  expect(local(await deadline(town))).toBe("Thu 20:00");

  await town.ok("host", "host pause", { until: "2 days" });
  expect(await town.refused("ann", "act", { target: "cy" }, DM)).toMatch(/nothing counts until <t:/);
  await bot.stage.restart();
  await bot.stage.wait(2 * DAY + 60_000);
  expect(town.said()).toContain("The pause is over.");
  expect(town.speakers(NAMES)).toEqual(NAMES);
  const resumed = await deadline(town);
  expect(local(resumed)).toBe("Mon 20:00");

  expect(await town.refused("cy", "setup schedule", { day: "1h" })).toMatch(/host/);
  expect(await town.refused("host", "setup schedule", { "first-day": "1h" })).toContain("/host extend");
  await town.ok("host", "setup schedule", { day: "36h", night: "12h", hour: "7am" });
  expect(await deadline(town)).toBe(resumed);
  await town.next();
  await town.next();
  expect([await town.phase(), local(await deadline(town))]).toEqual(["Day 2", "Thu 07:00"]);
  await town.expectLogToReplay();
});

test("orders sent ahead by command and by menu outlast a restart and an undo, and count at night", async () => {
  const town = await scheduled({ preset: "24/24" }, { ordersAhead: "on" });
  const said = town.said();
  expect(await town.act("ann", "cy")).toContain("Sent ahead for Night 1: **Kill** on cy.");
  accepted(await town.press("bob", "Act"));
  accepted(await town.choose("bob", "Protect tonight", "dee"));
  expect(await town.ok("bob", "withdraw", {}, DM)).toContain("withdrawn");
  accepted(await town.choose("bob", "Protect tonight", "cy"));
  expect(town.said()).toBe(said);
  await bot.stage.restart();
  await town.next();
  expect(town.dms("bob")).toContain("The order that you sent ahead is now given: **Protect** on cy.");
  await undo(town);
  expect(await town.ok("bob", "role", {}, DM)).toContain("Sent ahead for Night 1: **Protect** on cy.");
  await town.act("ann", "dee");
  await town.next();
  await town.next();
  expect((await town.view()).seats.map(({ status }) => status)).toEqual(["alive", "alive", "alive", "dead", "alive"]);
  expect(await town.ok("bob", "role", {}, DM)).not.toContain("Sent ahead");
  await town.expectLogToReplay();
});

test("without the rules, a night order is refused by day and there is no Ready", async () => {
  const town = await scheduled({ preset: "24/24" });
  expect(await town.refused("ann", "act", { target: "cy" }, DM)).toContain("**Kill** is for the night");
  await town.next();
  expect(() => town.press("cy", "Ready")).toThrow("no such control");
});

test("a night ends early at a set time once everybody is ready, and nothing shows who is", async () => {
  const town = await scheduled({ preset: "24/24" }, { readyNights: "on" });
  const ready = async (name) => accepted(await town.press(name, "Ready"));
  expect(refusalIn(await town.press("cy", "Ready"))).toContain("It is day");
  await town.next();
  const { phaseStartedAt } = (await town.game()).timing;
  expect(refusalIn(await town.press("host", "Ready"))).toContain("not a player");
  for (const name of NAMES) expect(town.dms(name)).toContain("Press **Ready**");
  const seen = () => [town.said(), ...["host", ...NAMES].map((name) => town.dms(name))];
  const before = seen();
  const first = await ready("cy");
  for (const name of ["ann", "bob", "dee"]) await ready(name);
  expect(await ready("eli")).toBe(first);
  accepted(await town.press("dee", "Not ready after all"));
  await bot.stage.wait(1.5 * HOUR);
  expect(seen()).toEqual(before);

  await ready("dee");
  await bot.stage.restart();
  await bot.stage.wait(HOUR / 4);
  expect(await town.phase()).toBe("Night 1");
  await bot.stage.wait(HOUR / 2);
  expect(await town.phase()).toBe("Day 2");
  expect(Math.floor(((await town.game()).timing.phaseStartedAt - phaseStartedAt) / 60_000)).toBe(120);

  await undo(town);
  for (const name of NAMES.slice(0, 4)) await ready(name);
  await town.ok("host", "host remove", { player: "eli" });
  await ready("cy");
  await bot.stage.wait(2 * HOUR);
  expect(await town.phase()).toBe("Night 1");
  await town.expectLogToReplay();
});
