import { expect, it } from "vitest";
import { sum } from "../../src/engine/index.js";
import { leanOf } from "../../src/themes/evenness.js";
import { planCast, readThemeFile } from "../../src/themes/index.js";
import { themeCalled } from "../engine/support/games.js";

const DRAWS = 60;

function casts(theme, players, counts = []) {
  return Array.from({ length: DRAWS }, (_, draw) =>
    planCast(theme, theme.settings, { counts, oneOf: [] }, players, { draw: String(draw) }).cast.flat(),
  );
}

it.each([
  ["simpsons", 12],
  ["star-wars", 14],
])("draws the stars of %s more often than chance would", (id, players) => {
  const theme = themeCalled(id);
  const stars = (drawn) => drawn.flat().filter((role) => theme.casting.stars.includes(role)).length;
  expect(stars(casts(theme, players))).toBeGreaterThan(1.2 * stars(casts({ ...theme, casting: undefined }, players)));
});

it.each([
  ["simpsons", 9],
  ["star-wars", 10],
  ["star-wars", 11],
])("keeps the casts of %s for %i even, by the theme's measurements", (id, players) => {
  const theme = themeCalled(id);
  const leans = casts(theme, players).map((cast) =>
    leanOf(
      theme,
      cast.map((role) => [role]),
    ),
  );
  // In log-odds, this is four points of the town's chance.
  expect(Math.abs(sum(leans) / DRAWS)).toBeLessThan(0.16);
});

it.each([7, 9, 16])("has a Simpson in every cast of %i", (players) => {
  const family = ["homer", "marge", "lisa", "bart"];
  expect(casts(themeCalled("simpsons"), players).filter((cast) => !family.some((id) => cast.includes(id)))).toEqual([]);
});

it.each([10, 12, 16])("has someone to search for the Death Star in every cast of %i", (players) => {
  const drawn = casts(themeCalled("star-wars"), players);
  expect(drawn.filter((cast) => !cast.includes("luke") && !cast.includes("wedge"))).toEqual([]);
});

it("falls back on Lando when the host has kept the pilots out", () => {
  const counts = ["luke", "wedge"].map((role) => ({ role, count: 0 }));
  for (const cast of casts(themeCalled("star-wars"), 10, counts))
    expect(cast.filter((role) => ["luke", "wedge", "lando"].includes(role))).toEqual(["lando"]);
});

it("passes over a star that an extending theme has dropped", () => {
  const file = { id: "own", name: "Own", extends: "simpsons", roles: [{ id: "apu", remove: true }] };
  const { theme, problems } = readThemeFile(Buffer.from(JSON.stringify(file)));
  expect(problems).toBeUndefined();
  expect(casts(theme, 9).flat()).not.toContain("apu");
});
