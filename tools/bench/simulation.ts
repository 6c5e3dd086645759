import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Slot } from "../../src/engine/index.js";
import type { Theme } from "../../src/themes/index.js";
import { median, rounded } from "./figures.js";

const ROUNDS = 10;
const WARM_UP_ROUNDS = 10;
const CLASSIC_13 = { villager: 7, detective: 1, doctor: 1, thief: 1, mafia: 3 };
/** Where a build has `playGames`: now, and in release 0.1.0. */
const GAMES_MODULES = ["dist/simulator/games.js", "dist/lab/simulate/games.js"];

const everyCharacter = ({ roles }: Theme): Slot[] =>
  roles.filter(({ dealt }) => dealt === "drawn").map(({ id }) => [id]);

/** `games` take roughly a second of one core. */
const CASTS = [
  { name: "classic", id: "classic", games: 1500, castOf: (): Slot[] => slotsOf(CLASSIC_13) },
  { name: "simpsons", id: "simpsons", games: 100, castOf: everyCharacter },
  { name: "starWars", id: "star-wars", games: 100, castOf: everyCharacter },
];

/** Plays seeded games of one of `CASTS`, and returns the seconds of CPU time that they took. */
type Build = (cast: (typeof CASTS)[number], games: number, seed: string) => number;

/**
 * Whole games of informed bots per second of CPU time, for about `seconds` of each cast. With `against`, another built
 * checkout plays the same games in turns with this one, and a speed-up is its time over this one's.
 */
export async function measureSimulation(seconds: number, against?: string): Promise<Record<string, number>> {
  const own = await load(fileURLToPath(new URL("../..", import.meta.url)));
  const other = against === undefined ? undefined : await load(resolve(against));
  const figures: Record<string, number> = {};
  for (const cast of CASTS) {
    const games = Math.ceil((cast.games * seconds) / (ROUNDS + WARM_UP_ROUNDS));
    const rounds = Array.from({ length: ROUNDS + WARM_UP_ROUNDS }, (_, round) => {
      // Whichever goes second inherits the other's garbage, so they take turns at going first.
      const builds = other ? (round % 2 === 0 ? [own, other] : [other, own]) : [own];
      return new Map(builds.map((build) => [build, build(cast, games, String(round))]));
    }).slice(-ROUNDS);
    const medianOf = (figure: (time: (build: Build) => number) => number): number =>
      rounded(median(rounds.map((times) => figure((build) => times.get(build) ?? Number.NaN))));
    figures[`${cast.name}GamesPerSecond`] = medianOf((time) => games / time(own));
    if (other) figures[`${cast.name}SpeedUp`] = medianOf((time) => time(other) / time(own));
  }
  return figures;
}

async function load(checkout: string): Promise<Build> {
  const path = GAMES_MODULES.find((module) => existsSync(join(checkout, module)));
  if (!path) throw new Error(`${checkout} is not a built checkout of Nightfall. Run "npm ci" in it first.`);
  const from = <T>(module: string): Promise<T> => import(pathToFileURL(join(checkout, module)).href);
  const { playGames } = await from<typeof import("../../src/simulator/games.js")>(path);
  const { builtInTheme } = await from<typeof import("../../src/cli/theme-argument.js")>("dist/cli/theme-argument.js");
  const themes = new Map(CASTS.map(({ id }) => [id, builtInTheme(id)]));
  return ({ id, castOf }, games, seed) => {
    const theme = themes.get(id) ?? builtInTheme(id);
    const before = process.cpuUsage();
    playGames({ theme, settings: theme.settings, cast: castOf(theme), policy: "informed", seed }, games);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  };
}

function slotsOf(counts: Record<string, number>): Slot[] {
  return Object.entries(counts).flatMap(([role, count]) => Array<Slot>(count).fill([role]));
}
