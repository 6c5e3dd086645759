import { cpus } from "node:os";
import { join } from "node:path";
import { builtInThemes, type Theme } from "../../src/themes/index.js";
import { Arena } from "./arena.js";
import { CHECKS, type Finding } from "./findings.js";
import { Run } from "./run.js";
import { type Goal, KINDS, Tally } from "./tally.js";

const SHOWN_FINDINGS = 40;

export interface Campaign {
  goal: Goal;
  /** How many processes each arena has. Embedded Postgres lives inside one. */
  arenas: { server: number[]; embedded: 1[] };
  /** The most that one arena plays. */
  rounds: number;
}

/** Strikes on both kinds of database until the goal is met, and prints the result. Returns whether it is clean. */
export async function runCampaign({ goal, arenas, rounds }: Campaign, folder: string, seed: string): Promise<boolean> {
  const startedAt = performance.now();
  const seconds = (): number => Math.round((performance.now() - startedAt) / 1000);
  const tallies = (["server", "embedded"] as const).map((it) => new Tally(it, goal, arenas[it].length));
  const themes = playedThemes();

  const play = async (tally: Tally, processes: number, number: number): Promise<Run> => {
    const { database } = tally;
    const name = `${database}-${number + 1}`;
    const arena = await Arena.open({ database, processes, folder: join(folder, name) });
    const first = 2 * (number + tallies.indexOf(tally));
    const inTurn = themes.flatMap((_, at) => themes[(first + at) % themes.length] ?? []);
    const run = new Run(arena, inTurn, `${seed} ${name}`);
    let isMoving = true;
    while (isMoving && !tally.isDone && run.figures.rounds < rounds) {
      const known = arena.findings.all.length;
      isMoving = await run.round(tally.deal(run.random), (kind) => tally.count(kind));
      console.log(`${seconds()} s: round ${run.figures.rounds} of ${name}; ${tally.total} faults on that database`);
      for (const { check, what } of arena.findings.all.slice(known)) console.log(`  ${check}: ${what}`);
    }
    await run.finish();
    await arena.close();
    return run;
  };
  const runs = await Promise.all(
    tallies.flatMap((tally) => arenas[tally.database].map((processes, at) => play(tally, processes, at))),
  );

  console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, seed ${seed}, ${seconds()} s\n`);
  printFigures(tallies, runs);
  const findings = runs.flatMap(({ arena }) =>
    arena.findings.all.map(({ check, what }) => ({ check, what: `${what} (${arena.plan.folder})` })),
  );
  printFindings(findings);
  const isDone = tallies.every((tally) => tally.isDone);
  if (!isDone) console.log("It stopped before every fault had struck often enough.");
  return isDone && findings.length === 0;
}

function printFigures(tallies: Tally[], runs: Run[]): void {
  const row = (name: string, cell: (tally: Tally) => unknown): void =>
    console.log(`${tallies.map((tally) => String(cell(tally) ?? "-").padStart(9)).join("")}  ${name}`);
  const runsOn = (tally: Tally): Run[] => runs.filter(({ arena }) => arena.plan.database === tally.database);
  row("", ({ database }) => database);
  for (const kind of KINDS) row(kind, ({ struck }) => struck.get(kind));
  row("faults in all\n", ({ total }) => total);
  for (const figure of Object.keys(runs[0]?.figures ?? {}) as (keyof Run["figures"])[])
    row(figure, (tally) => runsOn(tally).reduce((sum, { figures }) => sum + figures[figure], 0));
  for (const { id } of playedThemes())
    row(
      `games of ${id} played to their end`,
      (tally) => runsOn(tally).flatMap(({ finished }) => finished.filter((it) => it === id)).length,
    );
  console.log();
}

function printFindings(findings: Finding[]): void {
  for (const [check, promise] of Object.entries(CHECKS)) {
    const own = findings.filter((it) => it.check === check);
    console.log(`${own.length === 0 ? "  held  " : "  BROKEN"}  ${promise}`);
    for (const { what } of own.slice(0, SHOWN_FINDINGS)) console.log(`            ${what}`);
  }
}

/** The checks do not yet know the standard game's lasting orders, closing chats and players who may only post or vote. */
function playedThemes(): Theme[] {
  return builtInThemes().filter(({ id }) => id !== "standard");
}
