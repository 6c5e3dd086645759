import { cpus } from "node:os";
import { Command, Option } from "commander";
import { startPostgres } from "../postgres-server.js";
import { measureBlocks } from "./blocks.js";
import { measureDeadlines } from "./deadlines.js";
import { rounded } from "./figures.js";
import { measureIdle, measureLoad } from "./load.js";
import { measureMemory } from "./memory.js";
import { measurePhaseCalls } from "./phase-calls.js";
import { withDatabase, withRig } from "./rig.js";
import { measureSimulation } from "./simulation.js";
import { measureVotes } from "./votes.js";

const FULL = {
  votes: 1000,
  games: 1000,
  loadSeconds: 30,
  phases: Infinity,
  simulationSeconds: 4,
  sweeps: 200,
  idleSeconds: 60,
  demos: 4,
  cyclesAtLimits: 4,
  finishedGames: 2000,
};
const QUICK: typeof FULL = {
  votes: 100,
  games: 100,
  loadSeconds: 3,
  phases: 4,
  simulationSeconds: 1,
  sweeps: 60,
  idleSeconds: 3,
  demos: 1,
  cyclesAtLimits: 1,
  finishedGames: 100,
};

type Part = (url: string, size: typeof FULL) => Promise<Record<string, unknown>>;

const PARTS: Record<string, Part> = {
  async votes(url, size) {
    const votes = await withRig(url, (rig) => measureVotes(rig, size.votes));
    return { voteOverBareTransaction: Math.max(votes.day1.ratio, votes.day15.ratio), votes };
  },
  async deadlines(url, { games }) {
    const deadlines = await withRig(url, (rig) => measureDeadlines(rig, games));
    return { deadlinesOverBareTransactions: deadlines.ratio, deadlines: { games, ...deadlines } };
  },
  async load(url, { games, loadSeconds }) {
    const { lost, ...load } = await withRig(url, (rig) => measureLoad(rig, games, loadSeconds));
    return { acknowledgeP99Ms: Math.max(load.steady.p99Ms, load.duringDeadlines.p99Ms), lost, load };
  },
  async calls(url, { phases }) {
    const calls = await withDatabase(url, (scratch) => measurePhaseCalls(scratch, phases));
    return { restCallsPerPhaseChange: calls.beyondAllowances, calls };
  },
  simulation: (_url, { simulationSeconds }) => measureSimulation(simulationSeconds, options.against),
  async idle(url, { games, sweeps }) {
    const few = await withRig(url, (rig) => measureIdle(rig, games, sweeps));
    const many = await withRig(url, (rig) => measureIdle(rig, games * 10, sweeps));
    return {
      sweepAtTenTimesTheGames: rounded(many.sweepMs / few.sweepMs),
      memoryAtTenTimesTheGames: rounded(many.residentMb / few.residentMb),
      idle: { few, many },
    };
  },
  async memory(_url, { idleSeconds, demos }) {
    const memory = await measureMemory(idleSeconds, demos);
    return {
      peakMb: Math.max(memory.firstStartPeakMb, ...Object.values(memory.demoPeakMb)),
      idleMb: memory.idleMb,
      memory,
    };
  },
  blocks: (_url, { cyclesAtLimits, finishedGames }) => measureBlocks(cyclesAtLimits, finishedGames),
};
const WITHOUT_SERVER = ["simulation", "memory", "blocks"];

const options = new Command("bench")
  .description("Measure the bot on a real Postgres. docs/performance.md explains the figures.")
  .option("--quick", "fewer games and rounds")
  .option("--json", "print one line of JSON")
  .option("--against <folder>", "another built checkout, to time the simulation beside")
  .addOption(new Option("--only <parts...>", "run only these parts").choices(Object.keys(PARTS)))
  .addOption(
    new Option("--database-url <url>", "a server to make scratch databases on; else one is started").env(
      "BENCH_DATABASE_URL",
    ),
  )
  .parse()
  .opts<{ quick?: boolean; json?: boolean; only?: string[]; against?: string; databaseUrl?: string }>();

const needsServer = !options.databaseUrl && !options.only?.every((part) => WITHOUT_SERVER.includes(part));
const server = needsServer ? await startPostgres({ fsync: true }) : undefined;
try {
  const figures: Record<string, unknown> = {};
  const report = (found: Record<string, unknown>): void => {
    Object.assign(figures, found);
    if (options.json) return;
    for (const [name, value] of Object.entries(found)) console.log(`${name.padEnd(32)}${JSON.stringify(value)}`);
    console.log();
  };
  report({ machine: `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`, quick: options.quick === true });
  for (const [name, part] of Object.entries(PARTS)) {
    if (options.only?.includes(name) ?? true)
      report(await part(options.databaseUrl ?? server?.url ?? "", options.quick ? QUICK : FULL));
  }
  report({ seconds: Math.round(performance.now() / 1000) });
  if (options.json) console.log(JSON.stringify(figures));
  if (Number(figures.lost ?? 0) > 0) process.exitCode = 1;
} finally {
  await server?.stop();
}
