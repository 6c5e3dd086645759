import { PermissionFlagsBits as Can, ChannelFlags, GuildMember, type Interaction } from "discord.js";
import type { Caller } from "../hosting/basics/index.js";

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

/** By the gateway's copy of the channel. One that is hidden from the bot comes without its real overwrites. */
function seesChannel({ guild, member }: Interaction, channelId: string): boolean {
  const channel = guild?.channels.cache.get(channelId);
  if (!channel || !(member instanceof GuildMember) || channel.flags.bitfield & ChannelFlags.ChannelObfuscated)
    return false;
  return channel.permissionsFor(member).has(Can.ViewChannel);
}
