import { built } from "../built.js";

export const { playGame, playGames, setupTrial, winningTeam } =
  await built<typeof import("../../src/simulator/games.js")>("simulator/games.js");
export const { figuresOf, townShare } =
  await built<typeof import("../../src/simulator/figures.js")>("simulator/figures.js");
export const { builtInThemes, MAX_PLAYERS, planCast } =
  await built<typeof import("../../src/themes/index.js")>("themes/index.js");

export const { leanOf, lineupFor } = await built<typeof import("../../src/themes/evenness.js")>("themes/evenness.js");

export const NO_PICKS = { counts: [], oneOf: [] };
