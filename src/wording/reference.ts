import { roleOf } from "../engine/index.js";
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
    ...(themes.length > 1 && theme.modifiers ? [pointerTo(theme)] : entriesOf(theme)),
  ]);
  const intro = "Generated from the definitions, under each theme's own settings, by `nightfall theme roles`.";
  return `${["# Roles", intro, ...sections].filter(Boolean).join("\n\n")}\n`;
}

/** Among several themes, one with modifiers is too long to print in place. */
function pointerTo({ id, roles, modifiers = [] }: Theme): string {
  return `Its ${roles.length} roles and ${modifiers.length} modifiers have [a page of their own](${id}-roles.md), which \`nightfall theme roles ${id}\` prints.`;
}

function entriesOf(theme: Theme): string[] {
  return [
    ...theme.roles.flatMap(({ id }) => {
      const { abilities } = roleOf(theme, { role: id });
      const { title, text } = describeRole(theme, theme.settings, id, "shown");
      const orders = abilities.map((ability) => `\`${ability.id}\``).join(", ");
      return [`### ${title}`, `Id: \`${id}\`.${orders && ` Abilities: ${orders}.`}`, text];
    }),
    ...modifierList(theme),
    ...placeList(theme),
    ...itemList(theme),
  ];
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
