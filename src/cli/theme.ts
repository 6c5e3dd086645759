import type { Command } from "commander";
import {
  builtInThemes,
  counted,
  exportTheme,
  findTheme,
  planCast,
  type Theme,
  themeJsonSchema,
} from "../themes/index.js";
import { roleReference } from "../wording/index.js";

const THEME = "a theme file or folder, or a built-in theme's id";

export function addThemeCommand(program: Command): void {
  const command = program.command("theme").description("check, export and describe themes");
  command
    .command("check")
    .description("check a theme, and say what is wrong on which line")
    .argument("<theme>", THEME)
    .action((name: string) => printFor(name, summary));
  command
    .command("export")
    .description("print a theme as one YAML file")
    .argument("<theme>", THEME)
    .action((name: string) => printFor(name, exportTheme));
  command
    .command("roles")
    .description("print the rules of every role as Markdown")
    .argument("[theme]", `${THEME}; all built-in themes if left out`)
    .action((name?: string) => {
      if (name === undefined) process.stdout.write(roleReference(builtInThemes()));
      else printFor(name, (theme) => roleReference([theme]));
    });
  command
    .command("schema")
    .description("print the JSON Schema of a theme file, for editors")
    .action(() => console.log(JSON.stringify(themeJsonSchema(), null, 2)));
}

function printFor(name: string, text: (theme: Theme, warnings: string[]) => string): void {
  const found = findTheme(name);
  if ("theme" in found) {
    process.stdout.write(text(found.theme, found.warnings ?? []));
    return;
  }
  for (const problem of found.problems) console.error(`${name}: ${problem}`);
  process.exitCode = 2;
}

function summary(theme: Theme, warnings: string[]): string {
  const { problems } = planCast(theme, theme.settings, { counts: [], oneOf: [] }, theme.minPlayers, { draw: "check" });
  const sizes = [
    counted(theme.roles.length, "role"),
    counted(theme.teams.length, "team"),
    counted(theme.chats.length, "chat"),
    ...(theme.modifiers ? [counted(theme.modifiers.length, "modifier")] : []),
  ];
  const notes = problems.map(({ text }) => `With ${theme.minPlayers} players and nothing picked: ${text}\n`);
  return `${theme.name} (${theme.id}) is valid: ${sizes.join(", ")}.\n${[...warnings.map((warning) => `Warning: ${warning}\n`), ...notes].join("")}`;
}
