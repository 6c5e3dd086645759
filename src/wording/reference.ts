import type { Theme } from "../themes/index.js";
import { describeRole } from "./cards.js";
import { placeRules } from "./map.js";
import { describeModifier } from "./powers/modifiers.js";
import { describeItem } from "./shop.js";
import { credits, escapeText } from "./voice.js";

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
    ...modifierList(theme),
    ...placeList(theme),
    ...itemList(theme),
  ]);
  const intro = "Generated from the definitions, under each theme's own settings, by `nightfall theme roles`.";
  return `${["# Roles", intro, ...sections].filter(Boolean).join("\n\n")}\n`;
}

function modifierList(theme: Theme): string[] {
  return (theme.modifiers ?? []).flatMap(({ id }) => {
    const { title, text } = describeModifier(theme, id);
    return [`### ${title}`, `Id: \`${id}\`.`, text];
  });
}

function placeList(theme: Theme): string[] {
  const lines = theme.map?.places.map(({ id, name }) =>
    `- **${escapeText(name)}** (\`${id}\`). ${placeRules(theme, id)}`.trim(),
  );
  return lines ? ["### Places", lines.join("\n")] : [];
}

function itemList(theme: Theme): string[] {
  const lines = theme.shop?.items.map(
    ({ id, name, price }) =>
      `- **${escapeText(name)}** (\`${id}\`, ${credits(theme, price)}). ${describeItem(theme, id)}`,
  );
  return lines ? ["### Items", lines.join("\n")] : [];
}
