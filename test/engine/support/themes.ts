import { join } from "node:path";
import { builtInThemes, findTheme } from "../../../src/themes/index.js";
import { composedTheme } from "./composed.js";
import { randomGames } from "./games.js";
import { standard, standardGames } from "./standard-games.js";

export const examplePath = join(import.meta.dirname, "../../../docs/examples/harbour.yaml");
/** The standard theme has random seats and a secrecy test of its own. */
export const everyTheme = [...builtInThemes().filter((theme) => theme !== standard), findTheme(examplePath).theme];

/** For `describe.each`: a title, and a function that plays that many games. */
export const GAME_SOURCES = [
  ...everyTheme.map((theme) => [theme.id, (count) => randomGames(() => theme, count)]),
  ["randomly composed roles", (count) => randomGames(composedTheme, count)],
  ["standard seats with modifiers", standardGames],
];
