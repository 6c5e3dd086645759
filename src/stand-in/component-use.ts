import { ComponentType, PermissionFlagsBits as Flag, InteractionType } from "discord.js";
import { refuse } from "./errors.js";
import type { InteractionRequest } from "./interactions.js";
import { type ComponentNode, flattenComponents } from "./limits/components.js";
import { requireInChannel } from "./permissions.js";
import { Resolved } from "./resolved.js";
import type { MessageState, Payload } from "./state.js";
import type { Modal, ModalInput } from "./types.js";
import type { World } from "./world.js";

function usableComponent(message: MessageState, userId: string, customId: string): ComponentNode {
  requireInChannel(message.channel, userId, Flag.ViewChannel);
  if (message.ephemeralFor && message.ephemeralFor !== userId) refuse("That message is visible only to someone else");
  const component = flattenComponents(message.components).find((node) => node.custom_id === customId);
  if (!component) refuse(`The message has no component "${customId}"`);
  if (component.disabled) refuse(`"${customId}" is disabled`);
  return component;
}

export function pressRequest(source: MessageState, userId: string, customId: string): InteractionRequest {
  const { type } = usableComponent(source, userId, customId);
  if (type !== ComponentType.Button) refuse(`"${customId}" is not a button`);
  const data = { custom_id: customId, component_type: type };
  return { type: InteractionType.MessageComponent, userId, channel: source.channel, source, data };
}

export function selectRequest(
  world: World,
  source: MessageState,
  userId: string,
  customId: string,
  values: string[],
): InteractionRequest {
  const { type, options, min_values: min = 1, max_values: max = 1 } = usableComponent(source, userId, customId);
  if (type === ComponentType.Button) refuse(`"${customId}" is not a select`);
  if (values.length < min || values.length > max || new Set(values).size < values.length) {
    refuse(`"${customId}" takes ${min} to ${max} different values`);
  }
  const resolved = new Resolved(world, userId, source.channel);
  for (const value of values) {
    if (type === ComponentType.UserSelect) resolved.user(value);
    else if (type === ComponentType.RoleSelect) resolved.role(value);
    else if (type === ComponentType.MentionableSelect) resolved.mentionable(value);
    else if (type === ComponentType.ChannelSelect) resolved.channel(value);
    else if (!options?.some((option) => option.value === value)) refuse(`"${value}" is not on offer in "${customId}"`);
  }
  const [menu, pick] = [`${userId} ${customId}`, JSON.stringify(values)];
  if (source.picks?.get(menu) === pick) refuse("The menu still shows that choice, so choosing it again sends nothing");
  source.picks = (source.picks ?? new Map()).set(menu, pick);
  const data = { custom_id: customId, component_type: type, values, resolved: resolved.data };
  return { type: InteractionType.MessageComponent, userId, channel: source.channel, source, data };
}

function submittedInput(input: ModalInput, value: string, index: number): Payload {
  if (value === "" && input.required) refuse(`"${input.label}" is required`);
  if (value !== "" && (value.length < input.minLength || value.length > input.maxLength)) {
    refuse(`"${input.label}" takes ${input.minLength} to ${input.maxLength} characters`);
  }
  const id = 2 * index + 1;
  const component = { type: ComponentType.TextInput, id: id + 1, custom_id: input.customId, value };
  return input.labelled
    ? { type: ComponentType.Label, id, component }
    : { type: ComponentType.ActionRow, id, components: [component] };
}

export function modalRequest(
  world: World,
  userId: string,
  modal: Modal,
  values: Record<string, string>,
): InteractionRequest {
  const channel = world.channel(modal.channelId);
  if (modal.userId !== userId) refuse("That modal was shown to someone else");
  requireInChannel(channel, userId, Flag.ViewChannel);
  const unknown = Object.keys(values).find((id) => !modal.inputs.some((input) => input.customId === id));
  if (unknown !== undefined) refuse(`The modal has no input "${unknown}"`);
  const components = modal.inputs.map((input, index) =>
    submittedInput(input, values[input.customId] ?? input.value, index),
  );
  const source = world.messages.get(modal.messageId ?? "");
  return {
    type: InteractionType.ModalSubmit,
    userId,
    channel,
    source,
    data: { custom_id: modal.customId, components },
  };
}
