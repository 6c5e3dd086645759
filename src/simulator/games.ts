import { hash } from "node:crypto";
import {
  type GameState,
  type Input,
  majorityWait,
  type RoleRef,
  type Settings,
  type Slot,
  startUntold,
  stepUntold,
  viewFor,
} from "../engine/index.js";
import {
  type CastPlan,
  type DealtCast,
  dealAmong,
  type PossibleCast,
  planCast,
  possibleCasts,
  type Theme,
  withSetup,
} from "../themes/index.js";
import { informed } from "./bots/informed.js";
import type { Look, Policy } from "./bots/policy.js";
import { seededRandom } from "./bots/random.js";
import { uniform } from "./bots/uniform.js";
import { internStrings } from "./intern.js";
import { countGame, emptyResults, type Results } from "./results.js";

export const POLICIES = { informed, uniform } satisfies Record<string, Policy>;
export type PolicyName = keyof typeof POLICIES;

/** What to play. It is plain data, so that it can go to another thread. */
export interface Trial {
  theme: Theme;
  settings: Settings;
  /** One cast for every game, or a plan or several casts from which each game draws its own. */
  cast:
    | Slot[]
    | { plan: CastPlan; players: number; atLeast?: RoleRef[] }
    | { casts: PossibleCast[]; atLeast?: RoleRef[] };
  policy: PolicyName;
  seed: string;
}

/** With stalemates switched off, a game that nobody can win is called a draw here. */
const MOST_PHASES = 1000;

/** A game depends on the trial and its own number alone, so it does not matter who plays which. */
export function playGame(trial: Trial, number: number, stopAt = Infinity): { state: GameState; phases: number } {
  const { theme } = trial;
  const settings = trial.settings.tellCauses ? { ...trial.settings, tellCauses: false } : trial.settings;
  const seed = hash("sha256", `${trial.seed} ${number}`);
  let { state } = startUntold(theme, { seed, settings, ...castFor(trial, seed) });
  const bots = POLICIES[trial.policy](theme, seededRandom(seed), { pool: state.pool });
  const look: Look = (seat) => viewFor(theme, state, seat === undefined ? { is: "public" } : { is: "seat", seat });
  const send = (input: Input): void => {
    const next = stepUntold(theme, state, input);
    if ("refusal" in next) throw new Error(`A bot's move was refused: ${JSON.stringify({ input, ...next })}`);
    state = next.state;
  };
  let phases = 0;
  while (!state.outcome && phases < MOST_PHASES && performance.now() < stopAt) {
    phases += 1;
    const { phase } = state;
    const isOpen = (): boolean => !state.outcome && state.phase === phase;
    for (const move of bots(look)) {
      send(move);
      if (!isOpen()) break;
    }
    if (isOpen() && majorityWait(state) === "hour") send({ type: "majority-hour", phase });
    if (isOpen()) send({ type: "deadline", phase });
  }
  return { state, phases };
}

function castFor({ theme, settings, cast }: Trial, draw: string): DealtCast {
  if (Array.isArray(cast)) return { cast };
  if ("casts" in cast) return dealAmong(theme, cast.casts, draw, cast.atLeast);
  return { cast: planCast(theme, settings, cast.plan, cast.players, { draw, atLeast: cast.atLeast }).cast };
}

/** What to play for a named setup of the theme. */
export function setupTrial(base: Theme, id: string): Pick<Trial, "theme" | "settings" | "cast"> {
  const theme = withSetup(base, id);
  const casts = possibleCasts(base, id);
  const [first, ...others] = casts;
  return { theme, settings: theme.settings, cast: first && others.length === 0 ? first.cast : { casts } };
}

export function playersOf({ cast }: Pick<Trial, "cast">): number {
  if (Array.isArray(cast)) return cast.length;
  return "casts" in cast ? (cast.casts[0]?.cast.length ?? 0) : cast.players;
}

/**
 * Plays the games numbered from `first` on, on this thread. Past `milliseconds` it stops, once it has `fewest`. When
 * `performance.now()` reaches `stopAt` it stops regardless, and the game that it was in does not count.
 */
export function playGames(
  trial: Trial,
  games: number,
  { first = 0, milliseconds = Infinity, fewest = 1, stopAt = Infinity } = {},
): Results {
  internStrings(trial);
  const results = emptyResults();
  const end = performance.now() + milliseconds;
  do {
    const { state, phases } = playGame(trial, first + results.games, stopAt);
    if (!state.outcome && phases < MOST_PHASES) break;
    countGame(results, winningTeam(state), phases);
  } while (results.games < games && (results.games < fewest || performance.now() < end));
  return results;
}

/** A goal of one's own that ends the game counts for that player's team. */
export function winningTeam({ outcome, players }: GameState): string | undefined {
  return outcome?.reason === "goal" ? players.find(({ won }) => won)?.team : outcome?.team;
}
