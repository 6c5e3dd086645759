import { type Command, Option } from "commander";
import type { Stage } from "../rehearsal/stage.js";
import {
  engineVenue,
  loadScenarios,
  runScenario,
  type Scenario,
  ScenarioFileError,
  type ScenarioReport,
} from "../scenarios/index.js";
import { rehearsalSettings, UsageError } from "./environment.js";

export function addScenarioCommand(program: Command): void {
  program
    .command("scenario")
    .description("play scenario files and check what they expect")
    .argument("<files...>", "YAML files, each with one or more scenarios")
    .option("--json", "print one line of JSON for each scenario")
    .addOption(
      new Option(
        "--through <where>",
        "play each step as a slash command, and check what every player receives",
      ).choices(["discord"]),
    )
    .option("--restart", "with --through discord: restart the bot before every step")
    .action(async (files: string[], options: { json?: boolean; through?: string; restart?: boolean }) => {
      if (options.restart && !options.through) throw new UsageError("--restart goes with --through discord.");
      let stage: Stage | undefined;
      let errors: string[] = [];
      const play = async (scenario: Scenario): Promise<ScenarioReport> => {
        if (!options.through) return runScenario(scenario, engineVenue(scenario));
        const { errorLog, playThroughDiscord } = await import("../rehearsal/discord-table.js");
        if (!stage) {
          const kept = errorLog();
          errors = kept.errors;
          stage = await (await import("../rehearsal/stage.js")).Stage.open({ ...rehearsalSettings(), log: kept.log });
        }
        return playThroughDiscord(stage, scenario, options.restart === true, errors);
      };
      try {
        process.exitCode = await playFiles(files, options.json === true, play);
      } finally {
        await stage?.close();
      }
    });
}

/** Returns the exit status: 0 if all hold, 1 if an expectation fails, 2 if a file is invalid. */
async function playFiles(
  files: string[],
  json: boolean,
  play: (scenario: Scenario) => Promise<ScenarioReport>,
): Promise<number> {
  let scenarios: Scenario[];
  try {
    scenarios = files.flatMap((file) => loadScenarios(file));
  } catch (error) {
    if (!(error instanceof ScenarioFileError)) throw error;
    console.error(error.message);
    return 2;
  }
  let held = 0;
  for (const scenario of scenarios) {
    const report = await play(scenario);
    if (report.ok) held += 1;
    const lines = [
      `${report.ok ? "ok  " : "FAIL"} ${report.name}`,
      ...report.failures.map((failure) => `     ${failure}`),
    ];
    console.log(json ? JSON.stringify(report) : lines.join("\n"));
  }
  if (!json) console.log(`\n${held} of ${scenarios.length} held.`);
  return held === scenarios.length ? 0 : 1;
}
