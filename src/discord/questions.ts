import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  RESTJSONErrorCodes as Code,
  type CommandInteractionOption,
  CommandInteractionOptionResolver,
  ComponentType,
  ApplicationCommandOptionType as Option,
} from "discord.js";
import { button, MINUTE, PLAIN_LENGTH, type Post, Question, Refused } from "../hosting/basics/index.js";
import { COMMANDS } from "./commands/index.js";
import { CONTROLS } from "./controls/index.js";
import { isRefusal } from "./delivery/errors.js";
import { isMove } from "./move-failures.js";
import { type Answerable, REFUSAL_MARK } from "./reply.js";
import type { Command, Reply, Request } from "./request.js";

// Nothing is stored for a question. Its last line repeats what was sent, and each button's id holds one reading, so
// it outlives a restart and leaves nothing to erase.

const ECHO = "-# You sent ";
const ID_LENGTH = 100;
/** After this, `tomorrow` or `tonight` may no longer mean what it did. */
const OPEN_FOR = 30 * MINUTE;
/** A file is not among them, and no command that takes one has another option to ask about. */
const REPEATABLE: readonly Option[] = [
  Option.String,
  Option.Integer,
  Option.Number,
  Option.Boolean,
  Option.User,
  Option.Role,
];

/** The names of a question's buttons, which the router takes before any other control. */
export const ANSWERS = ["meant", "meant-move"];

/** A command or a form, as it was filled in. */
interface Sent {
  /** Such as `/setup schedule`. A form has none. */
  command?: string;
  formId?: string;
  values: [name: string, value: string][];
}

/** The press of one of a question's buttons. */
type Answer = ButtonInteraction & { customId: `meant${string}` };

export function isAnswer(interaction: Answerable): interaction is Answer {
  return interaction.isButton() && ANSWERS.includes(interaction.customId.split(":")[0] ?? "");
}

/** A refusal's readings as buttons, unless it has none or what was sent cannot be repeated. */
export function questionPost(interaction: Answerable, refusal: Refused): Post | undefined {
  if (!(refusal instanceof Question)) return undefined;
  const sent = sentWith(interaction);
  const doubtful = sent && valueInDoubt(sent, refusal.typed.trim());
  if (!sent || !doubtful) return undefined;
  const [name, value] = doubtful;
  const start = [isMove(interaction) ? "meant-move" : "meant", encode(sent.formId ?? "", /[%:]/g), name];
  const controls = refusal.readings.map(({ label, text }) => {
    const meant = value.replace(refusal.typed.trim(), () => text);
    return button(label, [...start, meant]);
  });
  const spans = [sent.command ?? [], sent.values.map((pair) => pair.join(":"))].flat();
  const echo = spans.map((span) => `\`${encode(span, /[`\r\n]|%(?=[0-9A-F]{2})/g)}\``).join(" ");
  const text = `${REFUSAL_MARK} ${refusal.message}\n${ECHO}${echo}`;
  const usable = [...new Map(controls.map((it) => [it.id, it])).values()];
  return text.length <= PLAIN_LENGTH && usable.every(({ id }) => id.length <= ID_LENGTH)
    ? { text, controls: usable }
    : undefined;
}

/** Runs the command or form again with the reading that was pressed, as if the person had sent that now. */
export async function runAnswer(request: Request, interaction: ButtonInteraction): Promise<Reply> {
  const { message, client, appPermissions } = interaction;
  if (request.caller.sentAt - message.createdTimestamp > OPEN_FOR)
    throw new Refused("That question is more than half an hour old. Please send the command again.");
  // A game takes each id once, so two quick taps cannot give one order twice.
  const caller = { ...request.caller, interactionId: message.id };
  const sent = answered(interaction);
  const [control = "", gameId, ...args] = sent.formId?.split(":") ?? [];
  const form = CONTROLS[control];
  if (form) return form({ ...request, caller, gameId: Number(gameId), args, fields: Object.fromEntries(sent.values) });
  const { command, path, options } = definitionOf(sent);
  if (!command) throw new Refused("That button no longer works.");
  const values = await Promise.all(
    sent.values.map(async ([name, value]) => {
      const type = options.find((option) => option.name === name)?.type ?? Option.String;
      return { name, type, ...(await resolved(interaction, type, value)) };
    }),
  );
  const nested = path.reduceRight<object[]>((inner, { name, type }) => [{ name, type, options: inner }], values);
  // Only its typings keep this constructor private.
  const resolver = Reflect.construct(CommandInteractionOptionResolver, [client, nested, {}]);
  return command.run({ ...request, caller, options: resolver, botPermissions: appPermissions.bitfield });
}

/** A value as Discord sends it with a command. A member or a role is looked up again, since it may have gone. */
async function resolved({ guild }: ButtonInteraction, type: Option, value: string): Promise<object> {
  if (type === Option.String) return { value };
  if (type !== Option.Role && type !== Option.User) return { value: JSON.parse(value) };
  const role = type === Option.Role && guild?.roles.cache.get(value);
  if (role) return { value, role };
  const member =
    type === Option.User &&
    (await guild?.members.fetch({ user: value, force: true, cache: false }).catch((error: unknown) => {
      if (!isRefusal(error, Code.UnknownMember)) throw error;
    }));
  if (member) return { value, member, user: member.user };
  throw new Refused("I cannot find the member or role that you named in this server. Please send the command again.");
}

function sentWith(interaction: Answerable): Sent | undefined {
  if (isAnswer(interaction)) return answered(interaction);
  if (interaction.isChatInputCommand()) return commandSent(interaction);
  if (!interaction.isModalSubmit()) return undefined;
  const values = [...interaction.fields.fields.values()].flatMap((it): Sent["values"] =>
    it.type === ComponentType.TextInput && it.value.trim() ? [[it.customId, it.value]] : [],
  );
  return { formId: interaction.customId, values };
}

function commandSent({ commandName, options }: ChatInputCommandInteraction): Sent | undefined {
  const leaves = (given: readonly CommandInteractionOption[]): CommandInteractionOption[] =>
    given.flatMap((option) => (option.value === undefined ? leaves(option.options ?? []) : option));
  const given = leaves(options.data);
  if (!given.every(({ type }) => REPEATABLE.includes(type))) return undefined;
  const words = [commandName, options.getSubcommandGroup(false), options.getSubcommand(false)].filter(Boolean);
  return { command: `/${words.join(" ")}`, values: given.map(({ name, value }) => [name, String(value)]) };
}

function answered({ customId, message }: ButtonInteraction): Sent {
  const [, formId, doubtful, ...meant] = customId.split(":");
  const line = message.content.slice(message.content.lastIndexOf("\n") + 1);
  const spans = [...line.matchAll(/`([^`]*)`/g)].map(([, span = ""]) => decode(span));
  const command = formId ? undefined : spans.shift();
  const values = spans.map((span): Sent["values"][number] => {
    const [name = "", ...value] = span.split(":");
    return [name, (name === doubtful ? meant : value).join(":")];
  });
  return { command, formId: formId ? decode(formId) : undefined, values };
}

/** Options with suggestions come first, since a message may well have the same words as a name. */
function valueInDoubt(sent: Sent, typed: string): Sent["values"][number] | undefined {
  const named = definitionOf(sent).options.filter((option) => "autocomplete" in option && option.autocomplete);
  const suggested = named.flatMap((option) => sent.values.filter(([name]) => name === option.name));
  const whole = [...suggested, ...sent.values].find(([, value]) => value.trim() === typed);
  const [holder, another] = suggested.filter(([, value]) => value.includes(typed));
  return whole ?? (another ? undefined : holder);
}

interface Definition {
  command?: Command;
  /** Its group and subcommand. */
  path: APIApplicationCommandOption[];
  options: APIApplicationCommandBasicOption[];
}

function definitionOf(sent: Sent): Definition {
  const [commandName, ...words] = sent.command?.slice(1).split(" ") ?? [];
  const command = COMMANDS.find(({ definition }) => definition.name === commandName);
  const path: APIApplicationCommandOption[] = [];
  let options: APIApplicationCommandOption[] = command?.definition.toJSON().options ?? [];
  for (const word of words) {
    const inner = options.find(({ name }) => name === word);
    if (!inner) return { path: [], options: [] };
    path.push(inner);
    options = ("options" in inner && inner.options) || [];
  }
  return { command, path, options: options as APIApplicationCommandBasicOption[] };
}

function encode(text: string, special: RegExp): string {
  return text.replace(special, (it) => `%${it.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);
}

function decode(text: string): string {
  return text.replace(/%([0-9A-F]{2})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
