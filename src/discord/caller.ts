import {
  type APIUser,
  type BaseInteraction,
  PermissionFlagsBits as Can,
  ChannelFlags,
  GuildMember,
  type Interaction,
} from "discord.js";
import type { Caller, Person } from "../hosting/basics/index.js";

export function callerOf(interaction: Interaction): Caller {
  const { user, member, guildId, memberPermissions } = interaction;
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    userId: user.id,
    username: user.username,
    name: nickname ?? user.displayName,
    interactionId: interaction.id,
    sentAt: interaction.createdTimestamp,
    channelId: interaction.channelId ?? "",
    member:
      guildId && member && memberPermissions
        ? {
            guildId,
            guildName: interaction.guild?.name ?? "a server",
            roleIds: member instanceof GuildMember ? [...member.roles.cache.keys()] : member.roles,
            managesServer: memberPermissions.has(Can.ManageGuild),
            managesChannels: memberPermissions.has(Can.ManageChannels),
            seesPrivateThreads: memberPermissions.has(Can.ManageThreads),
            seesChannel: (channelId: string): boolean => seesChannel(interaction, channelId),
          }
        : undefined,
  };
}

/** Somebody as a server shows them, from a member that Discord sent. */
export function personOf(user: APIUser, nickname: string | null | undefined): Person {
  return { userId: user.id, username: user.username, name: nickname ?? user.global_name ?? user.username };
}

/** Everyone whose name in this server an interaction shows: its sender, and any member that an option names. */
export function peopleIn(interaction: BaseInteraction, caller: Caller): Person[] {
  const resolved = interaction.isChatInputCommand() ? interaction.options.resolved : null;
  const named = [...(resolved?.users?.values() ?? [])].flatMap(({ id, username, displayName }) => {
    const member = resolved?.members?.get(id);
    const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
    return member ? [{ userId: id, username, name: nickname ?? displayName }] : [];
  });
  return [caller, ...named];
}

/** By the gateway's copy of the channel. One that is hidden from the bot comes without its real overwrites. */
function seesChannel({ guild, member }: Interaction, channelId: string): boolean {
  const channel = guild?.channels.cache.get(channelId);
  if (!channel || !(member instanceof GuildMember) || channel.flags.bitfield & ChannelFlags.ChannelObfuscated)
    return false;
  return channel.permissionsFor(member).has(Can.ViewChannel);
}
