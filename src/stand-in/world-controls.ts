import { AuditLogEvent, ChannelType } from "discord.js";
import {
  createChannel,
  deleteChannel,
  dmChannel,
  overwriteMap,
  removeThreadMember,
  requireType,
  setOverwrite,
  updateChannel,
} from "./channels.js";
import {
  addBot,
  addMember,
  createGuild,
  createRole,
  deleteRole,
  logAction,
  Position,
  removeMember,
  setOwnPermissions,
  setRoleHeld,
  updateRole,
} from "./guilds.js";
import { addPreview, deleteInBulk, deleteMessage } from "./messages.js";
import type { WorldControls } from "./stand-in.js";
import { memberOf, roleOf, type World } from "./world.js";

export function worldControls(world: World): WorldControls {
  return {
    chooseNextId: (id) => void world.chosenIds.push(id),
    createUser: (username) => world.addUser(username).id,
    createGuild: ({ name, ownerId, botPermissions }) => createGuild(world, name, ownerId, botPermissions).id,
    addMember(guildId, userId, { nick, permissions } = {}): void {
      const guild = world.guild(guildId);
      const member = addMember(world, guild, userId);
      member.nick = nick ?? member.nick;
      if (permissions !== undefined) setOwnPermissions(world, guild, userId, permissions);
    },
    setNick(guildId, userId, nick): void {
      memberOf(world.guild(guildId), userId).nick = nick;
    },
    setMemberPermissions: (guildId, userId, permissions) =>
      setOwnPermissions(world, world.guild(guildId), userId, permissions),
    createRole: (guildId, name, permissions = 0n, mentionable = false) =>
      createRole(world, world.guild(guildId), { name, permissions, mentionable }).id,
    giveRole(guildId, userId, roleId): void {
      const guild = world.guild(guildId);
      setRoleHeld(world, guild, memberOf(guild, userId), roleOf(guild, roleId), true);
    },
    deleteRole(guildId, roleId): void {
      const guild = world.guild(guildId);
      deleteRole(world, guild, roleOf(guild, roleId));
    },
    moveRoleAboveBot(guildId, roleId): void {
      const guild = world.guild(guildId);
      updateRole(world, guild, roleOf(guild, roleId), { position: Position.aboveBot });
    },
    createChannel: (guildId, name, overwrites = [], categoryId) =>
      createChannel(world, {
        type: ChannelType.GuildText,
        parent: categoryId === undefined ? undefined : world.channel(categoryId),
        name,
        guild: world.guild(guildId),
        overwrites: overwriteMap(overwrites),
      }).id,
    createCategory: (guildId, name, overwrites = []) =>
      createChannel(world, {
        type: ChannelType.GuildCategory,
        name,
        guild: world.guild(guildId),
        overwrites: overwriteMap(overwrites),
      }).id,
    setOverwrite: (channelId, overwrite) => setOverwrite(world, world.channel(channelId), overwrite),
    renameChannel: (channelId, name) => updateChannel(world, world.channel(channelId), { name }),
    deleteChannel: (channelId) => deleteChannel(world, world.channel(channelId)),
    setBotPermissions: (guildId, permissions) =>
      setOwnPermissions(world, world.guild(guildId), world.bot.id, permissions),
    addBot: (guildId, permissions, { atBottom } = {}) =>
      addBot(world, world.guild(guildId), permissions, atBottom ? Position.bottom : Position.raised),
    raiseBotRole(guildId): void {
      const guild = world.guild(guildId);
      const role = roleOf(guild, memberOf(guild, world.bot.id).ownRoleId ?? "");
      updateRole(world, guild, role, { position: Position.raised });
    },
    removeBot: (guildId) => removeMember(world, world.guild(guildId), world.bot.id),
    leaveGuild: (guildId, userId) => removeMember(world, world.guild(guildId), userId),
    kick(guildId, userId): void {
      const guild = world.guild(guildId);
      removeMember(world, guild, userId);
      logAction(world, guild, AuditLogEvent.MemberKick, guild.ownerId, userId);
    },
    leaveThread: (threadId, userId) => removeThreadMember(world, world.channel(threadId), userId),
    setDmsOpen(userId, open): void {
      world.user(userId).dmsOpen = open;
    },
    setBotQuarantined(quarantined): void {
      world.botQuarantined = quarantined;
    },
    setOldEditsCapped(capped): void {
      world.capsOldEdits = capped;
    },
    setOnboardingChannels(guildId, channelIds): void {
      world.guild(guildId).onboardingIds = channelIds;
    },
    archiveThread(threadId): void {
      const thread = world.channel(threadId);
      requireType(thread, ChannelType.PublicThread, ChannelType.PrivateThread);
      updateChannel(world, thread, { archived: true });
    },
    dmChannelId: (userId) => dmChannel(world, world.user(userId)).id,
    deleteMessage: (messageId) => deleteMessage(world, world.message(messageId)),
    deleteInBulk: (channelId, messageIds) => deleteInBulk(world, world.channel(channelId), messageIds),
    previewLink: (messageId) => addPreview(world, world.message(messageId)),
  };
}
