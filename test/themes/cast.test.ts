import { describe, expect, it } from "vitest";
import { startGame } from "../../src/engine/index.js";
import { seedFrom } from "../../src/scenarios/index.js";
import { leanOf } from "../../src/themes/evenness.js";
import { builtInThemes, MAX_PLAYERS, planCast } from "../../src/themes/index.js";
import { themeCalled } from "../engine/support/games.js";

function plan(id, players, { counts = {}, oneOf = [], split, draw = "a", atLeast, settings } = {}) {
  const theme = themeCalled(id);
  const picked = Object.entries(counts).map(([role, count]) => ({ role, count }));
  const { cast, problems } = planCast(
    theme,
    { ...theme.settings, ...settings },
    { counts: picked, oneOf, split },
    players,
    { draw, atLeast },
  );
  const tally = {};
  for (const slot of cast) tally[slot.join("|")] = (tally[slot.join("|")] ?? 0) + 1;
  const inTeam = (team) => cast.filter(([ref]) => theme.roles.find((role) => role.id === ref)?.team === team).length;
  return { cast, problems, tally, inTeam };
}

describe("an empty plan", () => {
  it.each(builtInThemes())("gives a sound game of $id at every size", (theme) => {
    for (let players = theme.minPlayers; players <= MAX_PLAYERS; players++) {
      const { cast, problems } = plan(theme.id, players, { draw: `${players}` });
      expect({ players, seats: cast.length, problems }).toEqual({ players, seats: players, problems: [] });
    }
  });

  it("deals the party game a quarter Mafia, a Doctor and a Detective", () => {
    expect(plan("party", 4).tally).toEqual({ villager: 1, doctor: 1, detective: 1, mafia: 1 });
    expect(plan("party", 11).tally).toEqual({ villager: 7, doctor: 1, detective: 1, mafia: 2 });
  });

  it("draws Springfield 7 Mafia in 31, each character once, with partners together", () => {
    const seen = new Set();
    for (let draw = 0; draw < 200; draw++) {
      const players = 7 + (draw % 25);
      const { tally, inTeam } = plan("simpsons", players, { draw: `${draw}` });
      const has = (...ids) => ids.filter((id) => tally[id]).length;
      expect(inTeam("mafia")).toBe(Math.round((players * 7) / 31));
      expect(Object.keys(tally)).toHaveLength(players);
      expect(has("springfielder")).toBe(0);
      for (const chat of [
        ["patty", "selma"],
        ["lenny", "carl"],
        ["burns", "smithers"],
        ["wiggum", "lou", "eddie"],
      ]) {
        expect(has(...chat)).not.toBe(1);
      }
      if (tally.marge) expect(has("bart", "lisa", "homer")).toBeGreaterThan(0);
      if (players < 12) for (const id of Object.keys(tally)) seen.add(id);
    }
    expect(seen.size).toBe(31);
  });

  it("draws the galaxy an eighth each of Empire and Gangsters, and each Rogue's quarry", () => {
    const seen = new Set();
    for (let draw = 0; draw < 150; draw++) {
      const players = 10 + (draw % 15);
      const { tally, inTeam } = plan("star-wars", players, { draw: `${draw}` });
      expect([inTeam("empire"), inTeam("gangsters")]).toEqual([Math.round(players / 8), Math.round(players / 8)]);
      expect(Object.keys(tally)).toHaveLength(players);
      for (const [one, other] of [
        ["luke", "wedge"],
        ["han", "chewbacca"],
        ["c-3po", "r2-d2"],
      ])
        expect(tally[one]).toBe(tally[other]);
      if (tally.mara) expect([tally.luke, tally.palpatine]).toEqual([1, 1]);
      if (tally.xizor) expect(tally.jabba ?? tally.vader).toBe(1);
      if (players < 14) for (const id of Object.keys(tally)) seen.add(id);
    }
    expect([seen.size, seen.has("rebel")]).toEqual([24, false]);
  });

  it("seats plain townspeople once the characters run out", () => {
    expect(plan("simpsons", 40).tally.springfielder).toBe(9);
  });
});

describe("a measured theme", () => {
  const NO_PICKS = { counts: [], oneOf: [] };

  it.each([
    ["simpsons", 12],
    ["star-wars", 12],
  ])("draws casts of %s that lean less than blind draws, and still vary", (id, players) => {
    const theme = themeCalled(id);
    const draws = (from) =>
      [..."abcdefghijkl"].map((draw) => planCast(from, theme.settings, NO_PICKS, players, { draw }).cast);
    const lean = (casts) => casts.reduce((total, cast) => total + Math.abs(leanOf(theme, cast)), 0);
    expect(lean(draws(theme))).toBeLessThan(lean(draws({ ...theme, balance: undefined })) / 2);
    expect(new Set(draws(theme).map(String)).size).toBeGreaterThan(9);
  });

  it("never swaps out what the host picked, nor in what they kept out", () => {
    for (const draw of "abcdefgh") {
      const { tally } = plan("simpsons", 12, { counts: { barney: 1, lisa: 0, lou: 0 }, draw });
      expect([tally.barney, tally.lisa, tally.lou]).toEqual([1, undefined, undefined]);
    }
  });

  it("deals a size's lineup, and scales the one below for a size that has none", () => {
    const lineups = [{ players: 10, mafia: 2, roles: ["mayor"] }];
    const theme = { ...themeCalled("classic"), balance: { sways: [], leans: [], lineups } };
    const others = (players) =>
      planCast(theme, theme.settings, NO_PICKS, players, { draw: "a" })
        .cast.flat()
        .filter((role) => ["mafia", "mayor"].includes(role));
    expect(others(14)).toEqual(["mayor", "mafia", "mafia"]);
    expect(others(15)).toEqual(["mayor", "mafia", "mafia", "mafia"]);
  });
});

describe("a host's plan", () => {
  it("puts picked roles in place of plain ones of their team, and the Traitor in place of a Villager", () => {
    const { tally, problems } = plan("classic", 12, {
      counts: { godfather: 1, "thief@mafia": 1, traitor: 1, mayor: 2, doctor: 0 },
      split: 3,
    });
    expect(tally).toEqual({
      godfather: 1,
      "thief@mafia": 1,
      mafia: 1,
      traitor: 1,
      mayor: 2,
      detective: 1,
      villager: 5,
    });
    expect(problems).toEqual([]);
  });

  it.each([
    ["three", 3],
    ["third", 5],
    [2, 2],
  ])("splits 16 players by %s", (split, mafia) => {
    expect(plan("classic", 16, { split }).tally.mafia).toBe(mafia);
  });

  it("counts a random slot for the Mafia when all its roles are theirs", () => {
    const { tally } = plan("classic", 8, {
      oneOf: [
        ["godfather", "bomb@mafia"],
        ["soldier", "mayor"],
      ],
    });
    expect(tally).toMatchObject({ "bomb@mafia|godfather": 1, "mayor|soldier": 1, mafia: 1 });
  });

  it("deals what the host hands out", () => {
    const theme = themeCalled("classic");
    const atLeast = ["lawyer", "doctor", "mafia", "villager"];
    const { cast, tally } = plan("classic", 8, { atLeast, split: 2 });
    expect(tally).toEqual({ lawyer: 1, doctor: 1, detective: 1, mafia: 2, villager: 3 });
    const assigned = atLeast.map((role, seat) => ({ seat, role }));
    const { state } = startGame(theme, { seed: seedFrom("1"), settings: theme.settings, cast, assigned });
    expect(state.players.slice(0, 4).map(({ role }) => role)).toEqual(atLeast);
  });

  it("draws the partner of a picked character", () => {
    for (const draw of "abcdef") expect(plan("simpsons", 7, { counts: { patty: 1 }, draw }).tally.selma).toBe(1);
  });

  it.each([
    ["simpsons", 9, { counts: { patty: 1, selma: 0 } }, false, "Patty Bouvier needs Selma Bouvier"],
    ["simpsons", 9, { counts: { marge: 1, bart: 0, lisa: 0, homer: 0 } }, false, "Marge Simpson needs"],
    ["simpsons", 9, { counts: { frankie: 1 }, split: 1 }, false, "Frankie the Squealer needs"],
    ["classic", 6, { split: "three" }, false, "cannot outvote"],
    ["classic", 6, { split: "three", settings: { win: "parity" } }, true, "Mafia would win"],
    ["classic", 6, { counts: { mafia: 0 } }, true, "Town would win"],
    ["classic", 6, { counts: { mafia: 0 }, oneOf: [["godfather", "mayor"]] }, true, "Town could win"],
    ["classic", 4, { counts: { mayor: 4, mafia: 1 } }, true, "5 roles for 4 players"],
    ["classic", 3, {}, true, "at least 4"],
    ["classic", 0, {}, true, "at least 4"],
    ["classic", 101, {}, true, "at most 100"],
    ["classic", 6, { counts: { homer: 1 } }, true, 'no role "homer"'],
  ])("is told its problem (%#)", (id, players, options, blocking, words) => {
    expect(plan(id, players, options).problems).toContainEqual({ blocking, text: expect.stringContaining(words) });
  });
});
