#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { untilEnded } from "./ending.js";
import { UsageError } from "./environment.js";
import { addOperatorCommands } from "./operator.js";
import { addScenarioCommand } from "./scenario.js";
import { addThemeCommand } from "./theme.js";

// Commands are imported when they run: discord.js and Postgres take a while to load.
const program = new Command("nightfall").description("A Discord bot that moderates Mafia games.").exitOverride();

program
  .command("start")
  .description("run the bot, with the settings in .env")
  .action(() => untilEnded(async (ending) => (await import("./start.js")).start(ending)));

addOperatorCommands(program);

program
  .command("demo")
  .description("watch scripted players play a whole game; needs no token or server")
  .option("--theme <theme>", "a built-in theme", "party")
  .option("--players <count>", "how many play")
  .option("--seed <seed>", "any text; the same seed gives the same game", "1")
  .option("--report <file>", "save the post-game page there, as HTML")
  .option("--record <file>", "save the game's record there, for `verify`")
  .option("--json", "print only the result, as one line of JSON")
  .action(async (options) => (await import("./demo.js")).demo(options));

program
  .command("sandbox")
  .description("rehearse a game by hand or from a script; needs no token or server")
  .argument("[file]", "a script, one action a line")
  .option("--seed <seed>", "any text; the same seed gives the same deal", "1")
  .option("--files <folder>", "save the files that the bot posts there")
  .action(async (file, options) => (await import("./sandbox.js")).sandbox(file, options));

program
  .command("script")
  .description("print the deal and a narrator's script, for playing round a table")
  .requiredOption("--players <count>", "how many play, not counting the narrator")
  .option("--theme <theme>", "a built-in theme's id, or a theme file or folder", "party")
  .option("--seed <seed>", "any text; it draws the cast of a theme with more roles than seats", "1")
  .action(async (options) => (await import("./script.js")).script(options));

program
  .command("verify")
  .description("replay a game's record, and check the deal, the rolls and the result")
  .argument("<record>", "the JSON file that the bot posted at the end")
  .action(async (file) => (await import("./verify.js")).verify(file));

program
  .command("simulate")
  .description("have bots play a setup many times, and show who wins")
  .option("--theme <theme>", "a built-in theme's id, or a theme file or folder")
  .addOption(new Option("--setup <setup>", "a named setup, such as matrix6").conflicts(["cast", "players"]))
  .addOption(new Option("--players <count>", "how many play the theme's own cast (default: 13)").conflicts("cast"))
  .option("--cast <roles>", "an exact cast, such as mafia=2,villager=7 or '2 goon, 1-shot cop, 6 vanilla'")
  .option("--rule <key=value>", "change a setting; may be repeated", (rule, rules: string[] = []) => [...rules, rule])
  .option("--policy <policy>", "how the bots play: informed or uniform", "informed")
  .option("--games <count>", "how many games, up to 10 million", "2000")
  .option("--seed <seed>", "any text; the same seed gives the same figures", "1")
  .option("--hours <day/night>", "the lengths of the phases, for the calendar days", "24/24")
  .option("--threads <count>", "how many cores to use (default: all)")
  .option("--json", "print one line of JSON")
  .action(async (options) => (await import("./simulate.js")).simulateCommand(options));

addScenarioCommand(program);
addThemeCommand(program);

program
  .command("commands")
  .description("list the slash commands")
  .option("--json", "print the array that is sent to Discord, on one line")
  .action(async (options: { json?: boolean }) => {
    const definitions = (await import("../discord/commands/index.js")).commandDefinitions();
    const lines = definitions.map(({ name, description }) => `/${name.padEnd(10)}${description}`);
    console.log(options.json ? JSON.stringify(definitions) : lines.join("\n"));
  });

// As when piped into `head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
