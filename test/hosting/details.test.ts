import { expect, test } from "vitest";
import { startGame } from "../../src/engine/index.js";
import {
  changeHouseRule,
  describeHouseRules,
  HOUSE_RULES,
  houseRulesSchema,
} from "../../src/hosting/basics/house-rules.js";
import { readDetails, storedDetails } from "../../src/hosting/game/details-upgrade.js";
import { Redaction } from "../../src/hosting/jobs/redaction.js";
import { News } from "../../src/hosting/play/news.js";
import { switchRule } from "../../src/themes/index.js";
import { themeCalled } from "../engine/support/games.js";

const classic = themeCalled("classic");
const least = { setup: { settings: classic.settings, draw: "d" }, secret: "hush", openedAt: 1, lastActivityAt: 1 };

test("each mark in version 1's warnings moves to a field of its own", () => {
  const warnings = [
    "saw setup 11",
    "looked 12",
    "trouble board tally",
    "off-topic 13",
    "off-topic 14",
    "queued 15",
    "Discord refused one of my updates there (No (really)). The game goes on.",
    // As an erasure of someone called Saw, or Setup, left them.
    "Erased player setup 16",
    "saw Erased player 17",
  ];
  const details = readDetails(1, { ...least, version: 1, warnings });
  expect(details).toMatchObject({
    sawSetupIds: ["11", "16", "17"],
    lookedIds: ["12"],
    troubles: ["board tally"],
    announcedOffTopicId: "14",
    noticeKeys: ["refusal No (really)", "queued 15"],
  });
  expect(details).not.toHaveProperty("warnings");
  expect(readDetails(1, JSON.parse(JSON.stringify(storedDetails(1, details))))).toEqual(details);
});

test("what a stored game lacks takes its default, and no two games share one", () => {
  const [first, second] = [1, 2].map((id) => readDetails(id, { ...least, version: 2 }));
  expect(first).toMatchObject({ players: [], daylight: { banked: 0 }, setup: { houseRules: { strikeLimit: 3 } } });
  first.troubles.push("post");
  first.setup.plan.oneOf.push(["mafia"]);
  first.setup.schedule.zone = "Asia/Tokyo";
  expect(second).toMatchObject({ troubles: [], setup: { plan: { oneOf: [] }, schedule: { zone: "UTC" } } });
});

test("details that are wrong are neither read nor written, and the error gives no value away", () => {
  expect(() => readDetails(7, { ...least, version: 99 })).toThrow("newer Nightfall");
  expect(() => readDetails(7, null)).toThrow("without a format version");
  expect(() => readDetails(7, { ...least, version: 2, chatMode: "hush" })).toThrow(
    /game 7 are not valid at: chatMode\.$/,
  );
  const details = readDetails(7, { ...least, version: 2 });
  expect(() => storedDetails(7, { ...details, lastActivityAt: Number.NaN })).toThrow("lastActivityAt");
});

test.each(["Saw", "post", "Classic", "queued", "tally"])(
  "erasing someone called %s touches only what holds names",
  (name) => {
    const details = readDetails(1, {
      ...least,
      version: 1,
      title: "Game 1: Classic in Mafia Club",
      players: [{ userId: "12", username: "x", name }],
      warnings: ["saw setup 11", "trouble post", "trouble board tally", "queued 15"],
      interventions: [`Day 1: <@11> prodded ${name}.`],
    });
    expect(new Redaction("12", "9", [name], []).ofDetails(details)).toEqual({
      ...details,
      players: [{ ...details.players[0], userId: "9", username: "9", name: "Erased player" }],
      interventions: ["Day 1: <@11> prodded Erased player."],
    });
  },
);

test("every house rule takes each value that it suggests, and reads back what it shows", () => {
  const defaults = houseRulesSchema.parse({});
  for (const { key, values, show } of HOUSE_RULES) {
    for (const { value } of values) {
      const changed = changeHouseRule(defaults, key.toUpperCase(), ` ${value.toUpperCase()} `);
      expect(changeHouseRule(defaults, key, show(changed[key]))).toEqual(changed);
      expect(houseRulesSchema.parse(changed)).toEqual(changed);
    }
    expect(new Set(values.map(({ value }) => changeHouseRule(defaults, key, value)[key])).size).toBe(values.length);
  }
  expect(describeHouseRules({ ...defaults, edits: "strikes", strikeLimit: 1 })[0]).toContain("removed at 1 strike.");
});

test("one entry is all that a new on/off rule needs", () => {
  const rule = switchRule({ about: "Wills", default: true, values: { on: "The dead leave wills.", off: "No wills." } });
  expect(rule.schema.parse(undefined)).toBe(true);
  expect(["Yes", " OFF", "3"].map(rule.read)).toEqual([true, false, undefined]);
  expect(rule.takes).toBe("on or off");
  expect(rule.sentence(true, {})).toBe("The dead leave wills.");
});

test("news reaches only the audience that each event names, whatever its type", () => {
  const cast = ["mafia", "villager", "villager", "villager"].map((role) => [role]);
  const { state } = startGame(classic, { seed: "0".repeat(64), settings: classic.settings, cast });
  const audiences = [{ to: "everyone" }, { to: "hosts" }, { to: "seat", seat: 1 }, { to: "chat", chat: "mafia" }];
  const events = audiences.map((audience) => ({ type: "voted", by: 0, target: 1, audience }));
  const news = new News({ game: { state }, theme: classic }, events);
  expect(news.forEveryone()).toEqual([events[0]]);
  expect([0, 1].map((seat) => news.forSeat(seat))).toEqual([[], [events[2]]]);
  expect(["mafia", "masons"].map((chat) => news.forChat(chat))).toEqual([[events[3]], []]);
});

test("a game that was under way in version 2 keeps its rhythm, and a lobby does not", () => {
  const schedule = { dayMinutes: 2160, nightMinutes: 720, endsAt: 1200, zone: "UTC" };
  const timing = { startedAt: 1, phaseStartedAt: 1, deadline: 2, madeUpTo: 1, auditAt: 3 };
  const lobby = { ...least, version: 2, setup: { ...least.setup, schedule } };
  expect(readDetails(1, lobby).setup.schedule).toEqual(schedule);
  expect(readDetails(1, { ...lobby, timing })).toMatchObject({ timing, setup: { schedule: { looseHour: true } } });
});
