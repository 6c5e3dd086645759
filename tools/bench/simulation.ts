import type { Slot } from "../../src/engine/index.js";
import { built } from "../built.js";
import { median, rounded } from "./figures.js";

const ROUNDS = 5;
const WARM_UP_ROUNDS = 2;
const CLASSIC_13 = { villager: 7, detective: 1, doctor: 1, thief: 1, mafia: 3 };

/** Whole games of informed bots per second of CPU time, for `seconds` of each cast. A quick run ends before the compiler has warmed up. */
export async function measureSimulation(seconds: number): Promise<Record<string, number>> {
  const { playGames } = await built<typeof import("../../src/simulator/games.js")>("simulator/games.js");
  const { builtInTheme } = await built<typeof import("../../src/cli/theme-argument.js")>("cli/theme-argument.js");
  const gamesPerSecond = (id: string, cast: Slot[]): number => {
    const theme = builtInTheme(id);
    const milliseconds = (seconds * 1000) / (ROUNDS + WARM_UP_ROUNDS);
    const rounds = Array.from({ length: ROUNDS + WARM_UP_ROUNDS }, (_, round) => {
      const before = process.cpuUsage();
      const trial = { theme, settings: theme.settings, cast, policy: "informed" as const, seed: String(round) };
      const { games } = playGames(trial, Infinity, { milliseconds });
      const { user, system } = process.cpuUsage(before);
      return games / ((user + system) / 1e6);
    });
    return rounded(median(rounds.slice(-ROUNDS)));
  };
  const classic = Object.entries(CLASSIC_13).flatMap(([role, count]) => Array<Slot>(count).fill([role]));
  const characters = builtInTheme("star-wars").roles.filter(({ dealt }) => dealt === "drawn");
  const starWars = characters.map(({ id }) => [id]);
  return {
    classicGamesPerSecond: gamesPerSecond("classic", classic),
    starWarsGamesPerSecond: gamesPerSecond("star-wars", starWars),
  };
}
