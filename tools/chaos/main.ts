import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { builtInThemes } from "../../src/themes/index.js";
import { startPostgres } from "../postgres-server.js";
import { Arena, eventually, runSql } from "./arena.js";
import { CHECKS, type Finding } from "./findings.js";
import { bundleBot } from "./fleet.js";
import { FAULTS, Run } from "./run.js";
import { SABOTAGE, SABOTAGE_SQL } from "./sabotage.js";

const LONG = { faults: 1000, ofEachKind: 50, rounds: 200 };
const SHORT = { faults: 30, ofEachKind: 1, rounds: 12 };
const SHOWN_FINDINGS = 40;
const FOLDER = fileURLToPath(new URL("../../.cache/chaos/", import.meta.url));

const options = new Command("chaos")
  .description("Play games against real bot processes while breaking things. docs/reliability.md has the method.")
  .option("--short", "every kind of fault at least once, for CI")
  .option("--sabotage", "only show that the checks can fail")
  .option("--seed <seed>", "any text; it chooses the faults and the players' moves", "1")
  .parse()
  .opts<{ short?: boolean; sabotage?: boolean; seed: string }>();

async function inArena(name: string, work: (arena: Arena) => Promise<boolean>): Promise<boolean> {
  const arena = await Arena.open(postgres, options.seed, `${FOLDER}${name}`);
  return work(arena).finally(() => arena.close());
}

async function sabotage(arena: Arena): Promise<boolean> {
  await runSql(arena.databaseUrl, SABOTAGE_SQL);
  const run = new Run(
    arena,
    builtInThemes().filter(({ id }) => id === "classic"),
    options.seed,
  );
  // A round does not wait for the channel to open, and on a busy machine might get no vote in to break.
  for (const match of run.matches) {
    await match.open();
    await eventually(async () => arena.discord.canPost(match.playerIds[0] ?? "", match.channelIds[0] ?? ""), 30_000);
    await match.play(1);
  }
  await run.round([]);
  await run.finish();
  console.log("With the outbox and the log broken on purpose:");
  const noticed = SABOTAGE.map(({ what, noticedBy }) => {
    const missed = noticedBy.filter((check) => !arena.findings.all.some((it) => it.check === check));
    console.log(`  ${missed.length === 0 ? "noticed" : "MISSED "}  ${what} (${noticedBy.join(", ")})`);
    return missed.length === 0;
  });
  return !noticed.includes(false);
}

async function chaos(arena: Arena): Promise<boolean> {
  const goal = options.short ? SHORT : LONG;
  const run = new Run(arena, builtInThemes(), options.seed);
  const startedAt = performance.now();
  const seconds = (): number => Math.round((performance.now() - startedAt) / 1000);
  const total = (): number => Object.values(run.struck).reduce((sum, count) => sum + count);
  const isShortOf = (kind: string): boolean => (run.struck[kind] ?? 0) < goal.ofEachKind;
  const isDone = (): boolean => total() >= goal.faults && !Object.keys(FAULTS).some(isShortOf);
  let moving = true;
  while (moving && !isDone() && run.figures.rounds < goal.rounds) {
    const known = arena.findings.all.length;
    moving = await run.round(run.deal(goal.ofEachKind, total() < goal.faults));
    console.log(
      `Round ${run.figures.rounds}: ${total()} faults, ${Math.min(...Object.values(run.struck))} of the rarest, ${seconds()} s`,
    );
    for (const { check, what } of arena.findings.all.slice(known)) console.log(`  ${check}: ${what}`);
  }
  await run.finish();

  console.log(
    `\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, seed ${options.seed}, ${seconds()} s`,
  );
  for (const [kind, count] of [...Object.entries(run.struck), ["faults in all", total()]])
    console.log(`${String(count).padStart(7)}  ${kind}`);
  console.log(`\n${JSON.stringify({ ...run.figures, finished: run.finished })}\n`);
  printFindings(arena.findings.all);
  if (!isDone()) console.log("It stopped before every fault had struck often enough.");
  return isDone() && arena.findings.all.length === 0;
}

function printFindings(findings: Finding[]): void {
  for (const [check, promise] of Object.entries(CHECKS)) {
    const own = findings.filter((it) => it.check === check);
    console.log(`${own.length === 0 ? "  held  " : "  BROKEN"}  ${promise}`);
    for (const { what } of own.slice(0, SHOWN_FINDINGS)) console.log(`            ${what}`);
  }
  if (findings.length > 0) console.log(`\nThe bots' log and their requests are in ${FOLDER}.`);
}

await bundleBot();
// A restart of Postgres alone loses nothing that the system has cached, so fsync would only slow the run.
const postgres = await startPostgres({ fsync: false });
// The bots exit when this process does. The server would not.
process.once("SIGINT", () => void postgres.stop().finally(() => process.exit(130)));
process.once("SIGTERM", () => void postgres.stop().finally(() => process.exit(143)));
try {
  const canFail = await inArena("sabotage", sabotage);
  console.log();
  process.exitCode = canFail && (options.sabotage || (await inArena("faults", chaos))) ? 0 : 1;
} finally {
  await postgres.stop();
}
