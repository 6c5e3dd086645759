import {
  type APIGuild,
  type APIGuildCategoryChannel,
  type APIGuildMember,
  type APITextChannel,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes as Code,
  type REST,
  Routes,
} from "discord.js";
import { unless } from "./delivery/job.js";
import {
  NEEDED_FOR_A_GAME,
  NEEDED_FOR_THREADS,
  outranks,
  POSTING,
  permissionNames,
  permissionsOf,
  SET_BY_THE_LOCK,
  settableBits,
} from "./permissions.js";

/** What is checked of a live game. None of it is secret. */
export interface GamePlace {
  id: number;
  guildId: string;
  channelId: string;
  roleId: string | null;
  hasThreads: boolean;
}

/** Finds, by reading alone, what keeps the bot from running a game. Each server is looked up once. */
export class Checkup {
  private readonly servers = new Map<string, { guild?: APIGuild; bot?: APIGuildMember }>();

  constructor(
    private readonly rest: REST,
    private readonly botId: string,
  ) {}

  async problemsOf({ guildId, channelId, roleId, hasThreads }: GamePlace): Promise<string[]> {
    const { guild, bot } = await this.server(guildId);
    if (!guild || !bot) return ["the bot is no longer in that server. Invite it again"];
    const problems: string[] = [];
    const lacking = (NEEDED_FOR_A_GAME | (hasThreads ? NEEDED_FOR_THREADS : 0n)) & ~permissionsOf(guild, bot);
    if (lacking) problems.push(`the bot's role lacks ${permissionNames(lacking)}`);

    const role = guild.roles.find(({ id }) => id === roleId);
    const own = guild.roles.filter(({ id }) => bot.roles.includes(id));
    if (role && !own.some((it) => outranks(it, role)))
      problems.push(`the role "${role.name}" is above the bot's. Move it below`);

    const channel = await this.read<APITextChannel>(Routes.channel(channelId));
    if (!channel) return [...problems, "its channel has been deleted, or is hidden from the bot"];
    const denied = (POSTING | Can.ManageRoles) & ~lacking & ~permissionsOf(guild, bot, channel.permission_overwrites);
    if (denied) problems.push(`#${channel.name} denies the bot ${permissionNames(denied)}`);
    const category = channel.parent_id
      ? await this.read<APIGuildCategoryChannel>(Routes.channel(channel.parent_id))
      : undefined;
    const withheld = SET_BY_THE_LOCK & ~lacking & ~settableBits(guild, bot, channel, category);
    if (withheld) problems.push(`the category of #${channel.name} denies the bot ${permissionNames(withheld)}`);
    return problems;
  }

  private async server(guildId: string): Promise<{ guild?: APIGuild; bot?: APIGuildMember }> {
    const server = this.servers.get(guildId) ?? {
      guild: await this.read<APIGuild>(Routes.guild(guildId)),
      bot: await this.read<APIGuildMember>(Routes.guildMember(guildId, this.botId)),
    };
    this.servers.set(guildId, server);
    return server;
  }

  private read<T>(route: `/${string}`): Promise<T | undefined> {
    const outOfReach = [Code.MissingAccess, Code.UnknownGuild, Code.UnknownMember, Code.UnknownChannel];
    return unless(outOfReach, this.rest.get(route) as Promise<T>);
  }
}
