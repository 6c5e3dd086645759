import { PermissionFlagsBits as Can } from "discord.js";
import { HEADING } from "../discord/payload.js";
import { INVITE_PERMISSIONS } from "../discord/permissions.js";
import { REFUSAL_MARK } from "../discord/reply.js";
import type { Table } from "../hosting/game/index.js";
import { loadTable } from "../hosting/game/index.js";
import type { Message, OptionValue, Outcome } from "../stand-in/index.js";
import type { Stage } from "./stage.js";

export const HOST_PERMISSIONS = Can.ManageChannels | Can.ManageGuild;
export const DM = "dm";

/** One Discord server on a stage, with its people known by name. */
export class Server {
  readonly guildId: string;
  readonly townId: string;
  readonly people = new Map<string, string>();
  private readonly hosting;

  constructor(
    readonly stage: Stage,
    name = "Rehearsal",
  ) {
    const { discord } = stage;
    const ownerId = discord.createUser("owner");
    this.people.set("owner", ownerId);
    this.guildId = discord.createGuild({ name, ownerId, botPermissions: INVITE_PERMISSIONS });
    this.townId = discord.createChannel(this.guildId, "town");
    this.hosting = stage.hosting();
  }

  addMember(name: string, member?: { nick?: string; permissions?: bigint }): string {
    const userId = this.stage.discord.createUser(name);
    this.stage.discord.addMember(this.guildId, userId, member);
    this.people.set(name, userId);
    return userId;
  }

  /** A slash command, in a channel or by `DM`. */
  command(userId: string, place: string, command: string, options?: Record<string, OptionValue>): Promise<Outcome> {
    const { discord } = this.stage;
    return this.stage.act(() =>
      discord.command(userId, place === DM ? discord.dmChannelId(userId) : place, command, options),
    );
  }

  /** For steps that a rehearsal cannot go on without. */
  async require(userId: string, place: string, command: string, options?: Record<string, OptionValue>): Promise<void> {
    const refused = refusalIn(await this.command(userId, place, command, options));
    if (refused) throw new Error(`/${command} was refused: ${refused}`);
  }

  /** The newest game in a channel. */
  async table(channelId: string = this.townId): Promise<Table> {
    const { id } = await this.stage.db.game.findFirstOrThrow({
      where: { channelId },
      orderBy: { id: "desc" },
      select: { id: true },
    });
    return loadTable(this.hosting, id);
  }
}

/** Why Discord or the bot turned a command down, if either did. */
export function refusalIn({ refused, reply }: Outcome): string | undefined {
  return (
    refused ?? (reply?.content.startsWith(REFUSAL_MARK) ? reply.content.slice(REFUSAL_MARK.length).trim() : undefined)
  );
}

const TITLE = new RegExp(`^(<@&\\d+>\\n)?${HEADING}(.*)`);

export function titleOf({ content, embeds }: Message): string | undefined {
  return TITLE.exec(content)?.[2] ?? embeds[0]?.title;
}

/** The title, then the text. Messages that release 0.1.0 posted have both in an embed. */
export function textOf({ content, embeds }: Message): string {
  const cards = embeds.flatMap((embed) => [embed.title, embed.description]);
  return [content.replace(TITLE, "$1$2"), ...cards].filter(Boolean).join("\n");
}
