import { describe, expect, test } from "vitest";
import { gamePage, voteDays } from "../../src/report/index.js";
import { wagonSvg } from "../../src/report/wagon-picture.js";
import { themeCalled } from "../engine/support/games.js";
import { act, orderCards, recordOf, setupOf, textOf, viewText, vote } from "./support.js";

const [classic, standard, starWars] = ["classic", "standard", "star-wars"].map(themeCalled);
const END = { type: "end", winners: [] };

/** A game that opens at night, and that a host ends after these inputs. */
function nightRecord(roles, inputs) {
  const cast = [...roles, ...Array(10 - roles.length).fill("vanilla")];
  return recordOf(standard, { ...setupOf(standard, cast), start: { kind: "night", number: 1 } }, [...inputs, END]);
}

describe("why a victim was not saved", () => {
  const kill = act(0, "kill", 3);
  test.each([
    [
      "the Doctor was elsewhere",
      ["goon", "doctor"],
      [kill, act(1, "protect", 4)],
      "Nobody chose to protect P3.P1 protected P4 instead.",
    ],
    ["the Doctor did nothing", ["goon", "doctor"], [kill], "P1 (Doctor) protected nobody."],
    [
      "the Doctor was gone",
      ["goon", "doctor"],
      [{ type: "remove", seat: 1 }, kill],
      "P1 (Doctor) was already out of the game.",
    ],
    [
      "the Doctor was blocked",
      ["goon", "doctor", "roleblocker"],
      [kill, act(1, "protect", 3), act(2, "block", 1)],
      /P0 kills P3\..*P1's Protect on P3.*P2|P0 kills P3\..*P2.*P1's Protect on P3/,
    ],
    [
      "the kill was strong",
      ["strongman", "doctor"],
      [kill, act(1, "protect", 3)],
      "P0's kill goes through protection.",
    ],
    [
      "the victim was macho",
      ["goon", "doctor", "vanilla", "macho cop"],
      [kill, act(1, "protect", 3)],
      "P3's role cannot be protected.",
    ],
    [
      "the protection was spent",
      ["goon", "doctor", "vigilante"],
      [kill, act(1, "protect", 3), act(2, "shoot", 3)],
      "P1's Protect was used up on another kill.",
    ],
    [
      "the kill was moved",
      ["goon", "bus-driver"],
      [act(0, "kill", 4), { ...act(1, "swap", 4), second: 3 }],
      "sends P0's Kill to P3 instead of P4. P0 kills P3.",
    ],
    [
      "a host ruled it",
      ["goon"],
      [{ type: "kill", seat: 3 }],
      "A host kills P3.Nothing protects against a host's ruling.",
    ],
  ])("%s", (_, roles, inputs, expected) => {
    const page = gamePage(nightRecord(roles, [...inputs, "next"]));
    const [panel] = /Who died, and why.*?<\/section>/s.exec(page);
    expect(textOf(panel)).toMatch(expected);
    expect(viewText(page, "player-4")).toMatch(expected);
  });

  test("an order that protects only its user, or that kills, is not taken for help", () => {
    const why = (role, ability, more) =>
      viewText(gamePage(nightRecord(["goon", role], [act(1, ability, 3), ...more, "next"])), "player-4");
    expect(why("hider", "hide", [kill])).toContain("Nobody chose to protect P3.");
    expect(why("cpr-doctor", "resuscitate", [])).toContain("P1's Resuscitate was itself what killed them.");
  });

  test("the lethal order comes first", () => {
    const inputs = [act(0, "investigate", 4), act(1, "protect", 4), act(2, "kill", 3), "next"];
    expect(orderCards(gamePage(nightRecord(["cop", "doctor", "goon"], inputs)))[0]).toContain("P2 kills P3");
  });
});

test("a player's view has their role, fate, votes, orders and results, and what was done to them", () => {
  const day = [vote(1, 4), vote(0, 1), vote(4, 1), vote(1, 0), vote(4, 5), { type: "unvote", by: 4 }];
  const page = gamePage(
    nightRecord(["goon", "cop", "doctor"], [act(1, "investigate", 0), act(2, "protect", 1), "next", ...day]),
  );
  const view = viewText(page, "player-2");
  for (const part of [
    /Cop · Town Survived\./,
    /Their ordersNight 1Investigate → P0 ✓ Worked/,
    /What they were toldNight 1.*Guilty/,
    /What was done to themNight 1P2: Protect → P1/,
    /Their votesDay \dP4, then P0/,
    /Votes for themDay \dP0Moved on: P4/,
  ])
    expect(view).toMatch(part);
  expect(viewText(page, "player-5")).toContain("P1, then P5, then no vote");
  for (const [, id] of page.matchAll(/href="#([^"]+)"/g)) expect(page.split(` id="${id}"`), id).toHaveLength(2);
});

test("a host's changes, a special order and a role's own name are told", () => {
  const inputs = [{ type: "card", seat: 1, takes: "player" }, act(1, "special order", 2), "next"];
  const record = nightRecord(["goon"], [...inputs, { type: "recast", seat: 2, role: "cop", team: "town" }]);
  const written = { card: (seat) => (seat === 1 ? { roleName: "Dream*walker" } : undefined), chat: () => undefined };
  const page = gamePage({ ...record, written });
  expect(orderCards(page).join()).toMatch(/Left to a host.*Special order → P2/s);
  expect(viewText(page, "player-2")).toContain("Dream*walker, Vanilla · Town");
  expect(viewText(page, "player-3")).toMatch(/Cop · Town Began as Vanilla · Town\..*A host turns P2 into Cop/);
  expect(viewText(page, "the-end")).toContain("A host has ended the game.");
});

test("a vote for not voting is on both charts, so that the day it decided shows no tie", () => {
  const setup = setupOf(classic, ["mafia", ...Array(4).fill("villager")], { idleSelfVote: true });
  const record = recordOf(classic, setup, [vote(1, 0), vote(2, 0), vote(3, 1), vote(4, 1), "next"]);
  expect(viewText(gamePage(record), "day-1")).toMatch(/P0 3 votes · lynched P1P2for not voting ?P1 2 votes/);
  const [day] = voteDays(classic, record.state, record.log);
  const people = record.names.map((name) => ({ name, username: name }));
  expect(textOf(wagonSvg(day, people).source)).toMatch(/3 votes · lynched.*for not voting/s);
});

test("the rules say that one against one is a win, where it is", () => {
  const opening = (theme, roles) => viewText(gamePage(recordOf(theme, setupOf(theme, roles), [END])), "opening");
  const theme = [classic, themeCalled("simpsons"), starWars].find(({ teams }) => teams.some((it) => it.winsLastPair));
  const team = theme.teams.find((it) => it.winsLastPair);
  const roleIn = (id) => theme.roles.find((role) => role.team === id).id;
  const town = roleIn(theme.teams.find(({ kind }) => kind === "town").id);
  expect(opening(theme, [roleIn(team.id), town, town, town])).toContain(
    `one player of ${team.name} are left, the town loses`,
  );
  expect(opening(standard, ["goon", "vanilla", "vanilla", "vanilla"])).not.toContain("the town loses");
});

test("a failed raid is not said to have worked, and a ghost is called one", () => {
  const roles = ["vader", "luke", "yoda", "leia", "kyle", "r2-d2", "han"];
  const pages = [..."01234567"].map((digit) => {
    const setup = { ...setupOf(starWars, roles, { idleSelfVote: false }), seed: digit.repeat(64), weaponAt: "hoth" };
    return gamePage(recordOf(starWars, setup, [vote(0, 2), vote(3, 2), "next", act(1, "search", "hoth"), "next", END]));
  });
  const raids = pages.map((page) => orderCards(page).find((card) => card.includes("the raid")));
  const verdicts = raids.map((card) => `${/✓ Worked|✕ Raid failed/.exec(card)} ${/success|failure/.exec(card)}`);
  expect(new Set(verdicts)).toEqual(new Set(["✓ Worked success", "✕ Raid failed failure"]));
  expect(textOf(pages[0])).toContain("died Day 1, now a ghost");
});

test("an order and its result have the name that the role gives the ability", () => {
  const setup = setupOf(starWars, ["vader", "luke", "yoda", "leia", "kyle", "r2-d2", "han"], { idleSelfVote: false });
  const page = gamePage(
    recordOf(starWars, setup, [
      { type: "kill", seat: 6 },
      vote(0, 2),
      vote(3, 2),
      "next",
      act(2, "seance", 6),
      "next",
      END,
    ]),
  );
  expect(orderCards(page)[0]).toMatch(/Commune → P6.*Night 1, Commune on P6/s);
});

describe("a page with too little room", () => {
  const moves = Array.from({ length: 300 }, (_, at) => vote(1 + (at % 3), 4 + (at % 5)));
  const lines = Array.from({ length: 200 }, (_, at) => ({
    at,
    phase: "Night 1",
    name: "P0",
    seat: 0,
    text: `${at} ${"語<".repeat(60)}`,
  }));
  const chats = {
    cutShort: false,
    chats: [0, 1].map((odd) => ({ name: "Den", lines: lines.filter(({ at }) => at % 2 === odd) })),
  };
  const record = { ...nightRecord(["goon"], [act(0, "kill", 9), "next", ...moves, "next"]), chats };

  test("gives up detail by stages, says so, and always keeps the result", () => {
    const apologies = new Set();
    for (let most = 400_000; most > 30_000; most *= 0.85) {
      const page = gamePage(record, most);
      expect(Buffer.byteLength(page)).toBeLessThanOrEqual(most);
      expect(page).toContain("Game over");
      expect(page.includes("stops in Night 1")).toBe(!page.includes(">199 語"));
      apologies.add(/too long for one file\. (.{20})/.exec(page)?.[1]);
    }
    expect(apologies).toContain(undefined);
    expect(apologies.size).toBeGreaterThanOrEqual(3);
  });

  test("stops all its chats at one moment", () => {
    const kept = [...gamePage(record, 80_000).matchAll(/>(\d+) 語/g)].map(([, at]) => Number(at));
    expect(kept.length).toBeGreaterThan(10);
    expect(kept.sort((a, b) => a - b)).toEqual([...kept.keys()]);
    expect(kept.length).toBeLessThan(200);
  });
});
