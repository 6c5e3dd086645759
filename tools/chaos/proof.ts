import { join } from "node:path";
import { builtInThemes } from "../../src/themes/index.js";
import { Arena } from "./arena.js";
import { CHECKS, type Check } from "./findings.js";
import { Run } from "./run.js";
import { sqlFor, TRIALS, type Trial } from "./sabotage.js";
import { drain } from "./settle.js";
import { eventually } from "./waiting.js";

const START_PATIENCE_MS = 60_000;

/** Breaks the bot on purpose, and prints what the checks made of it. Returns whether every check noticed its own. */
export async function proveChecks(folder: string, seed: string): Promise<boolean> {
  const trials = Object.entries(TRIALS).map(([name, trial]) => hold(trial, join(folder, `sabotage-${name}`), seed));
  const verdicts = (await Promise.all(trials)).flat();
  console.log("With the bot broken on purpose:");
  for (const { what, check, isNoticed } of verdicts)
    console.log(`  ${isNoticed ? "noticed" : "MISSED "}  ${what} (${check})`);
  const untried = Object.keys(CHECKS).filter((check) => !verdicts.some((it) => it.check === check));
  for (const check of untried) console.log(`  MISSED   Nothing shows that "${check}" can fail`);
  console.log();
  return untried.length === 0 && verdicts.every(({ isNoticed }) => isNoticed);
}

interface Verdict {
  what: string;
  check: Check;
  isNoticed: boolean;
}

async function hold({ damage, isSabotaged, play }: Trial, folder: string, seed: string): Promise<Verdict[]> {
  const arena = await Arena.open({ database: "server", processes: 1, folder, isSabotaged });
  await arena.runSql(sqlFor(damage));
  const classic = builtInThemes().filter(({ id }) => id === "classic");
  const run = new Run(arena, classic, seed, 1);
  const [match] = run.matches;
  if (!match) throw new Error("A trial needs a game.");
  // On a busy machine, a round might get no vote in to break.
  const hasVote = async (): Promise<boolean> => {
    await match.open();
    await drain(arena, [match]);
    await match.play(0.4);
    return match.moves.some(({ input, answer }) => input.type === "vote" && answer === "confirmed");
  };
  await eventually(hasVote, START_PATIENCE_MS);
  await play(run, match);
  await run.finish();
  await arena.close();
  const failed = arena.findings.all.map(({ check }) => check);
  return damage.flatMap(({ what, noticedBy }) =>
    noticedBy.map((check) => ({ what, check, isNoticed: failed.includes(check) })),
  );
}
