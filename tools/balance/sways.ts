import { byId } from "../../src/engine/index.js";
import type { Theme } from "../../src/themes/index.js";
import { leanOf, NO_PICKS, planCast, playGame, playGames, townShare, winningTeam } from "./lab.js";
import { logOdds, mean, newTerm, regress, short, type Term } from "./regression.js";

type Balance = NonNullable<Theme["balance"]>;

/** A size fixes how many each team has, so the games cannot tell what being on a team is worth. That is guessed. */
const GUESSES = { town: 0.1, mafia: -1.1, solo: -0.3 };
const STIFFNESS = { sway: 10, lean: 0.01 };

/** A logistic regression of the town's wins on the size and the roles, over casts that are drawn blindly. */
export function fitSways(measured: Theme, gamesPerSize: number): Pick<Balance, "sways" | "leans"> {
  const theme = { ...measured, balance: undefined };
  const drawn = theme.roles.filter(({ dealt }) => dealt === "drawn");
  const sways = new Map<string, Term>(
    drawn.map(({ id, team }) => {
      const guess = GUESSES[byId(theme.teams, team).kind];
      return [id, newTerm(STIFFNESS.sway, guess)];
    }),
  );
  const leans = new Map<number, Term>();
  for (let players = theme.minPlayers; players < drawn.length; players++) {
    const lean = newTerm(STIFFNESS.lean);
    leans.set(players, lean);
    const cast = { plan: NO_PICKS, players };
    for (let game = 0; game < gamesPerSize; game++) {
      const seed = `fit ${players}`;
      const { state } = playGame({ theme, settings: theme.settings, cast, policy: "informed", seed }, game);
      const team = winningTeam(state);
      if (team === undefined) continue;
      const sample = { won: byId(theme.teams, team).kind === "town", odds: 0 };
      for (const term of [lean, ...state.players.map(({ role }) => sways.get(role))])
        term?.samples.push({ sample, times: 1 });
    }
    console.error(`${theme.id}, ${players} players: played`);
  }
  regress([...leans.values(), ...sways.values()]);
  return {
    sways: [...sways].map(([role, term]) => ({ role, sway: short(term.value) })),
    leans: [...leans].map(([players, term]) => ({ players, lean: short(term.value) })),
  };
}

/** Part of a miss is chance, so only this share of it is corrected. */
const CORRECTED = 0.7;
const SAMPLE_DRAWS = 40;

/** Strong roles are worth more together than their sum, so the leans are corrected on casts that were evened out. */
export function refineLeans(theme: Theme, gamesPerSize: number): Pick<Balance, "sways" | "leans"> {
  const leans = (theme.balance?.leans ?? []).map(({ players, lean }) => ({
    players,
    lean: short(lean + CORRECTED * missAt(theme, players, gamesPerSize)),
  }));
  return { sways: theme.balance?.sways ?? [], leans };
}

/** By how much the town's log-odds with the theme's own casts exceed what its measurements predict. */
export function missAt(theme: Theme, players: number, games: number): number {
  const { settings } = theme;
  const cast = { plan: NO_PICKS, players };
  const results = playGames({ theme, settings, cast, policy: "informed", seed: `refine ${players}` }, games);
  const { rate } = townShare(theme, results);
  const expected = Array.from({ length: SAMPLE_DRAWS }, (_, draw) =>
    leanOf(theme, planCast(theme, settings, NO_PICKS, players, { draw: String(draw) }).cast),
  );
  console.error(`${theme.id}, ${players} players: the town won ${rate.toFixed(2)}`);
  return logOdds(rate) - mean(expected.map((it) => it ?? 0));
}
