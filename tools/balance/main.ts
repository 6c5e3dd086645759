import { readFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { Document, visit } from "yaml";
import type { Theme } from "../../src/themes/index.js";
import { builtInThemes } from "./lab.js";
import { findLineups } from "./lineups.js";
import { fitOrdinary, refineOrdinary } from "./ordinary.js";
import { setupsTableOf } from "./setups.js";
import { fitSways, refineLeans } from "./sways.js";
import { tableOf } from "./tables.js";

const DOC = new URL("../../docs/balance.md", import.meta.url);

function themeCalled(id: string): Theme {
  const theme = builtInThemes().find((it) => it.id === id);
  return theme ?? program.error(`There is no built-in theme "${id}".`);
}

/** Its lineups say how many roles are drawn. */
function isOrdinary({ balance }: Theme): boolean {
  return balance?.lineups.some(({ powers }) => powers) ?? false;
}

function fit(theme: Theme, games: number): void {
  const draws = theme.roles.some(({ dealt }) => dealt === "drawn");
  if (!draws && theme.id !== "classic") program.error(`The deal of ${theme.id} is fixed.`);
  if (isOrdinary(theme)) save(theme, fitOrdinary(theme, games));
  else save(theme, draws ? fitSways(theme, games) : { lineups: findLineups(theme, games) });
}

function refine(theme: Theme, games: number): void {
  if (!theme.balance?.leans.length) program.error(`${theme.id} has no leans to refine.`);
  save(theme, (isOrdinary(theme) ? refineOrdinary : refineLeans)(theme, games));
}

function save(theme: Theme, balance: Partial<Theme["balance"]>): void {
  const document = new Document(balance, { aliasDuplicateObjects: false });
  document.commentBefore = " Written by `npm run balance`. See docs/balance.md.";
  visit(document, {
    Map(_, node) {
      node.flow = node !== document.contents;
    },
  });
  const file = new URL(`../../prisma/themes/${theme.id}/balance.yaml`, import.meta.url);
  writeFileSync(file, document.toString({ lineWidth: 120 }));
}

function publish(name: string, table: string): void {
  const [start, end] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const text = readFileSync(DOC, "utf8");
  if (!text.includes(start) || !text.includes(end)) program.error(`docs/balance.md has no ${start} and ${end}.`);
  writeFileSync(DOC, `${text.slice(0, text.indexOf(start))}${start}\n${table}\n${text.slice(text.indexOf(end))}`);
}

const program: Command = new Command("balance");
program
  .command("fit <theme> <games>")
  .description("measure a built-in theme with this many games for each size or cast, and write its balance.yaml")
  .action((id: string, games: string) => fit(themeCalled(id), Number(games)));
program
  .command("refine <theme> <games>")
  .description("after a fit: play the evened casts this often for each size, and correct the leans")
  .action((id: string, games: string) => refine(themeCalled(id), Number(games)));
program
  .command("table <theme> <games>")
  .description("rewrite the theme's table in docs/balance.md")
  .action((id: string, games: string) => publish(id, tableOf(themeCalled(id), Number(games))));
program
  .command("setups <theme> <games>")
  .description("rewrite the table of the theme's named setups in docs/balance.md")
  .action((id: string, games: string) => publish(`${id} setups`, setupsTableOf(themeCalled(id), Number(games))));
program.parse();
