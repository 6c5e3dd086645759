import { ButtonStyle, ComponentType, TextInputStyle } from "discord.js";
import { z } from "zod";
import { invalidForm } from "../errors.js";
import type { Modal, ModalInput } from "../types.js";
import { parseForm, requireUnique, text } from "./form.js";

const MAX_V2_COMPONENTS = 40;
const MAX_INPUT_LENGTH = 4000;
const customId = text(1, 100);

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(0, 80).nullish(),
    emoji: z.object({}).nullish(),
    custom_id: customId.nullish(),
    url: text(1, 512).nullish(),
  })
  .refine(({ label, emoji }) => label || emoji, "a button needs a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    "a link button takes a url, and any other button a custom_id",
  );

const anySelect = {
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
};

const stringSelect = z
  .object({
    ...anySelect,
    type: z.literal(ComponentType.StringSelect),
    options: z
      .array(z.object({ label: text(1, 100), value: text(1, 100), description: text(0, 100).nullish() }))
      .min(1)
      .max(25),
  })
  .refine(({ options }) => new Set(options.map(({ value }) => value)).size === options.length, "option values repeat")
  .refine(({ options, max_values }) => max_values <= options.length, "max_values exceeds the number of options")
  .refine(({ min_values, max_values }) => min_values <= max_values, "min_values exceeds max_values");

const entitySelect = z.object({
  ...anySelect,
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
});

const actionRow = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion("type", [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length <= 1 || components.every(({ type }) => type === ComponentType.Button),
    "a select takes a whole row",
  );

const classicLayout = z.object({ components: z.array(actionRow).max(5) });

/** The part of any component, of either layout, that limits and presses depend on. */
export interface ComponentNode {
  type: ComponentType;
  custom_id?: string;
  disabled?: boolean;
  min_values?: number;
  max_values?: number;
  options?: { value: string }[];
  components?: ComponentNode[];
  accessory?: ComponentNode;
}

export function flattenComponents(components: readonly ComponentNode[]): ComponentNode[] {
  return components.flatMap((node) => [
    node,
    ...flattenComponents([...(node.components ?? []), ...(node.accessory ? [node.accessory] : [])]),
  ]);
}

export function checkComponents(components: readonly ComponentNode[], isV2: boolean): void {
  if (components.length === 0) return;
  if (!isV2) parseForm(classicLayout, { components });
  const all = flattenComponents(components);
  if (isV2) {
    if (all.length > MAX_V2_COMPONENTS) invalidForm(`more than ${MAX_V2_COMPONENTS} components`);
    for (const node of all) if (node.type === ComponentType.ActionRow) parseForm(actionRow, node);
  }
  requireUnique(
    all.flatMap((node) => node.custom_id ?? []),
    "custom_id",
  );
}

const textInput = z.object({
  type: z.literal(ComponentType.TextInput),
  custom_id: customId,
  style: z.enum(TextInputStyle),
  required: z.boolean().nullish(),
  min_length: z.int().min(0).max(MAX_INPUT_LENGTH).nullish(),
  max_length: z.int().min(1).max(MAX_INPUT_LENGTH).nullish(),
  value: text(0, MAX_INPUT_LENGTH).nullish(),
  placeholder: text(0, 100).nullish(),
});

const modalPart = z.discriminatedUnion("type", [
  z.object({
    type: z.literal(ComponentType.Label),
    label: text(1, 45),
    description: text(0, 100).nullish(),
    component: textInput,
  }),
  z.object({
    type: z.literal(ComponentType.ActionRow),
    components: z.tuple([textInput.extend({ label: text(1, 45) })]),
  }),
  z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) }),
]);

const modalSchema = z.object({ custom_id: customId, title: text(1, 45), components: z.array(modalPart).min(1).max(5) });

function inputsOf(part: z.infer<typeof modalPart>): ModalInput[] {
  if (part.type === ComponentType.TextDisplay) return [];
  const labelled = part.type === ComponentType.Label;
  const input = labelled ? { ...part.component, label: part.label } : part.components[0];
  return [
    {
      customId: input.custom_id,
      label: input.label,
      required: input.required ?? true,
      minLength: input.min_length ?? 0,
      maxLength: input.max_length ?? MAX_INPUT_LENGTH,
      value: input.value ?? "",
      labelled,
    },
  ];
}

export function parseModal(data: unknown): Pick<Modal, "customId" | "title" | "inputs"> {
  const modal = parseForm(modalSchema, data);
  const inputs = modal.components.flatMap(inputsOf);
  requireUnique(
    inputs.map((input) => input.customId),
    "custom_id",
  );
  return { customId: modal.custom_id, title: modal.title, inputs };
}
