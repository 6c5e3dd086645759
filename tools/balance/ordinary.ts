// For a theme that draws only a few roles for each side, and leaves the other seats plain.
import { byId } from "../../src/engine/index.js";
import type { Theme } from "../../src/themes/index.js";
import { lineupFor, MAX_PLAYERS, NO_PICKS, planCast, playGame, winningTeam } from "./lab.js";
import { logOdds, mean, newTerm, regress, short } from "./regression.js";
import { missAt } from "./sways.js";

type Balance = NonNullable<Theme["balance"]>;
type Lineup = Balance["lineups"][number];

/** An ordinary game has at most this share of Mafia, and of townspeople with a power. */
const MOST = { mafia: 0.29, powers: 0.42 };
/** Wherever `MOST` allows it. */
const FEWEST_MAFIA = 2;
/** Evening a cast out takes strong roles over weak ones, which is worth about this many more. */
const WORTH_OF_CHOOSING = 2;
const STIFFNESS = { sway: 10, shape: 0.1 };
/** Up to this size, every size is played. Long games are dear, so past it only some are, and less often. */
const ALL_UP_TO = 25;
const LARGE_SIZES = [30, 40, 60, 100];
const CORRECTED = 0.8;

/**
 * Regresses the town's wins on the roles drawn and on the shape of the game, over blind draws of many sizes. Each size
 * then gets the largest Mafia that an ordinary number of powers can match.
 */
export function fitOrdinary(theme: Theme, gamesPerSize: number): Balance {
  const sways = new Map(drawnRoles(theme).map(({ id }) => [id, newTerm(STIFFNESS.sway)]));
  const shape = shapeOf(theme.minPlayers, 1).map(() => newTerm(STIFFNESS.shape));
  for (const players of playedSizes(theme)) {
    const lineups = [0, 1].flatMap((fewer) =>
      [0.4, 0.7, 1].map((share) => {
        const mafia = Math.max(1, Math.min(mostMafia(players), Math.round(Math.sqrt(players) * 1.1)) - fewer);
        return lineupOf(players, mafia, Math.ceil(mostPowers(theme, players) * share));
      }),
    );
    for (const [at, lineup] of lineups.entries()) {
      const blind = { ...theme, balance: { lineups: [lineup], leans: [], sways: [] } };
      for (let game = at; game < gamesAt(players, gamesPerSize); game += lineups.length) {
        const { settings } = theme;
        const { cast } = planCast(blind, settings, NO_PICKS, players, { draw: `${players} ${game}` });
        const team = winningTeam(
          playGame({ theme, settings, cast, policy: "informed", seed: `fit ${players}` }, game).state,
        );
        if (team === undefined) continue;
        const sample = { won: byId(theme.teams, team).kind === "town", odds: 0 };
        for (const role of cast.flat()) sways.get(role)?.samples.push({ sample, times: 1 });
        for (const [index, times] of shapeOf(players, lineup.mafia).entries())
          shape[index]?.samples.push({ sample, times });
      }
    }
  }
  regress([...shape, ...sways.values()]);
  const measured = [...sways].map(([role, { value }]) => ({ role, sway: short(value) }));
  const leanAt = (players: number, mafia: number): number =>
    shapeOf(players, mafia).reduce((lean, times, index) => lean + times * (shape[index]?.value ?? 0), 0);
  return balanceFor(theme, measured, leanAt);
}

/** Plays the evened casts, and corrects each size's lean, and with it the lineup, by what they miss. */
export function refineOrdinary(theme: Theme, gamesPerSize: number): Balance {
  const misses = playedSizes(theme).map((players) => ({
    players,
    miss: missAt(theme, players, gamesAt(players, gamesPerSize)),
  }));
  const missNear = (players: number): number => {
    const below = misses.findLast((it) => it.players <= players);
    const above = misses.find((it) => it.players > players);
    if (!below || !above) return below?.miss ?? 0;
    return below.miss + ((above.miss - below.miss) * (players - below.players)) / (above.players - below.players);
  };
  return balanceFor(theme, theme.balance?.sways ?? [], (players, mafia) => {
    const lean = theme.balance?.leans.find((it) => it.players === players)?.lean ?? 0;
    const measured = lineupFor(theme, players)?.mafia ?? mafia;
    const shift = logOdds(textbookChance(mafia, players)) - logOdds(textbookChance(measured, players));
    return lean + CORRECTED * missNear(players) + shift;
  });
}

function balanceFor(
  theme: Theme,
  sways: Balance["sways"],
  leanAt: (players: number, mafia: number) => number,
): Balance {
  const swaysOf = (kind: string): number[] =>
    drawnRoles(theme, kind).map(({ id }) => sways.find(({ role }) => role === id)?.sway ?? 0);
  const [townPower, mafiaPower] = [mean(swaysOf("town")), mean(swaysOf("mafia"))];
  const balance: Balance = { sways, leans: [], lineups: [] };
  const needed = (players: number, mafia: number): number =>
    -(leanAt(players, mafia) + lineupOf(players, mafia, 0).powers.mafia * mafiaPower) / townPower;
  // From the largest game down, so that one more player never means a smaller Mafia.
  const lineups: Lineup[] = [];
  for (let players = MAX_PLAYERS; players >= theme.minPlayers; players--) {
    const most = mostPowers(theme, players);
    let mafia = Math.min(mostMafia(players), lineups[0]?.mafia ?? players);
    while (mafia > FEWEST_MAFIA && needed(players, mafia) > most + WORTH_OF_CHOOSING) mafia -= 1;
    lineups.unshift(lineupOf(players, mafia, Math.max(1, Math.min(most, Math.round(needed(players, mafia))))));
  }
  for (const lineup of lineups) {
    const { players, mafia } = lineup;
    const scaled = lineupFor({ ...theme, balance }, players);
    const follows = scaled?.mafia === mafia && JSON.stringify(scaled.powers) === JSON.stringify(lineup.powers);
    if (!follows) balance.lineups.push(lineup);
    balance.leans.push({ players, lean: short(leanAt(players, mafia)) });
  }
  return balance;
}

function lineupOf(players: number, mafia: number, town: number): Required<Lineup> & { powers: object } {
  return { players, mafia, roles: [], powers: { town, mafia: Math.min(3, Math.floor(mafia / 2)) } };
}

function drawnRoles({ roles, teams }: Theme, kind?: string): Theme["roles"] {
  return roles.filter(({ dealt, team }) => dealt === "drawn" && (!kind || byId(teams, team).kind === kind));
}

function mostMafia(players: number): number {
  return Math.max(1, Math.floor(players * MOST.mafia));
}

/** Two roles are always left out, so that there is something to swap and casts differ. */
function mostPowers(theme: Theme, players: number): number {
  return Math.min(drawnRoles(theme, "town").length - 2, Math.round(players * MOST.powers));
}

function playedSizes({ minPlayers }: Theme): number[] {
  return [...Array.from({ length: ALL_UP_TO - minPlayers + 1 }, (_, at) => minPlayers + at), ...LARGE_SIZES];
}

function gamesAt(players: number, games: number): number {
  return Math.ceil(games * Math.min(1, ALL_UP_TO / players / (players > ALL_UP_TO ? 1.5 : 1)));
}

/** What a game's lean is taken to be a weighted sum of. */
function shapeOf(players: number, mafia: number): number[] {
  return [1, logOdds(textbookChance(mafia, players)) + 1, Math.log(players / 14), players % 2 ? 0.5 : -0.5];
}

const chances = new Map<string, number>();

/** The town's chance at dawn, if every elimination and kill is by lot. */
function textbookChance(mafia: number, players: number): number {
  if (mafia === 0) return 1;
  if (mafia * 2 >= players) return 0;
  const key = `${mafia} ${players}`;
  const chance =
    chances.get(key) ??
    (mafia * textbookChance(mafia - 1, players - 2) + (players - mafia) * textbookChance(mafia, players - 2)) / players;
  chances.set(key, chance);
  return chance;
}
