import { Document, isScalar, visit } from "yaml";
import { z } from "zod";
import { type Fields, isFields } from "./extend.js";
import { theme as schema, type Theme } from "./schema/theme.js";

/** Text defaults, by the field around them. Every other default is false or empty. */
const DEFAULTS: Record<string, Fields> = {
  when: { phase: "night" },
  target: { kind: "player", status: "living", repeat: "allowed" },
  roles: { dealt: "picked" },
};

/** One YAML file that stands alone, and reads back as the same theme. Defaults are left out, settings aside. */
export function exportTheme(theme: Theme): string {
  // Parsing puts the fields back in the schema's order, which storage loses.
  const ordered = schema.parse(theme);
  const document = new Document(withoutDefaults(ordered, ""), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      const flat = node.items.every((item) => isScalar(item) || (isFields(item) && isScalar(item.value)));
      node.flow = flat && JSON.stringify(node).length < 80;
    },
  });
  return document.toString({ lineWidth: 120 });
}

function withoutDefaults(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return value.map((entry) => withoutDefaults(entry, field));
  if (!isFields(value) || field === "settings") return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withoutDefaults(inner, key)] as const);
  return Object.fromEntries(entries.filter(([key, inner]) => !isBlank(inner) && inner !== DEFAULTS[field]?.[key]));
}

function isBlank(value: unknown): boolean {
  return value === false || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
}

/** For editors. A file that extends a theme gives only what it changes, so only `id` is required of its entries. */
export function themeJsonSchema(): object {
  const file = schema.extend({ extends: z.string().optional(), $schema: z.string().optional() });
  const whole = z.toJSONSchema(file, { io: "input", target: "draft-7" });
  const { $schema, ...standalone } = whole;
  const changes = { ...(asChanges(standalone) as Fields), required: ["id", "name", "extends"] };
  return { $schema, title: "Nightfall theme", anyOf: [standalone, changes] };
}

function asChanges(node: unknown): unknown {
  if (!isFields(node)) return node;
  const { items, properties, required: _required, minItems: _minItems, ...rest } = node;
  if (isFields(properties)) {
    return {
      ...rest,
      properties: Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, asChanges(inner)])),
    };
  }
  if (!isFields(items) || !isFields(items.properties)) return node;
  const required = ["id", "team"].filter((key) => isFields(items.properties) && key in items.properties).slice(0, 1);
  return { ...rest, items: { ...items, required, properties: { ...items.properties, remove: { type: "boolean" } } } };
}
