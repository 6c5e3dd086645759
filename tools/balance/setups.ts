import type { Theme } from "../../src/themes/index.js";
import { intervalText, outcomeRows, percent } from "../../src/wording/balance.js";
import { figuresOf, playGames, setupTrial } from "./lab.js";

/** Each of the theme's named setups, as a Markdown table. */
export function setupsTableOf(theme: Theme, games: number): string {
  const rows = (theme.setups ?? []).map(({ id, seats }) => {
    const trial = { ...setupTrial(theme, id), policy: "informed" as const, seed: "1" };
    const figures = figuresOf(trial, playGames(trial, games), { day: 24, night: 24 });
    const [town, ...others] = outcomeRows(figures);
    const rest = others.filter(({ count }) => count > 0).map(({ name, rate }) => `${name} ${percent(rate)}`);
    const share = town && `${percent(town.rate, 1)} (${intervalText(town, 1)})`;
    const row = [`\`${id}\``, seats, share, rest.join(", "), figures.days.mean.toFixed(1)];
    console.error(row.join(" | "));
    return row;
  });
  const head = ["Setup", "Players", "Town", "Others", "Days"];
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`${games.toLocaleString("en-US")} games a row.`, "", ...lines].join("\n");
}
