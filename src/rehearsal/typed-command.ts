import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { ApplicationCommandOptionType as Type } from "discord.js";
import { pick } from "../hosting/basics/index.js";
import type { CommandOption, OptionValue } from "../stand-in/index.js";
import { fold } from "../themes/index.js";
import type { Server } from "./server.js";

/** A sandbox line that cannot be understood. */
export class LineError extends Error {}

export interface ParsedCommand {
  command: string;
  options: Record<string, OptionValue>;
  /** The option typed last, which suggestions are for. */
  focused?: string;
}

/** Reads `/game create theme:classic` as Discord's client would. Text before any option's name goes to the first. */
export function parseCommand(server: Server, text: string, folder: string): ParsedCommand {
  const definitions = server.stage.discord.commands();
  let [word, rest] = firstWord(text.slice(1));
  const definition = definitions.find(({ name }) => name === word.toLowerCase());
  if (!definition)
    throw new LineError(`There is no /${word}. The commands are ${definitions.map(({ name }) => name).join(", ")}.`);
  let command = definition.name;
  let known = definition.options ?? [];
  while (known[0]?.type === Type.Subcommand || known[0]?.type === Type.SubcommandGroup) {
    [word, rest] = firstWord(rest);
    const subcommand = known.find(({ name }) => name === word.toLowerCase());
    if (!subcommand)
      throw new LineError(`/${command} is followed by one of ${known.map(({ name }) => name).join(", ")}.`);
    command += ` ${subcommand.name}`;
    known = subcommand.options ?? [];
  }
  const pairs = splitOptions(
    rest,
    known.map(({ name }) => name),
  );
  const options = pairs.map(([name, value]) => [
    name,
    convert(
      server,
      known.find((it) => it.name === name),
      value,
      folder,
    ),
  ]);
  return { command, options: Object.fromEntries(options), focused: pairs.at(-1)?.[0] ?? known[0]?.name };
}

export function splitOptions(text: string, names: string[]): [string, string][] {
  const [firstName] = names;
  if (firstName === undefined && text !== "") throw new LineError(`Nothing can follow that, but there is "${text}".`);
  if (firstName === undefined) return [];
  const [bare = "", ...parts] = text.split(new RegExp(`(?:^|\\s)(${names.join("|")})\\s*:`, "i"));
  const [, unknown] = /^([a-z-]+):/i.exec(bare) ?? [];
  if (unknown) throw new LineError(`There is no option ${unknown}. The options are ${names.join(", ")}.`);
  const pairs: [string, string][] = bare.trim() ? [[firstName, bare]] : [];
  for (let at = 0; at < parts.length; at += 2) pairs.push([parts[at]?.toLowerCase() ?? "", parts[at + 1] ?? ""]);
  return pairs.map(([name, value]) => [name, value.trim().replace(/^["“](.*)["”]$/, "$1")]);
}

export function firstWord(text: string): [string, string] {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  return [word, rest];
}

function convert(
  { stage, guildId, people }: Server,
  option: CommandOption | undefined,
  text: string,
  folder: string,
): OptionValue {
  const among = (things: [string, string][], what: string): string =>
    pick(
      things.map(([label, id]) => ({ value: id, label, token: id })),
      text,
      what,
    );
  switch (option?.type) {
    case Type.User:
      return among([...people], "member");
    case Type.Role:
      return among(
        stage.discord.roles(guildId).map(({ name, id }) => [name, id]),
        "role",
      );
    case Type.Channel:
      return among(
        stage.discord.channels(guildId).map(({ name, id }) => [name, id]),
        "channel",
      );
    case Type.Integer:
      return /^-?\d+$/.test(text) ? Number(text) : text;
    case Type.Boolean:
      return { true: true, yes: true, false: false, no: false }[fold(text)] ?? text;
    case Type.Attachment:
      try {
        return { name: basename(text), data: readFileSync(resolve(folder, text)) };
      } catch (error) {
        throw new LineError(`The file cannot be read (${(error as Error).message}).`);
      }
    default:
      return option?.choices?.find(({ name }) => fold(name) === fold(text))?.value ?? text;
  }
}
