import { parseRoleRef, type Slot } from "../../src/engine/index.js";
import type { Trial } from "../../src/simulator/index.js";
import { roleRefName, type Theme } from "../../src/themes/index.js";
import { intervalText, outcomeRows, percent } from "../../src/wording/balance.js";
import { figuresOf, lineupFor, NO_PICKS, planCast, playGames } from "./lab.js";

const USUAL_SIZES: Record<string, number[]> = {
  party: [5, 7, 8, 9, 11, 12, 16],
  classic: [5, 7, 8, 9, 10, 12, 13, 16, 20, 25],
  simpsons: [7, 9, 12, 16, 20, 25, 31],
  standard: [5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 17, 20, 25, 35],
  "star-wars": [10, 12, 16, 20, 24],
};

/** The theme's own cast at each usual size, as a Markdown table. The games are not those that the fit saw. */
export function tableOf(theme: Theme, games: number): string {
  const { settings } = theme;
  const drawn = theme.roles.filter(({ dealt }) => dealt === "drawn").length;
  const teams = theme.teams.filter(({ id }) =>
    theme.roles.some((role) => role.team === id && (role.dealt !== "picked" || theme.teams.some(isPlain(role.id)))),
  );
  const rows = (USUAL_SIZES[theme.id] ?? []).map((players) => {
    const { cast: example } = planCast(theme, settings, NO_PICKS, players, { draw: "1" });
    const lineup = lineupFor(theme, players);
    const cast = players < drawn || lineup?.powers ? { plan: NO_PICKS, players } : example;
    const trial: Trial = { theme, settings, cast, policy: "informed", seed: "1" };
    const figures = figuresOf(trial, playGames(trial, games), { day: 24, night: 24 });
    const rates = outcomeRows(figures).map((row) => `${percent(row.rate)} (${intervalText(row)})`);
    const about = lineup?.powers
      ? `${lineup.mafia} Mafia; ${lineup.powers.town} + ${lineup.powers.mafia} powers`
      : drawn === 0
        ? castText(theme, example)
        : players < drawn
          ? "drawn"
          : "everyone";
    const row = [players, about, ...rates.slice(0, -1), percent(figures.draws.rate), figures.days.mean.toFixed(1)];
    console.error(theme.id, row.join(" | "));
    return row;
  });
  const head = ["Players", "Cast", ...teams.map(({ name }) => name), "Draws", "Days"];
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`${games.toLocaleString("en-US")} games a row.`, "", ...lines].join("\n");
}

function isPlain(role: string): (team: Theme["teams"][number]) => boolean {
  return ({ plain }) => plain === role;
}

/** The size of the Mafia, and the roles that not every cast of the theme has. */
function castText(theme: Theme, cast: Slot[]): string {
  const refs = cast.flat();
  const mafia = theme.teams.find(({ kind }) => kind === "mafia");
  const extras = theme.roles.filter(
    ({ id, dealt }) => refs.includes(id) && dealt !== "always" && !theme.teams.some(isPlain(id)),
  );
  const size = refs.filter((ref) => parseRoleRef(theme, ref).team === mafia?.id).length;
  const names = extras.map(({ id }) => roleRefName(theme, id)).join(", ");
  return `${size} ${mafia?.name}${names && `; ${names}`}`;
}
