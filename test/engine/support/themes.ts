import { builtInThemes } from "../../../src/themes/index.js";
import { randomGames } from "./games.js";

/** For `describe.each`: a title, and a function that plays that many games of each kind of theme. */
export const GAME_SOURCES = builtInThemes().map((theme) => [theme.id, (count) => randomGames(theme, count)]);
