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
  const document = new Document(withoutDefaults(ordered, schema, ""), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node) {
      const flat = node.items.every((item) => isScalar(item) || (isFields(item) && isScalar(item.value)));
      node.flow = flat && JSON.stringify(node).length < 80;
    },
  });
  return document.toString({ lineWidth: 120 });
}

/** A blank that the schema would not put back stays, since `namesRole: {}` says something. */
function withoutDefaults(value: unknown, of: z.core.$ZodType, field: string): unknown {
  const shape = shapeOf(of, value);
  if (Array.isArray(value) && shape instanceof z.ZodArray)
    return value.map((entry) => withoutDefaults(entry, shape.element, field));
  if (!isFields(value) || !(shape instanceof z.ZodObject) || field === "settings") return value;
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const rule: z.core.$ZodType = shape.shape[key];
    const pruned = withoutDefaults(inner, rule, key);
    const isRestored = rule instanceof z.ZodDefault || rule instanceof z.ZodPrefault;
    return isRestored && (isBlank(pruned) || pruned === DEFAULTS[field]?.[key]) ? [] : [[key, pruned]];
  });
  return Object.fromEntries(entries);
}

/** The schema of a value's own fields or entries, under whatever wraps it. */
function shapeOf(of: z.core.$ZodType, value: unknown): z.core.$ZodType {
  if (of instanceof z.ZodPipe) return shapeOf(of.out, value);
  if (of instanceof z.ZodOptional || of instanceof z.ZodDefault || of instanceof z.ZodPrefault)
    return shapeOf(of.unwrap(), value);
  if (!(of instanceof z.ZodDiscriminatedUnion) || !isFields(value)) return of;
  return of.options.find((option) => option instanceof z.ZodObject && option.shape.type?.value === value.type) ?? of;
}

function isBlank(value: unknown): boolean {
  return value === false || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
}

/** For editors. A file that extends a theme gives only what it changes, so only `id` is required of its entries. */
export function themeJsonSchema(): object {
  const file = schema.extend({ extends: z.string().optional(), $schema: z.string().optional() });
  const whole = z.toJSONSchema(file, { io: "input", target: "draft-7" });
  const { $schema, definitions, ...standalone } = whole;
  const changes = { ...(asChanges(standalone) as Fields), required: ["id", "name", "extends"] };
  return { $schema, title: "Nightfall theme", anyOf: [standalone, changes], definitions };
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
