import { stripVTControlCharacters, styleText } from "node:util";
import { ChannelType, ComponentType } from "discord.js";
import { DateTime } from "luxon";
import type { Channel, Message, StandInEvent } from "../stand-in/index.js";
import type { Server } from "./server.js";

export interface TranscriptOptions {
  write(line: string): void;
  colour: boolean;
  /** Leaves out what would drown a whole game: edits, menus, and changes of permission. */
  brief?: boolean;
  hide?(message: Message): boolean;
  onFile?(name: string, data: Buffer): void;
}

/** Prints what appears on the stand-in as a chat: what, where, and who can see it. */
export class Transcript {
  private events: StandInEvent[] = [];
  private readonly access = new Map<string, string>();

  constructor(
    private readonly server: Server,
    private readonly options: TranscriptOptions,
  ) {
    server.stage.discord.onEvent((event) => this.events.push(event));
  }

  note(text: string): void {
    this.options.write(this.styled("yellow", text));
  }

  /** Prints what has happened since the last call, place by place, since places are served side by side. */
  flush(): void {
    const events = this.events.flatMap((event) => (event.kind === "channel" ? [] : event));
    const channelsChanged = events.length < this.events.length;
    this.events = [];
    const rank = ({ message }: (typeof events)[number]): string => {
      const place = this.placeOf(message.channelId);
      return message.ephemeralFor ? "0" : `${place.startsWith("#") ? 1 : 2}${place}`;
    };
    const latest = events.filter(
      (it, at) => it.kind !== "edit" || events.findLastIndex(({ message }) => message.id === it.message.id) === at,
    );
    for (const event of latest.toSorted((a, b) => rank(a).localeCompare(rank(b), "en")))
      this.print(event.kind, event.message);
    if (!this.options.brief && (channelsChanged || events.length > 0)) this.printAccess();
  }

  placeOf(channelId: string): string {
    const { discord } = this.server.stage;
    const channel = discord.channel(channelId);
    if (!channel) return "#deleted-channel";
    if (channel.type === ChannelType.DM) return `DM ${this.names(channel.memberIds)}`;
    if (channel.type !== ChannelType.PrivateThread) return `#${channel.name}`;
    return `#thread-${this.threads().findIndex(({ id }) => id === channelId) + 1}`;
  }

  threads(): Channel[] {
    return this.server.stage.discord
      .channels(this.server.guildId)
      .filter(({ type }) => type === ChannelType.PrivateThread);
  }

  private print(kind: "message" | "edit" | "delete", message: Message): void {
    const { discord } = this.server.stage;
    const { brief, hide, write, onFile } = this.options;
    if (hide?.(message) || (brief && kind !== "message")) return;
    const place = this.placeOf(message.channelId);
    const audience = place.startsWith("DM") ? "" : `, ${this.audienceOf(message)}`;
    const author = message.authorId === discord.botId ? "Nightfall" : discord.username(message.authorId);
    const marks = [
      kind === "edit" && "edited",
      kind === "delete" && "deleted",
      discord.message(message.id)?.pinned && "pinned",
    ].filter(Boolean);
    const head = `${this.styled("cyan", `[${place}${audience}]`)} ${author}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}:`;
    const lines = message.content.split("\n").map((line) => this.readable(line));
    const extras = [
      ...(brief ? [] : controlLines(message)),
      ...message.attachments.map(({ name }) => `(file ${name})`),
    ];
    const [first = "", ...rest] =
      kind === "delete" ? [lines[0]] : [...lines, ...extras.map((it) => this.styled("dim", it))];
    write([`${head} ${first}`, ...rest.map((line) => `    ${line}`.trimEnd())].join("\n"));
    for (const { name, data } of message.attachments) onFile?.(name, data);
  }

  private audienceOf(message: Message): string {
    const { discord } = this.server.stage;
    if (message.ephemeralFor) return `only ${discord.username(message.ephemeralFor)}`;
    const channel = discord.channel(message.channelId);
    if (channel?.type === ChannelType.PrivateThread) return `seen by ${this.names(discord.viewers(message))}`;
    return "everyone";
  }

  private printAccess(): void {
    const { stage, guildId, people } = this.server;
    for (const channel of stage.discord
      .channels(guildId)
      .filter((it) => it.overwrites.length > 0 || it.memberIds.length > 0 || this.access.has(it.id))) {
      const isThread = channel.type === ChannelType.PrivateThread;
      const allowed = [...people.values()].filter((id) =>
        isThread ? stage.discord.canView(id, channel.id) : stage.discord.canPost(id, channel.id),
      );
      const line = `${this.placeOf(channel.id)}: ${this.names(allowed) || "nobody"} can ${isThread ? "read" : "post"}`;
      if (this.access.get(channel.id) !== line) this.note(`-- ${line}`);
      this.access.set(channel.id, line);
    }
  }

  private names(userIds: string[]): string {
    const { discord } = this.server.stage;
    return userIds
      .filter((id) => id !== discord.botId)
      .map((id) => discord.username(id))
      .sort()
      .join(", ");
  }

  /** Shows Discord's markup as a client would. */
  private readable(line: string): string {
    const { stage, guildId } = this.server;
    const roleName = (id: string): string =>
      stage.discord.roles(guildId).find((role) => role.id === id)?.name ?? "deleted-role";
    const time = (seconds: string, style: string): string => {
      const at = DateTime.fromSeconds(Number(seconds), { zone: "utc", locale: "en" });
      const base = DateTime.fromMillis(stage.now);
      const isNear = Math.abs(at.toMillis() - stage.now) < 60_000;
      return (
        (style === "R"
          ? at.toRelative({ base, unit: isNear ? "seconds" : ["hours", "minutes"], rounding: "round" })
          : at.toFormat("ccc d LLL HH:mm 'UTC'")) ?? ""
      );
    };
    return stripVTControlCharacters(line)
      .replace(/^-# /, "")
      .replace(/^## (.*)/, "**$1**")
      .replace(/(?<!\\)<(@&|@|#)(\d+)>/g, (_, kind: string, id: string) =>
        kind === "#" ? this.placeOf(id) : `@${kind === "@&" ? roleName(id) : stage.discord.username(id)}`,
      )
      .replace(/(?<!\\)<t:(\d+):(\w)>/g, (_, seconds: string, style: string) => time(seconds, style))
      .replace(
        /\\(.)|\*\*((?:\\.|[^\\])+?)\*\*/g,
        (_, escaped?: string, bold?: string) => escaped ?? this.styled("bold", bold?.replace(/\\(.)/g, "$1") ?? ""),
      );
  }

  private styled(style: "bold" | "dim" | "cyan" | "yellow", text: string): string {
    return this.options.colour ? styleText(style, text) : text;
  }
}

function controlLines({ components }: Message): string[] {
  return components.map((row) =>
    row.components
      .map((control) => {
        if (control.type === ComponentType.StringSelect)
          return `<${control.placeholder}: ${control.options.map(({ label }) => label).join(" | ")}>`;
        return "label" in control ? `[${control.label}]` : "";
      })
      .join(" "),
  );
}
