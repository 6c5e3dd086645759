import { stripVTControlCharacters } from "node:util";
import { ComponentType, PermissionFlagsBits } from "discord.js";
import { MINUTE, matches, type Named, parseMinutes, pick, Refused } from "../hosting/basics/index.js";
import { GRACE } from "../hosting/game/index.js";
import type { Message, Modal, Outcome, StandIn } from "../stand-in/index.js";
import { fold } from "../themes/index.js";
import { HOST_PERMISSIONS, Server } from "./server.js";
import type { Stage } from "./stage.js";
import { Transcript, type TranscriptOptions } from "./transcript.js";
import { firstWord, LineError, parseCommand, splitOptions } from "./typed-command.js";
import { asMessage } from "./typed-message.js";

const LONGEST_WAIT_DAYS = 366;

export const SANDBOX_HELP = `People and channels exist once you name them. The first person named can host; "owner" owns the server.
A place is #channel, #thread-1 or dm.
  ann #town /vote player:bob      a slash command
  ann #town hello                 a post, or with dm a DM; @bob and @Nightfall are mentions, \\n starts a new line
  ann type dm /act bob            the same, even if it begins with a slash
  ann suggest dm /act target:b    the suggestions for the last option
  ann press #town Join            the newest button with that label
  ann choose dm bob               an entry of the newest menu that has it; or "Protect > bob"
  ann fill message:hello          the form that a button opened
  ann edit #town new text         edit their last post; "ann delete #town" deletes it
  ann close-dms, ann open-dms, ann leave, ann nick NAME, ann grant Manage Threads
  intent on, intent off           restarts the bot with or without Message Content
  wait 24h, restart, down 3h      time passes with the bot up; it restarts; it is down that long
  # a comment`;

/** Acts out lines such as `ann #town /vote player:bob`, and prints what comes of each. */
export class Sandbox {
  readonly server: Server;
  private readonly discord: StandIn;
  private readonly transcript: Transcript;
  private readonly forms = new Map<string, Modal>();

  /** `folder` is where the paths of attachments start from. */
  constructor(
    private readonly stage: Stage,
    output: TranscriptOptions,
    private readonly folder: string,
  ) {
    this.server = new Server(stage, "Sandbox");
    this.discord = stage.discord;
    this.transcript = new Transcript(this.server, output);
  }

  /** Returns what is wrong with the line, if it could not be acted out. A refusal by the bot is not that. */
  async run(line: string): Promise<string | undefined> {
    const text = stripVTControlCharacters(line).normalize().trim();
    if (text === "" || text.startsWith("#")) return undefined;
    try {
      await this.perform(text);
      return undefined;
    } catch (error) {
      if (error instanceof LineError || error instanceof Refused) return error.message.replace(/\\(.)/g, "$1");
      throw error;
    } finally {
      this.transcript.flush();
    }
  }

  private async perform(text: string): Promise<void> {
    const [first, rest] = firstWord(text);
    switch (first.toLowerCase()) {
      case "help":
        return this.transcript.note(SANDBOX_HELP);
      case "restart":
        await this.stage.restart();
        return this.transcript.note("-- The bot has restarted.");
      case "intent":
        if (!["on", "off"].includes(fold(rest))) throw new LineError('Expected "intent on" or "intent off".');
        this.stage.options.messageContent = fold(rest) === "on";
        await this.stage.restart();
        return this.transcript.note(`-- The bot has restarted with Message Content ${fold(rest)}.`);
      case "wait":
        // With the sweep's grace, so that waiting a phase's length ends the phase.
        return this.stage.wait(lengthOf(rest) + GRACE, () => this.transcript.flush());
      case "down": {
        const length = lengthOf(rest);
        await this.stage.stopBot();
        await this.stage.wait(length);
        return this.stage.startBot();
      }
      default: {
        const outcome = await this.stage.act(() => this.personDoes(first, rest));
        if (outcome?.refused) this.transcript.note(`-- Discord refuses: ${outcome.refused}`);
        if (!outcome?.modal) return;
        this.forms.set(outcome.modal.userId, outcome.modal);
        this.transcript.note(
          `-- A form opens, "${outcome.modal.title}": ${outcome.modal.inputs.map((it) => `${it.customId}:`).join(" ")}`,
        );
      }
    }
  }

  private async personDoes(name: string, text: string): Promise<Outcome | undefined> {
    const { discord, server } = this;
    const [word, rest] = firstWord(text);
    const verb = word.toLowerCase();
    const inPlace: Record<string, (userId: string, channelId: string, what: string) => Promise<Outcome> | Outcome> = {
      suggest: (...given) => this.suggest(...given),
      press: (...given) => this.operate(ComponentType.Button, ...given),
      choose: (...given) => this.operate(ComponentType.StringSelect, ...given),
      type: (userId, channelId, what) => discord.post(userId, channelId, asMessage(server, what)),
      edit: (userId, channelId, what) =>
        discord.editPost(userId, this.lastPost(userId, channelId).id, asMessage(server, what)),
      delete: (userId, channelId) => {
        discord.deleteMessage(this.lastPost(userId, channelId).id);
        return {};
      },
    };
    const anywhere: Record<string, (userId: string) => void> = {
      "close-dms": (userId) => discord.setDmsOpen(userId, false),
      "open-dms": (userId) => discord.setDmsOpen(userId, true),
      leave: (userId) => discord.leaveGuild(server.guildId, userId),
      nick: (userId) => discord.setNick(server.guildId, userId, rest),
      grant: (userId) =>
        discord.giveRole(server.guildId, userId, discord.createRole(server.guildId, rest, permissionNamed(rest))),
    };
    if (verb === "fill") return this.fill(this.person(name), rest);
    if (Object.hasOwn(anywhere, verb)) return void anywhere[verb]?.(this.person(name));
    const action = Object.hasOwn(inPlace, verb) ? inPlace[verb] : undefined;
    const [place, what] = action ? firstWord(rest) : [word, rest];
    if (place.toLowerCase() !== "dm" && !/^#./.test(place)) {
      throw new LineError(
        `Expected #channel or dm after "${action ? word : name}". The line "help" lists what can be typed.`,
      );
    }
    const userId = this.person(name);
    const channelId = this.place(userId, place);
    if (action) return action(userId, channelId, what);
    if (!what.startsWith("/")) return discord.post(userId, channelId, asMessage(server, what));
    const { command, options } = parseCommand(server, what, this.folder);
    return discord.command(userId, channelId, command, options);
  }

  private person(name: string): string {
    const { people } = this.server;
    const known = [...people].find(([other]) => other.localeCompare(name, "en", { sensitivity: "base" }) === 0);
    return (
      known?.[1] ??
      this.server.addMember(name.toLowerCase(), people.size === 1 ? { permissions: HOST_PERMISSIONS } : {})
    );
  }

  private place(userId: string, typed: string): string {
    const place = typed.toLowerCase();
    if (place === "dm") return this.discord.dmChannelId(userId);
    const known = this.discord.channels(this.server.guildId).find(({ id }) => this.transcript.placeOf(id) === place);
    if (known) return known.id;
    if (place.startsWith("#thread-")) throw new LineError(`There is no ${place}.`);
    this.transcript.note(`-- ${place} is a new channel.`);
    return this.discord.createChannel(this.server.guildId, place.slice(1));
  }

  private async suggest(userId: string, channelId: string, text: string): Promise<Outcome> {
    const { command, options, focused } = parseCommand(this.server, text, this.folder);
    if (!focused) throw new LineError(`/${command} has no option.`);
    const outcome = await this.discord.autocomplete(userId, channelId, command, focused, options);
    if (outcome.choices)
      this.transcript.note(`-- Suggestions: ${outcome.choices.map(({ name }) => name).join(" | ") || "none"}`);
    return outcome;
  }

  private operate(type: ComponentType, userId: string, channelId: string, label: string): Promise<Outcome> {
    const visible = this.discord
      .messages(channelId)
      .filter(({ ephemeralFor }) => [undefined, userId].includes(ephemeralFor));
    const perMessage = visible.toReversed().map((message) =>
      message.components
        .flatMap((row) => row.components)
        .flatMap((control): Named<() => Promise<Outcome>>[] => {
          if (control.type !== type || !("custom_id" in control)) return [];
          const id = control.custom_id;
          if (control.type === ComponentType.Button)
            return [{ value: () => this.discord.press(userId, message.id, id), label: control.label ?? "", token: id }];
          if (control.type !== ComponentType.StringSelect) return [];
          return control.options.map((option) => ({
            value: () => this.discord.select(userId, message.id, id, [option.value]),
            label: `${control.placeholder} > ${option.label}`,
            token: `${id} ${option.value}`,
            aliases: [option.label, `${firstWord(control.placeholder ?? "")[0]} ${option.label}`],
          }));
        }),
    );
    const exact = perMessage.find((options) =>
      options.some((it) => [it.label, ...(it.aliases ?? [])].some((name) => fold(name) === fold(label))),
    );
    const options = exact ?? perMessage.find((it) => matches(it, label).length > 0) ?? perMessage.flat();
    return pick(options, label, type === ComponentType.Button ? "button here" : "menu entry here")();
  }

  private fill(userId: string, text: string): Promise<Outcome> {
    const form = this.forms.get(userId);
    if (!form) throw new LineError("No form is open. Press the button that opens it first.");
    this.forms.delete(userId);
    const values = splitOptions(
      text,
      form.inputs.map((input) => input.customId),
    );
    return this.discord.submitModal(userId, form, Object.fromEntries(values));
  }

  private lastPost(userId: string, channelId: string): Message {
    const post = this.discord.messages(channelId).findLast(({ authorId }) => authorId === userId);
    if (!post) throw new LineError("They have no post there.");
    return post;
  }
}

function lengthOf(text: string): number {
  const minutes = parseMinutes(text);
  if (minutes > LONGEST_WAIT_DAYS * 1440)
    throw new LineError(`At most ${LONGEST_WAIT_DAYS} days can pass in one line.`);
  return Math.round(minutes * MINUTE);
}

function permissionNamed(text: string): bigint {
  const options = Object.entries(PermissionFlagsBits).map(([label, value]) => ({
    value,
    label,
    token: label,
    aliases: [label.replace("Guild", "Server")],
  }));
  return pick(options, text, "permission");
}
