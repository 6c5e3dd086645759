import type { Theme } from "../themes/index.js";
import { describeRole } from "./cards.js";
import { escapeText } from "./voice.js";

/** A Markdown page of every role in these themes, secrets included, as each player's card has it. */
export function roleReference(themes: readonly Theme[]): string {
  const sections = themes.flatMap((theme) => [
    `## ${escapeText(theme.name)} (\`${theme.id}\`)`,
    escapeText(theme.description),
    ...theme.roles.flatMap(({ id, abilities }) => {
      const { title, text } = describeRole(theme, theme.settings, id, "shown");
      const orders = abilities.map((ability) => `\`${ability.id}\``).join(", ");
      return [`### ${title}`, `Id: \`${id}\`.${orders && ` Abilities: ${orders}.`}`, text];
    }),
  ]);
  const intro = "Generated from the definitions, under each theme's own settings, by `nightfall theme roles`.";
  return `${["# Roles", intro, ...sections].filter(Boolean).join("\n\n")}\n`;
}
