import { built } from "../built.js";

export const { playGame, playGames, winningTeam } =
  await built<typeof import("../../src/simulator/games.js")>("simulator/games.js");
export const { figuresOf, townShare } =
  await built<typeof import("../../src/simulator/figures.js")>("simulator/figures.js");
export const { builtInThemes, planCast } = await built<typeof import("../../src/themes/index.js")>("themes/index.js");

export const { leanOf } = await built<typeof import("../../src/themes/evenness.js")>("themes/evenness.js");

export const NO_PICKS = { counts: [], oneOf: [] };
