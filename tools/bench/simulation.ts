import type { Slot } from "../../src/engine/index.js";
import { built } from "../built.js";
import { median, rounded } from "./figures.js";

const ROUNDS = 5;
const CLASSIC_13 = { villager: 7, detective: 1, doctor: 1, thief: 1, mafia: 3 };

/** Whole games of informed bots per second of CPU time. A quick run ends before the compiler has warmed up. */
export async function measureSimulation(quick: boolean): Promise<Record<string, number>> {
  const { playGames } = await built<typeof import("../../src/lab/simulate/games.js")>("lab/simulate/games.js");
  const { builtInTheme } = await built<typeof import("../../src/cli/theme-argument.js")>("cli/theme-argument.js");
  const gamesPerSecond = (id: string, cast: Slot[], games: number): number => {
    const theme = builtInTheme(id);
    const rounds = Array.from({ length: ROUNDS + 2 }, (_, round) => {
      const before = process.cpuUsage();
      playGames({ theme, settings: theme.settings, cast, policy: "informed", seed: String(round) }, games);
      const { user, system } = process.cpuUsage(before);
      return games / ((user + system) / 1e6);
    });
    return rounded(median(rounds.slice(-ROUNDS)));
  };
  const classic = Object.entries(CLASSIC_13).flatMap(([role, count]) => Array<Slot>(count).fill([role]));
  const characters = builtInTheme("star-wars").roles.filter(({ dealt }) => dealt === "drawn");
  const starWars = characters.map(({ id }) => [id]);
  return {
    classicGamesPerSecond: gamesPerSecond("classic", classic, quick ? 150 : 3000),
    starWarsGamesPerSecond: gamesPerSecond("star-wars", starWars, quick ? 10 : 250),
  };
}
