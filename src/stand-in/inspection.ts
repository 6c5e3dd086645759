import { PermissionFlagsBits as Flag } from "discord.js";
import { can, canView, sendPermission } from "./permissions.js";
import type { Inspection } from "./stand-in.js";
import type { Channel, Message, Role } from "./types.js";
import { channelView, messageView } from "./views.js";
import type { World } from "./world.js";

export function inspection(world: World): Inspection {
  return {
    messages: (channelId) => world.channels.get(channelId)?.messages.map(messageView) ?? [],
    message(messageId): Message | undefined {
      const message = world.messages.get(messageId);
      return message && messageView(message);
    },
    channels: (guildId) => [...world.guild(guildId).channels.values()].map(channelView),
    channel(channelId): Channel | undefined {
      const channel = world.channels.get(channelId);
      return channel && channelView(channel);
    },
    roles(guildId): Role[] {
      const { roles, members } = world.guild(guildId);
      return [...roles.values()].map(({ id, name }) => {
        const holders = [...members.values()].filter((member) => id === guildId || member.roleIds.has(id));
        return { id, name, memberIds: holders.map((member) => member.user.id) };
      });
    },
    username: (userId) => world.user(userId).username,
    displayName: (guildId, userId) => world.guild(guildId).members.get(userId)?.nick ?? world.user(userId).username,
    canView(userId, channelId): boolean {
      const channel = world.channels.get(channelId);
      return channel !== undefined && canView(channel, userId);
    },
    canPost(userId, channelId): boolean {
      const channel = world.channels.get(channelId);
      return (
        channel !== undefined &&
        can(channel, userId, sendPermission(channel) | (channel.locked ? Flag.ManageThreads : 0n))
      );
    },
    viewers({ channelId, ephemeralFor }): string[] {
      const channel = world.channels.get(channelId);
      if (!channel) return [];
      const candidates = ephemeralFor ? [ephemeralFor] : [...(channel.guild?.members.keys() ?? channel.memberIds)];
      return candidates.filter((id) => id !== world.bot.id && canView(channel, id));
    },
    commands: () => [...world.commands],
    onEvent(listener): () => void {
      world.observers.add(listener);
      return () => void world.observers.delete(listener);
    },
  };
}
