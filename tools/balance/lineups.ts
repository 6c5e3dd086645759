import type { Theme } from "../../src/themes/index.js";
import { planCast, playGames, townShare } from "./lab.js";

type Lineup = NonNullable<Theme["balance"]>["lineups"][number];

const SIZES = [...Array.from({ length: 17 }, (_, at) => 4 + at), 22, 25, 30];
/** What the classic cast may get besides its Detective and Doctor, from the worst for the town to the best. */
const LADDER = [
  ["godfather", "outsider"],
  ["godfather"],
  ["outsider", "drunkard"],
  ["outsider"],
  [],
  ["soldier"],
  ["soldier", "vigilante", "thief"],
  ["soldier", "psychic"],
  ["soldier", "psychic", "vigilante", "thief"],
];
const PLAIN_RUNG = LADDER.findIndex((roles) => roles.length === 0);
const NEAR_ENOUGH = 0.03;

/** For each size, the largest Mafia, up to a third, that some rung of the ladder brings to an even game. */
export function findLineups(theme: Theme, games: number): Lineup[] {
  const lineups: Lineup[] = [];
  for (const players of SIZES) {
    const tried: (Lineup & { share: number })[] = [];
    const most = Math.min(Math.floor(players / 3), (lineups.at(-1)?.mafia ?? 0) + 1);
    const isEven = ({ share }: { share: number }): boolean => Math.abs(share - 0.5) <= NEAR_ENOUGH;
    for (let mafia = most; mafia >= Math.max(1, most - 2) && !tried.some(isEven); mafia--) {
      let [lowest, highest, rung] = [0, LADDER.length - 1, PLAIN_RUNG];
      while (lowest <= highest && !tried.some(isEven)) {
        const lineup = { players, mafia, roles: LADDER[rung] ?? [] };
        const share = shareOf(theme, lineup, games);
        if (share !== undefined) tried.push({ ...lineup, share });
        const needsHelp = share === undefined ? rung < PLAIN_RUNG : share < 0.5;
        if (needsHelp) lowest = rung + 1;
        else highest = rung - 1;
        rung = Math.ceil((lowest + highest) / 2);
      }
      if (tried.some(({ share }) => share > 0.5)) break;
    }
    const [nearest] = tried.sort((a, b) => Math.abs(a.share - 0.5) - Math.abs(b.share - 0.5));
    if (!nearest) continue;
    console.error(
      tried.map(({ mafia, roles, share }) => `${players}/${mafia} [${roles}] ${share.toFixed(2)}`).join("; "),
    );
    lineups.push({ players, mafia: nearest.mafia, roles: nearest.roles });
  }
  return lineups;
}

/** Undefined if a team would have no plain member: a lone Godfather, for one, leaves the Detective nothing to find. */
function shareOf(measured: Theme, { players, mafia, roles }: Lineup, games: number): number | undefined {
  const theme = { ...measured, balance: undefined };
  const { settings } = theme;
  const plan = { counts: roles.map((role) => ({ role, count: 1 })), oneOf: [], split: mafia };
  const { cast } = planCast(theme, settings, plan, players, { draw: "" });
  if (theme.teams.some(({ plain }) => plain && !cast.flat().includes(plain))) return undefined;
  return townShare(theme, playGames({ theme, settings, cast, policy: "informed", seed: "fit" }, games)).rate;
}
