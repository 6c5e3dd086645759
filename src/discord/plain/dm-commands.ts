import { CommandInteractionOptionResolver, ApplicationCommandOptionType as Option } from "discord.js";
import { button, type Post, Question, quote, Refused } from "../../hosting/basics/index.js";
import { WhichGame } from "../../hosting/game/index.js";
import { splitOptions } from "../../hosting/plain/index.js";
import { readSwitch } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { COMMANDS } from "../commands/index.js";
import { REFUSAL_MARK } from "../reply.js";
import type { Reply, Request } from "../request.js";

const LONGEST_VALUE = 200;
const ID_LENGTH = 100;
const MOST_BUTTONS = 25;

/** Runs a command that came as text. Words before any option's name go to its first option that takes text. */
export async function runWritten(request: Request, name: string, rest: string): Promise<Reply> {
  const command = COMMANDS.find(({ definition }) => definition.name === name);
  if (!command) throw new Refused("That button no longer works.");
  const known = command.definition.toJSON().options ?? [];
  const [first, named] = splitOptions(
    rest,
    known.map((option) => option.name),
  );
  const firstName = known.find(({ type }) => type === Option.String)?.name;
  const typed: Record<string, string | undefined> = first && firstName ? { [firstName]: first, ...named } : named;
  const values = known.flatMap((definition) => {
    const { name: option, type, required } = definition;
    const longest = ("max_length" in definition && definition.max_length) || LONGEST_VALUE;
    const text = typed[option];
    if (text === undefined && required) throw new Refused(`Say which ${option}, as in \`${name} NAME\`.`);
    if (text && text.length > longest)
      throw new Refused(`That has ${text.length} characters, and \`${option}:\` takes up to ${longest}.`);
    return text === undefined ? [] : { name: option, type, value: readValue(option, type, text) };
  });
  // Only its typings keep this constructor private.
  const options = Reflect.construct(CommandInteractionOptionResolver, [undefined, values, {}]);
  try {
    return await command.run({ ...request, options, botPermissions: 0n });
  } catch (error) {
    const takesGame = known.some((option) => option.name === "game");
    const question =
      (error instanceof Question && asButtons(error, name, rest)) ||
      (error instanceof WhichGame && takesGame && gameButtons(error, name, rest));
    if (!question) throw error;
    return question;
  }
}

function asButtons({ message, typed, readings }: Question, name: string, rest: string): Post | undefined {
  const controls = readings.map(({ label, text }) =>
    button(label, ["plain-command", 0, name, rest.replace(typed, () => text)]),
  );
  const fits = rest.includes(typed) && controls.every(({ id }) => id.length <= ID_LENGTH);
  return fits ? { text: `${REFUSAL_MARK} ${message}`, controls } : undefined;
}

function gameButtons({ tables }: WhichGame, name: string, rest: string): Post | undefined {
  const controls = tables
    .slice(0, MOST_BUTTONS)
    .map(({ game }) => button(game.title, ["plain-command", 0, name, `${rest} game:${game.id}`]));
  const games = tables.map(({ game }) => `- ${escapeText(game.title)}: <#${game.channelId}>`);
  const text = ["I have done nothing yet. For which game is that?", ...games].join("\n");
  return controls.every(({ id }) => id.length <= ID_LENGTH) ? { text, controls } : undefined;
}

function readValue(option: string, type: Option, text: string): string | number | boolean {
  const read = {
    [Option.String]: text,
    [Option.Boolean]: readSwitch(text),
    [Option.Integer]: /^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined,
  };
  const value = read[type as keyof typeof read];
  if (value === undefined) throw new Refused(`\`${option}:\` cannot be ${quote(text)}.`);
  return value;
}
