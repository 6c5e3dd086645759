import { describe, expect, it, vi } from "vitest";
import { startGame, step } from "../../src/engine/index.js";
import { narratorScript } from "../../src/report/index.js";
import { playGames } from "../../src/simulator/games.js";
import { suggestCasts } from "../../src/simulator/suggest.js";
import { Effort, STEPS_PER_CAST } from "../../src/themes/effort.js";
import { builtInThemes, byNearness, parseStoredTheme, planCast, readThemeFile } from "../../src/themes/index.js";
import { coupledTheme, crowdedTheme, endlessTheme, tangledTheme } from "../../tools/bench/limit-themes.js";

const NO_PICKS = { counts: [], oneOf: [] };
const draw = (theme, players, more = {}) => planCast(theme, theme.settings, NO_PICKS, players, { draw: "a", ...more });
const blocking = ({ problems }) => problems.filter((it) => it.blocking).map(({ text }) => text);

/** Calls `onRead` whenever the field is read, which counts work from outside the code that does it. */
function watch(object, field, onRead) {
  const value = object[field];
  const get = () => {
    onRead();
    return value;
  };
  Object.defineProperty(object, field, { enumerable: true, get });
}

/** A theme whose town is all of one role. */
function townOf(local, more = {}) {
  const roles = [
    { id: "local", name: "Local", team: "town", ...local },
    { id: "thug", name: "Thug", team: "gang" },
  ];
  return { ...endlessTheme(), roles, ...more };
}

describe("drawing a cast", () => {
  it.each([coupledTheme(), tangledTheme()])(
    "for 100 players of $id reads its roles a bounded number of times",
    (data) => {
      const theme = parseStoredTheme(data);
      let reads = 0;
      for (const role of theme.roles) {
        watch(role, "id", () => {
          if (++reads > 2_000_000) throw new Error("The draw goes on and on.");
        });
      }
      const drawn = draw(theme, 100);
      expect(drawn.cast).toHaveLength(100);
      expect(drawn.problems).toEqual([]);
    },
  );

  it("stops searching when its steps are spent, and gives the same cast every time", () => {
    const theme = parseStoredTheme(tangledTheme());
    const effort = new Effort();
    const { cast } = draw(theme, 100, { effort });
    expect(effort.isSpent).toBe(true);
    expect(effort.steps).toBeLessThan(STEPS_PER_CAST * 1.1);
    expect(draw(theme, 100).cast).toEqual(cast);
  });

  it.each(builtInThemes())("of $id is nowhere near that limit", (theme) => {
    for (const players of [theme.minPlayers, 13, 17, 24, 31, 100]) {
      const effort = new Effort();
      draw(theme, players, { effort });
      expect(effort.steps).toBeLessThan(STEPS_PER_CAST / 50);
    }
  });

  it("lists twenty missing partners, and counts the rest", () => {
    const theme = parseStoredTheme(coupledTheme());
    const counts = theme.roles.slice(2, 62).map(({ id }, at) => ({ role: id, count: at % 2 }));
    const { problems } = planCast(theme, theme.settings, { counts, oneOf: [] }, 40, { draw: "a" });
    expect(problems).toHaveLength(21);
    expect(problems[20].text).toBe("The cast lacks 10 more partners besides these.");
  });
});

describe("a cast that would write too much", () => {
  it("is refused for its answers, and only past the limit", () => {
    const effects = Array(6).fill({ type: "investigate" });
    const theme = parseStoredTheme(townOf({ abilities: [{ id: "ask", effects }] }));
    expect(blocking(draw(theme, 92))).toEqual([]);
    expect(blocking(draw(theme, 93))).toEqual([expect.stringContaining("504 answers in one night")]);
  });

  it("is refused for its cards, and has no script either", () => {
    const effects = Array(6).fill({ type: "block", if: { gone: Array(100).fill("thug") } });
    const theme = parseStoredTheme(townOf({ abilities: [{ id: "block", effects }] }));
    expect(blocking(draw(theme, 50))).toEqual([]);
    expect(blocking(draw(theme, 100))).toEqual([expect.stringContaining("54000 times in all")]);
    const script = narratorScript(theme, { players: 100, draw: "a", secrets: "shown" });
    expect(script).toEqual([{ title: "There is no script for 100 players", text: blocking(draw(theme, 100))[0] }]);
  });

  it("is refused for its chats", () => {
    const chats = ["a", "b", "c", "d"].map((id) => ({ id, name: id, roles: ["local"] }));
    expect(blocking(draw(parseStoredTheme(townOf({}, { chats })), 100))).toEqual([expect.stringContaining("chats")]);
  });

  it("is none of a theme with the most roles, abilities, chats and places", () => {
    expect(blocking(draw(parseStoredTheme(crowdedTheme()), 100))).toEqual([]);
  });
});

it("a player's past results stop growing, and keep the newest", () => {
  const effects = Array(6).fill({ type: "investigate" });
  const theme = parseStoredTheme(townOf({ abilities: [{ id: "ask", effects }] }));
  const settings = { ...theme.settings, firstPhase: "night", idleSelfVote: false };
  const cast = [["local"], ["local"], ["local"], ["thug"]];
  let { state } = startGame(theme, { seed: "0".repeat(64), settings, cast, assigned: [{ seat: 0, role: "local" }] });
  while (state.phase.number <= 30) {
    if (state.phase.kind === "night")
      state = step(theme, state, { type: "act", by: 0, ability: "ask", target: 1 }).state;
    state = step(theme, state, { type: "deadline", phase: state.phase }).state;
  }
  const nights = state.players[0].results.map(({ phase }) => phase.number);
  expect([nights.length, nights[0], nights.at(-1)]).toEqual([150, 6, 30]);
});

it("a server is refused a file whose aliases swell it, which still reads anywhere else", () => {
  const gone = `[${Array(300).fill("villager")}]`;
  const effects = `[${Array(6).fill(`{ type: block, if: { gone: ${gone} } }`)}]`;
  const role = (at) =>
    `  - { id: r${at}, name: R${at}, team: town, abilities: [{ id: b, effects: ${at ? "*e" : `&e ${effects}`} }] }`;
  const file = (roles) =>
    Buffer.from(
      ["id: x", "name: X", "extends: party", "roles:", ...Array.from({ length: roles }, (_, at) => role(at))].join(
        "\n",
      ),
    );
  expect(readThemeFile(file(5), { forServer: true })).toHaveProperty("theme");
  expect(readThemeFile(file(60), { forServer: true }).problems).toEqual([
    expect.stringContaining("aliases written out"),
  ]);
  expect(readThemeFile(file(60))).toHaveProperty("theme");
});

it("a slip is still found among thousands of long names", () => {
  const names = Array.from({ length: 9000 }, (_, at) => `${at.toString(36)}-${at} and a long tail of other words`);
  expect(byNearness("6xz-8999 and a lnog tail", names, (name) => [name])[0]).toEqual({
    option: names[8999],
    isClose: true,
  });
});

describe("simulating games that nobody can win", () => {
  /** The clock is the count of checks for a stalemate, of which each phase makes about one. */
  function endless() {
    const theme = parseStoredTheme(endlessTheme());
    const clock = { now: 0 };
    const settings = { ...theme.settings };
    watch(settings, "stalemateCycles", () => {
      if (++clock.now > 10_000) throw new Error("The simulation goes on and on.");
    });
    vi.spyOn(performance, "now").mockImplementation(() => clock.now);
    const cast = [["local"], ["local"], ["local"], ["thug"]];
    return { clock, trial: { theme, settings, cast, policy: "informed", seed: "1" } };
  }

  it("stops in the middle of a game at its limit, however few it has played", () => {
    const { clock, trial } = endless();
    const { games, draws } = playGames(trial, 4000, { milliseconds: 100, fewest: 100, stopAt: 3500 });
    expect(clock.now).toBeLessThan(3510);
    expect(games).toBeGreaterThan(0);
    expect(draws).toBe(games);
  });

  it("ends a search for casts within its limit, and says that nobody won", () => {
    const { clock, trial } = endless();
    expect(suggestCasts(trial, 8000, 10_000)).toMatchObject({ allDrawn: true, casts: [] });
    expect(clock.now).toBeLessThan(10_000);
  });
});

it.each([
  ["block or move orders", { abilities: ["a", "b", "c"].map((id) => ({ id, effects: [{ type: "block" }] })) }],
  ["fall on players", { abilities: [{ id: "a", effects: Array(3).fill({ type: "attack", on: "everyone" }) }] }],
  ["answers", { passives: [{ type: "trigger", on: "other-death", effects: [{ type: "ask", about: "role" }] }] }],
])("a cast that would %s too often is refused for 100 players, and not for 10", (words, local) => {
  const theme = parseStoredTheme(townOf(local));
  expect(blocking(draw(theme, 100)).join()).toContain(words);
  expect(blocking(draw(theme, 10))).toEqual([]);
});
