import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseRoleRef, startGame, viewFor } from "../../src/engine/index.js";
import {
  builtInThemes,
  dealSetup,
  exportTheme,
  findSetup,
  planCast,
  possibleCasts,
  readPasted,
  readThemeFile,
  setupOf,
  withSetup,
} from "../../src/themes/index.js";

const [standard, classic] = ["standard", "classic"].map((id) => builtInThemes().find((theme) => theme.id === id));
const seedOf = (text) => createHash("sha256").update(String(text)).digest("hex");
const powers = (cast) => cast.map((slot) => slot.join("/")).filter((ref) => ref !== "vanilla");
const listed = (theme, id) =>
  Object.fromEntries(possibleCasts(theme, id).map(({ cast, chance }) => [powers(cast).sort().join(" "), chance]));
const read = (fields) =>
  readThemeFile(Buffer.from(JSON.stringify({ id: "mine", name: "Mine", extends: "standard", ...fields })));
const withOwn = (setup) => read({ setups: [{ id: "own", name: "Own", seats: 9, cast: ["2 goon"], ...setup }] });

describe("the standard theme's setups", () => {
  test("all 21 fill their seats, with chances that add up", () => {
    expect(standard.setups).toHaveLength(21);
    for (const { id, seats } of standard.setups) {
      const casts = possibleCasts(standard, id);
      expect(new Set(casts.map(({ cast }) => cast.length)), id).toEqual(new Set([seats]));
      expect(casts.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
    }
  });

  test("C9 draws its two roles independently, and Matrix6 a row or a column", () => {
    expect(listed(standard, "c9")).toEqual({
      "goon goon": 0.25,
      "cop goon goon": 0.25,
      "doctor goon goon": 0.25,
      "cop doctor goon goon": 0.25,
    });
    const table = [
      ["jailkeeper", "vanilla", "goon"],
      ["roleblocker@mafia", "cop", "doctor"],
      ["1-shot bulletproof", "goon", "tracker"],
    ];
    const lines = [...table, ...[0, 1, 2].map((column) => table.map((row) => row[column]))];
    expect(Object.keys(listed(standard, "matrix6")).sort()).toEqual(
      lines
        .map((line) =>
          powers([["goon"], ...line.map((ref) => [ref])])
            .sort()
            .join(" "),
        )
        .sort(),
    );
    expect(possibleCasts(standard, "2of4")).toHaveLength(6);
  });

  test("a deal follows the odds, and what is public is the same whichever cast it is", () => {
    const played = withSetup(standard, "newd3");
    const counts = new Map();
    const views = new Set();
    for (let game = 0; game < 9000; game++) {
      const seed = seedOf(game);
      const dealt = dealSetup(standard, "newd3", seed);
      counts.set(String(dealt.cast), (counts.get(String(dealt.cast)) ?? 0) + 1);
      if (game >= 40) continue;
      const { state } = startGame(played, { seed, settings: played.settings, ...dealt });
      views.add(JSON.stringify(viewFor(played, state, { is: "public" })));
    }
    expect(counts.size).toBe(9);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
    expect(views.size).toBe(1);
  });

  test("a role that is handed out narrows the draw, but not the pool", () => {
    for (let game = 0; game < 20; game++) {
      const { cast, pool } = dealSetup(standard, "newd3", seedOf(game), ["mason"]);
      expect(cast.flat()).toContain("mason");
      expect(pool).toContain("cop");
    }
  });

  test("one setup takes the place of another, and leaves the theme as it was", () => {
    const jungle = withSetup(standard, "jungle-republic");
    const abilities = (theme) => theme.teams.find(({ id }) => id === "mafia").abilities.length;
    expect([abilities(jungle), abilities(standard)]).toEqual([0, 1]);
    expect(withSetup(jungle, "nightless")).toBe(withSetup(standard, "nightless"));
    expect(withSetup(jungle, undefined)).toBe(standard);
    expect([setupOf(jungle).id, setupOf(standard)]).toEqual(["jungle-republic", undefined]);
  });

  test("are found as people type them", () => {
    const found = [" NEW D3 ", "Matrix 6", "two of four", "cop 9'er", "C9++"].map((it) => findSetup(standard, it)?.id);
    expect(found).toEqual(["newd3", "matrix6", "2of4", "cop-9", undefined]);
  });
});

describe("a theme's own setups", () => {
  const letters = {
    seats: 13,
    draws: [
      {
        letters: 7,
        table: [
          { letter: "T", weight: 50, gives: [{ count: 7, cast: ["serial-killer"] }] },
          {
            letter: "C",
            weight: 30,
            gives: [
              { count: 3, cast: ["2 cop"] },
              { count: 1, cast: ["cop"] },
            ],
          },
          { letter: "V", weight: 20 },
        ],
      },
    ],
  };

  test("letters are drawn by weight, and their counts pick the rows", () => {
    const { theme } = withOwn(letters);
    const odds = listed(theme, "own");
    expect(odds["goon goon serial-killer"]).toBeCloseTo(0.5 ** 7, 12);
    expect(odds["goon goon"]).toBeCloseTo(0.7 ** 7 - 0.5 ** 7, 12);
    expect(odds["cop goon goon"]).toBeCloseTo(7 * 0.3 * 0.7 ** 6 + 21 * 0.09 * 0.7 ** 5, 12);
    expect(dealSetup(theme, "own", seedOf(1)).secretSizes).toBe(true);
    expect(dealSetup(theme, "newd3", seedOf(1)).secretSizes).toBeUndefined();
    expect(readThemeFile(Buffer.from(exportTheme(theme))).theme.setups).toEqual(theme.setups);
  });

  test("a pick of two goes by weight, and puts nothing back", () => {
    const oneOf = [{ cast: ["cop"], weight: 2 }, { cast: ["doctor"] }, { cast: ["tracker"] }];
    const odds = listed(withOwn({ draws: [{ pick: 2, oneOf }] }).theme, "own");
    expect(odds["doctor goon goon tracker"]).toBeCloseTo(1 / 6, 12);
    expect(odds["cop doctor goon goon"]).toBeCloseTo(5 / 12, 12);
  });

  test.each([
    [{ cast: ["2 gooon"] }, 'cast[0]: There is no role called "gooon". Did you mean "Goon"?'],
    [{ cast: ["5 goon"] }, "Mafia would win before the game began"],
    [{ draws: [{ chance: "50%", cast: ["8 cop"] }] }, "seats: the cast can have 10 roles"],
    [{ draws: [{ chance: 0.5 }] }, "expected chance with cast"],
    [{ draws: Array(7).fill({ oneOf: Array(3).fill({}) }) }, "more than 2000 ways"],
    [{ roles: [{ id: "copp" }] }, 'there is no role "copp"'],
    [{ wins: [{ team: "town", if: { count: { of: { teams: ["mafia"] }, atMost: 2 } } }] }, "Town would win before"],
  ])("%j is refused", (setup, reason) => {
    expect(withOwn(setup).problems.join()).toContain(reason);
  });

  test("the examples in the docs make a theme", () => {
    const page = readFileSync(new URL("../../docs/setups.md", import.meta.url), "utf8");
    const [first, second] = [...page.matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) => text);
    const { theme, problems } = readThemeFile(Buffer.from(first + second.replace("setups:\n", "")));
    expect(problems).toBeUndefined();
    expect(possibleCasts(theme, "last-stand")).toHaveLength(4);
    for (const { id, seats } of standard.setups) expect(page).toMatch(new RegExp(`\\| \`${id}\` +\\| ${seats} `));
  });

  test("an inherited setup goes with a role that it deals", () => {
    const { theme } = read({ roles: [{ id: "seer", remove: true }] });
    expect(standard.setups.filter(({ id }) => !findSetup(theme, id)).map(({ id }) => id)).toEqual(["jungle-republic"]);
  });
});

describe("a pasted cast", () => {
  const castsIn = (text, theme = standard) => {
    const { casts, faults } = readPasted(theme, text);
    expect(faults).toEqual([]);
    return casts.map(({ cast }) => cast.map((slot) => slot.join("/")).sort());
  };

  test.each([
    "2x Mafia Goon, Town 1-Shot Vigilante, 3 VT",
    "\ufeff- 2 Goons\r\n\r\n- one shot vig\r\n- 3 Vanilla Townies\r\n",
    "1. Goon\n2. Goon\n3) 1-shot Vigilante\n4.VT\n5. VT\n6. VT",
    "1 - Goon\n2 - Goon\n3 - 1 shot vig\n4 - VT x3",
    "2 - Goon\n1 - 1 shot vig\n3 - VT",
    "Goon x2; Vigilante (1-shot); VT ×3.",
    "Goon: 2\n1-shot vig - 1\nVT (3)",
    "Town:\n* 1-shot Vigilante\n* Vanilla (x3)\nMafia:\n* two goons",
    "**Town (4):** Vanilla ×3, 1-Shot Vigilante\n**Mafia (2):** Goon ×2",
    "## Mafia\n2 Goon\n---\n[b]Town[/b]\n1-shot vig\n3 VT's",
    "Town\n1-shot vig\n3\u00a0VT\n\nMafia\nGoon\nGoon",
    "Roles: 2 goons, 1-shot vig, and 3 VTs",
    "2x Goon 1x 1-shot Vig 3x VT",
    "1. Goon 2. Goon 3. 1-shot vig 4. 3 VT",
    "Town: • 1-shot vig • 3 VT Mafia: • Goon x2",
  ])("%j", (text) => {
    expect(castsIn(text)).toEqual([["1-shot vigilante", "goon", "goon", "vanilla", "vanilla", "vanilla"]]);
  });

  test("a heading gives its team, unless a seat names its own", () => {
    expect(castsIn("Mafia: Roleblocker, Town Cop\nThird party: SK")).toEqual([
      ["cop", "roleblocker@mafia", "serial-killer"],
    ]);
    expect(readPasted(classic, "Mafia: Doctor").faults).toHaveLength(1);
    expect(castsIn("Mafia\nMafia\nCop\nVT", classic)).toEqual([["detective", "mafia", "mafia", "villager"]]);
  });

  test("brackets keep their commas, and 'or' makes a random seat", () => {
    expect(castsIn("JOAT (Cop, Doctor), Informed (Town: 3 or 4, I think), 2 Cop or Doc, Tracker/Watcher")).toEqual([
      [
        "cop/doctor",
        "cop/doctor",
        "informed(Town: 3 or 4, I think)",
        "jack-of-all-trades(cop,doctor)",
        "tracker/watcher",
      ],
    ]);
  });

  test("several casts are parted by 'or' or by headings", () => {
    expect(castsIn("Goon, Cop\nOR\nGoon, Doctor")).toEqual(castsIn("Goon\nCast A: Cop\nCast B:\nDoctor"));
    const { casts } = readPasted(standard, "Goon Cast 1 (weight 3): Cop Cast 2: Doctor");
    expect(casts).toEqual([
      { weight: 3, cast: [["goon"], ["cop"]] },
      { weight: 1, cast: [["goon"], ["doctor"]] },
    ]);
  });

  test("each line that is not understood is named, and the rest is read", () => {
    const { casts, faults, joined } = readPasted(standard, "Cop and Doctor\n\n2x Gooon\n0 VT, 101 VT\n~~Tracker~~");
    expect(faults.map(({ line, text }) => [line, text])).toEqual([
      [3, "2x Gooon"],
      [4, "0 VT"],
      [4, "101 VT"],
      [5, "~~Tracker~~"],
    ]);
    expect(faults[0].problem).toContain('Did you mean "Goon"?');
    expect([casts[0].cast, joined]).toEqual([[["cop+doctor"]], ["Cop and Doctor"]]);
  });
});

describe("a cast of the standard theme", () => {
  const plan = (fields, players = 9, draw = "x") =>
    planCast(standard, standard.settings, { counts: [], oneOf: [], ...fields }, players, { draw });
  const picked = (...roles) => ({ exact: true, counts: ["goon", ...roles].map((role) => ({ role, count: 1 })) });
  const warnings = (fields) => plan(fields).problems.map(({ text }) => text);

  test("with nothing picked is sound and ordinary at every size", () => {
    for (let players = 5; players <= 100; players += players < 25 ? 1 : 15) {
      const { cast, problems } = plan({}, players, `draw ${players}`);
      const teams = cast.map(([ref]) => parseRoleRef(standard, ref).team);
      expect([cast.length, problems, new Set(teams)]).toEqual([players, [], new Set(["town", "mafia"])]);
      expect(cast.flat(), `${players}`).toContain("vanilla");
    }
  });

  test("gives its whole split to the Mafia", () => {
    const { cast } = plan({ split: 3 }, 13);
    expect(cast.filter(([ref]) => parseRoleRef(standard, ref).team === "mafia")).toHaveLength(3);
  });

  test.each([
    [["backup cop", "backup cop+doctor"], "Backup Cop needs another player to be Cop"],
    [["enabler(doctor)"], "Enabler (Doctor) needs another player to be Doctor"],
    [["lover"], "Lover needs another Lover"],
    [["lover", "lover(2)"], "Lover is alone in group 2"],
  ])("%j gets a warning", (roles, warning) => {
    expect(warnings(picked(...roles)).join()).toContain(warning);
  });

  test("gets no warning where the partner is sure, and one where the lot decides", () => {
    expect(warnings(picked("backup cop", "1-shot cop", "enabler(cop)", "lover(2)", "lover(2)@mafia"))).toEqual([]);
    const oneOf = [
      ["mason", "cop"],
      ["mason", "doctor"],
    ];
    expect(warnings({ ...picked(), oneOf })).toEqual([expect.stringContaining("could deal Mason without another")]);
    expect(warnings({ ...picked("mason", "mason@mafia"), oneOf })).toEqual([]);
  });
});
