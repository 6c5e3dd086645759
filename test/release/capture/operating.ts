import { mock } from "node:test";
import { Command } from "commander";
import { readSettings, rehearsalSettings } from "../../../src/cli/environment.js";

/** Every command of `nightfall`, with its arguments and flags. Loading main.ts would run it, so its parsing is stopped. */
export async function commandLine() {
  const parse = mock.method(Command.prototype, "parseAsync", async () => {});
  await import("../../../src/cli/main.js");
  const program = parse.mock.calls[0].this;
  parse.mock.restore();
  return JSON.parse(JSON.stringify(describe(program)));
}

function describe(command) {
  return {
    name: command.name(),
    arguments: command.registeredArguments.map(({ required, variadic }) => ({ required, variadic })),
    flags: command.options.map((option) => ({
      name: option.long,
      takesValue: option.required || option.optional,
      required: option.mandatory,
      choices: option.argChoices,
      default: option.defaultValue,
    })),
    commands: command.commands.map(describe),
  };
}

/** What the program makes of these variables. A blank one counts as not set, whatever the developer's .env says. */
export function settingsFrom(variables) {
  const before = process.env;
  process.env = { ...variables };
  try {
    return JSON.parse(JSON.stringify({ ...readSettings(), ...rehearsalSettings() }));
  } finally {
    process.env = before;
  }
}
