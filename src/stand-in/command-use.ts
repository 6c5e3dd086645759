import {
  ApplicationCommandType,
  PermissionFlagsBits as Flag,
  InteractionContextType,
  InteractionType,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { requireNotArchived } from "./channels.js";
import { refuse } from "./errors.js";
import type { InteractionRequest } from "./interactions.js";
import { isBranch } from "./limits/commands.js";
import { requireCanPost, requireInChannel } from "./permissions.js";
import { Resolved } from "./resolved.js";
import type { ChannelState, Payload } from "./state.js";
import type { CommandDefinition, CommandOption, OptionValue } from "./types.js";
import type { World } from "./world.js";

const MAX_STRING_LENGTH = 6000;

export interface CommandUse {
  userId: string;
  channelId: string;
  command: string;
  values: Record<string, OptionValue>;
  /** Set while the person is still typing this option. */
  focused?: string;
}

function requireAvailable(definition: CommandDefinition, channel: ChannelState, userId: string): void {
  const context = channel.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  const offered = definition.contexts?.includes(context) ?? (channel.guild || definition.dm_permission !== false);
  if (!offered) refuse(`/${definition.name} is not offered in ${channel.guild ? "servers" : "DMs"}`);
  requireCanPost(channel, userId);
  requireNotArchived(channel);
  requireInChannel(channel, userId, Flag.UseApplicationCommands);
  if (!channel.guild || !definition.default_member_permissions) return;
  // A default of "0" leaves the command to administrators.
  requireInChannel(channel, userId, BigInt(definition.default_member_permissions) || Flag.Administrator);
}

function requireInRange(name: string, amount: number, min: number, max: number): void {
  if (amount < min) refuse(`${name} is below the minimum of ${min}`);
  if (amount > max) refuse(`${name} is above the maximum of ${max}`);
}

function wireValue(option: CommandOption, value: OptionValue, resolved: Resolved): string | number | boolean {
  const { type, name, choices } = option;
  if (choices?.length && !choices.some((choice) => choice.value === value))
    refuse(`"${value}" is not one of the choices for ${name}`);
  if (typeof value === "string") {
    if (type === Type.User) return resolved.user(value);
    if (type === Type.Role) return resolved.role(value);
    if (type === Type.Mentionable) return resolved.mentionable(value);
    if (type === Type.Channel) return resolved.channel(value, option.channel_types);
    if (type === Type.String) {
      requireInRange(
        `The length of ${name}`,
        value.length,
        option.min_length ?? 1,
        option.max_length ?? MAX_STRING_LENGTH,
      );
      return value;
    }
  }
  if (
    typeof value === "number" &&
    (type === Type.Number ? Number.isFinite(value) : type === Type.Integer && Number.isSafeInteger(value))
  ) {
    requireInRange(name, value, option.min_value ?? -Infinity, option.max_value ?? Infinity);
    return value;
  }
  if (typeof value === "boolean" && type === Type.Boolean) return value;
  if (typeof value === "object" && type === Type.Attachment) return resolved.attachment(value);
  refuse(`${name} takes a value of type ${Type[type]}`);
}

function leafOptions(
  options: CommandOption[],
  { command, values, focused }: CommandUse,
  resolved: Resolved,
): Payload[] {
  const unknown = Object.keys(values).find((name) => !options.some((option) => option.name === name));
  if (unknown !== undefined) refuse(`/${command} has no option "${unknown}"`);
  if (focused !== undefined && !options.some((option) => option.name === focused && option.autocomplete)) {
    refuse(`/${command} has no autocomplete option "${focused}"`);
  }
  return options.flatMap((option): Payload[] => {
    const { name, type } = option;
    const value = values[name];
    if (name === focused) return [{ name, type, value: String(value ?? ""), focused: true }];
    if (value !== undefined) return [{ name, type, value: wireValue(option, value, resolved) }];
    if (option.required && focused === undefined) refuse(`/${command} requires the option "${name}"`);
    return [];
  });
}

function nestedOptions(options: CommandOption[], words: string[], use: CommandUse, resolved: Resolved): Payload[] {
  const [word, ...rest] = words;
  if (word === undefined) {
    if (options.some(isBranch)) refuse(`/${use.command} needs a subcommand`);
    return leafOptions(options, use, resolved);
  }
  const branch =
    options.find((option) => option.name === word && isBranch(option)) ?? refuse(`Unknown command /${use.command}`);
  return [{ name: word, type: branch.type, options: nestedOptions(branch.options ?? [], rest, use, resolved) }];
}

export function commandRequest(world: World, use: CommandUse): InteractionRequest {
  const { userId, command } = use;
  const channel = world.channel(use.channelId);
  const [name, ...words] = command.trim().split(/\s+/);
  const definition = world.commands.find(
    (known) => known.name === name && known.type === ApplicationCommandType.ChatInput,
  );
  if (!definition) refuse(`Unknown command /${command}`);
  requireAvailable(definition, channel, userId);
  const resolved = new Resolved(world, userId, channel);
  const options = nestedOptions(definition.options ?? [], words, use, resolved);
  const type =
    use.focused === undefined ? InteractionType.ApplicationCommand : InteractionType.ApplicationCommandAutocomplete;
  const data = { id: definition.id, name, type: definition.type, options, resolved: resolved.data };
  return { type, userId, channel, command, data };
}
