import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { startGame } from "../../src/engine/index.js";
import { exportTheme, parseStoredTheme, planCast, readThemeFile, themeJsonSchema } from "../../src/themes/index.js";
import { composedTheme } from "../engine/support/composed.js";
import { randomGames, replay, stored } from "../engine/support/games.js";
import { everyTheme, examplePath } from "../engine/support/themes.js";

/** Fields whose words belong to the engine or the reader, and may happen to equal an id. */
const NOT_IDS = ["type", "kind", "reason", "what", "name", "learns", "from"];

/** New ids sort the other way round from the old, so that any ordering by id shows. */
function renamer(theme) {
  const ids = new Set();
  JSON.stringify(theme, (key, value) => {
    if (key === "id") ids.add(value);
    if (key === "tags") for (const tag of value) ids.add(tag);
    return value;
  });
  const renamed = new Map([...ids].sort().map((id, index) => [id, `x${9000 - index}`]));
  const rename = (id) =>
    id
      .split("@")
      .map((part) => renamed.get(part) ?? part)
      .join("@");
  return (data) =>
    JSON.parse(JSON.stringify(data), (key, value) =>
      typeof value === "string" && !NOT_IDS.includes(key) ? rename(value) : value,
    );
}

const reread = (theme) => readThemeFile(Buffer.from(exportTheme(theme)));

describe.each([...everyTheme, composedTheme(1), composedTheme(2)])("the theme $id", (theme) => {
  it("reads back unchanged from its export and from storage", () => {
    expect(reread(theme)).toEqual({ theme });
    expect(parseStoredTheme(stored(theme))).toEqual(theme);
    expect(exportTheme(stored(theme))).toBe(exportTheme(theme));
  });

  it("draws the same casts and plays the same games with every id renamed", () => {
    const rename = renamer(theme);
    const copy = reread(rename(theme)).theme;
    expect(copy.roles.filter(({ id }) => theme.roles.some((role) => role.id === id))).toEqual([]);
    const drawn = (from) => planCast(from, from.settings, { counts: [], oneOf: [] }, 14, { draw: "a" }).cast;
    expect(drawn(copy)).toEqual(rename(drawn(theme)));
    for (const { setup, log, state } of randomGames(() => theme, 8)) {
      const played = replay(copy, startGame(copy, rename(setup)).state, rename(log.map(({ input }) => input)));
      expect(played).toEqual(rename({ state, events: log.flatMap(({ events }) => events) }));
    }
  });
});

it("gives editors a JSON Schema that takes whole and extending themes, and catches a wrong field", () => {
  const valid = new Ajv({ strict: false }).compile(themeJsonSchema());
  const example = parse(readFileSync(examplePath, "utf8"));
  for (const file of [example, ...everyTheme.map((theme) => parse(exportTheme(theme)))])
    expect(valid(file), file.id).toBe(true);
  expect(valid({ ...example, roles: [{ id: "doctor", abilties: [] }] })).toBe(false);
  expect(valid({ id: "bare", name: "Bare" })).toBe(false);
});
