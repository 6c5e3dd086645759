import {
  ApplicationCommandType,
  ChannelType,
  RESTJSONErrorCodes as Code,
  InteractionContextType,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { z } from "zod";
import { badRequest, invalidForm } from "../errors.js";
import type { CommandDefinition, CommandOption } from "../types.js";
import { bitfield, parseForm, requireUnique, text, totalLength } from "./form.js";

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const MAX_COMMAND_CHARACTERS = 8000;
const MAX_COMMANDS = [
  [ApplicationCommandType.ChatInput, 100],
  [ApplicationCommandType.User, 15],
  [ApplicationCommandType.Message, 15],
] as const;

export const choiceList = z.array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) })).max(25);

const optionSchema: z.ZodType<CommandOption> = z.looseObject({
  type: z.enum(Type),
  name: z.string(),
  description: text(1, 100),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choiceList.optional(),
  options: z.lazy(() => z.array(optionSchema).max(25)).optional(),
  channel_types: z.array(z.enum(ChannelType)).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

const commandList = z.array(
  z.looseObject({
    type: z.enum(ApplicationCommandType).default(ApplicationCommandType.ChatInput),
    name: text(1, 32),
    description: text(0, 100).default(""),
    options: z.array(optionSchema).max(25).optional(),
    contexts: z.array(z.enum(InteractionContextType)).nullish(),
    dm_permission: z.boolean().nullish(),
    default_member_permissions: bitfield.transform(String).nullish(),
  }),
);

export function isBranch({ type }: CommandOption): boolean {
  return type === Type.Subcommand || type === Type.SubcommandGroup;
}

function checkName(name: string): void {
  if (!NAME.test(name) || name !== name.toLowerCase()) invalidForm(`"${name}" is not a valid command or option name`);
}

function mayContain(parent: Type | undefined, option: CommandOption): boolean {
  if (parent === Type.SubcommandGroup) return option.type === Type.Subcommand;
  return parent === undefined || (parent === Type.Subcommand && !isBranch(option));
}

function checkChoices({ type, choices, autocomplete }: CommandOption, path: string): void {
  if (!choices?.length && !autocomplete) return;
  if (choices?.length && autocomplete) invalidForm(`${path} has both choices and autocomplete`);
  if (![Type.String, Type.Integer, Type.Number].includes(type)) invalidForm(`${path} cannot offer choices`);
  const expected = type === Type.String ? "string" : "number";
  if (choices?.some(({ value }) => typeof value !== expected))
    invalidForm(`${path} has a choice that is no ${expected}`);
}

function checkOptions(options: CommandOption[], path: string, parent?: Type): void {
  requireUnique(
    options.map(({ name }) => name),
    `in ${path}, the name`,
  );
  if (options.some(isBranch) && !options.every(isBranch)) invalidForm(`${path} mixes subcommands with options`);
  for (const [index, option] of options.entries()) {
    const optionPath = `${path} ${option.name}`;
    checkName(option.name);
    if (!mayContain(parent, option)) invalidForm(`${optionPath} is nested where it is not allowed`);
    if (option.required && index > 0 && !options[index - 1]?.required)
      invalidForm(`${optionPath} is required but follows an optional option`);
    checkChoices(option, optionPath);
    checkOptions(option.options ?? [], optionPath, option.type);
  }
}

function textsOf(node: Pick<CommandOption, "name" | "description" | "choices" | "options">): string[] {
  const choices = (node.choices ?? []).flatMap(({ name, value }) => [name, String(value)]);
  return [node.name, node.description, ...choices, ...(node.options ?? []).flatMap(textsOf)];
}

export function parseCommands(body: unknown): Omit<CommandDefinition, "id">[] {
  const commands = parseForm(commandList, body);
  for (const [type, max] of MAX_COMMANDS) {
    const names = commands.filter((command) => command.type === type).map(({ name }) => name);
    if (names.length > max) badRequest(Code.MaximumNumberOfApplicationCommandsReached, `More than ${max} commands`);
    requireUnique(names, "the command name");
  }
  for (const command of commands.filter(({ type }) => type === ApplicationCommandType.ChatInput)) {
    checkName(command.name);
    if (!command.description) invalidForm(`/${command.name} has no description`);
    checkOptions(command.options ?? [], `/${command.name}`);
    if (totalLength(textsOf(command)) > MAX_COMMAND_CHARACTERS)
      invalidForm(`/${command.name} is over ${MAX_COMMAND_CHARACTERS} characters`);
  }
  return commands;
}
