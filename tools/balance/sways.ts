import { byId, sum } from "../../src/engine/index.js";
import type { Theme } from "../../src/themes/index.js";
import { leanOf, NO_PICKS, planCast, playGame, playGames, townShare, winningTeam } from "./lab.js";

type Balance = NonNullable<Theme["balance"]>;

interface Sample {
  won: boolean;
  /** The town's log-odds under the fit so far. */
  odds: number;
}

/** One unknown of the fit, the games that it bears on, and how strongly it is held to a first guess. */
interface Term {
  value: number;
  guess: number;
  stiffness: number;
  samples: Sample[];
}

/** A size fixes how many each team has, so the games cannot tell what being on a team is worth. That is guessed. */
const GUESSES = { town: 0.1, mafia: -1.1, solo: -0.3 };
const STIFFNESS = { sway: 10, lean: 0.01 };
const SWEEPS = 300;

/** A logistic regression of the town's wins on the size and the roles, over casts that are drawn blindly. */
export function fitSways(measured: Theme, gamesPerSize: number): Pick<Balance, "sways" | "leans"> {
  const theme = { ...measured, balance: undefined };
  const drawn = theme.roles.filter(({ dealt }) => dealt === "drawn");
  const sways = new Map<string, Term>(
    drawn.map(({ id, team }) => {
      const guess = GUESSES[byId(theme.teams, team).kind];
      return [id, { value: 0, guess, stiffness: STIFFNESS.sway, samples: [] }];
    }),
  );
  const leans = new Map<number, Term>();
  for (let players = theme.minPlayers; players < drawn.length; players++) {
    const lean: Term = { value: 0, guess: 0, stiffness: STIFFNESS.lean, samples: [] };
    leans.set(players, lean);
    const cast = { plan: NO_PICKS, players };
    for (let game = 0; game < gamesPerSize; game++) {
      const seed = `fit ${players}`;
      const { state } = playGame({ theme, settings: theme.settings, cast, policy: "informed", seed }, game);
      const team = winningTeam(state);
      if (team === undefined) continue;
      const sample = { won: byId(theme.teams, team).kind === "town", odds: 0 };
      for (const term of [lean, ...state.players.map(({ role }) => sways.get(role))]) term?.samples.push(sample);
    }
    console.error(`${theme.id}, ${players} players: played`);
  }
  for (const term of sways.values()) move(term, term.guess);
  for (let sweep = 0; sweep < SWEEPS; sweep++) for (const term of [...leans.values(), ...sways.values()]) improve(term);
  const short = ({ value }: Term): number => Number(value.toFixed(2));
  return {
    sways: [...sways].map(([role, term]) => ({ role, sway: short(term) })),
    leans: [...leans].map(([players, term]) => ({ players, lean: short(term) })),
  };
}

/** Part of a miss is chance, so only this share of it is corrected. */
const CORRECTED = 0.7;
const SAMPLE_DRAWS = 40;

/** Strong roles are worth more together than their sum, so the leans are corrected on casts that were evened out. */
export function refineLeans(theme: Theme, gamesPerSize: number): Pick<Balance, "sways" | "leans"> {
  const { settings } = theme;
  const leans = (theme.balance?.leans ?? []).map(({ players, lean }) => {
    const cast = { plan: NO_PICKS, players };
    const results = playGames({ theme, settings, cast, policy: "informed", seed: `refine ${players}` }, gamesPerSize);
    const { rate } = townShare(theme, results);
    const expected = Array.from({ length: SAMPLE_DRAWS }, (_, draw) =>
      leanOf(theme, planCast(theme, settings, NO_PICKS, players, { draw: String(draw) }).cast),
    );
    const miss = Math.log(rate / (1 - rate)) - sum(expected.map((it) => it ?? 0)) / SAMPLE_DRAWS;
    console.error(`${theme.id}, ${players} players: the town won ${rate.toFixed(2)}`);
    return { players, lean: Number((lean + CORRECTED * miss).toFixed(2)) };
  });
  return { sways: theme.balance?.sways ?? [], leans };
}

/** One step of Newton's method for this term alone, kept short so that it cannot overshoot. */
function improve(term: Term): void {
  const chances = term.samples.map(({ odds }) => 1 / (1 + Math.exp(-odds)));
  const wins = term.samples.filter(({ won }) => won).length;
  const slope = wins - sum(chances) - term.stiffness * (term.value - term.guess);
  const curve = sum(chances.map((chance) => chance * (1 - chance))) + term.stiffness;
  move(term, Math.max(-1, Math.min(1, slope / curve)));
}

function move(term: Term, by: number): void {
  term.value += by;
  for (const sample of term.samples) sample.odds += by;
}
