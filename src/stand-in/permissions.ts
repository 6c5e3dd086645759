import { ChannelType, RESTJSONErrorCodes as Code, PermissionFlagsBits as Flag, PermissionsBitField } from "discord.js";
import { forbidden } from "./errors.js";
import { type ChannelState, type GuildState, isThread } from "./state.js";

const ALL = PermissionsBitField.All;
const NEED_SENDING = Flag.MentionEveryone | Flag.SendTTSMessages | Flag.AttachFiles | Flag.EmbedLinks;
const IN_DM =
  Flag.ViewChannel |
  Flag.SendMessages |
  Flag.ReadMessageHistory |
  Flag.EmbedLinks |
  Flag.AttachFiles |
  Flag.AddReactions |
  Flag.UseExternalEmojis |
  Flag.UseApplicationCommands |
  Flag.PinMessages;

export const EVERYONE_DEFAULTS: bigint = PermissionsBitField.resolve([
  "CreateInstantInvite",
  "AddReactions",
  "Stream",
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "UseExternalEmojis",
  "Connect",
  "Speak",
  "UseVAD",
  "ChangeNickname",
  "UseApplicationCommands",
  "RequestToSpeak",
  "CreatePublicThreads",
  "CreatePrivateThreads",
  "UseExternalStickers",
  "SendMessagesInThreads",
  "UseEmbeddedActivities",
  "UseSoundboard",
  "UseExternalSounds",
  "SendVoiceMessages",
  "SendPolls",
  "UseExternalApps",
]);

export function has(held: bigint, wanted: bigint): boolean {
  return (held & wanted) === wanted;
}

export function guildPermissions(guild: GuildState, userId: string): bigint {
  const member = guild.members.get(userId);
  if (!member) return 0n;
  if (guild.ownerId === userId) return ALL;
  let held = guild.roles.get(guild.id)?.permissions ?? 0n;
  for (const roleId of member.roleIds) held |= guild.roles.get(roleId)?.permissions ?? 0n;
  return has(held, Flag.Administrator) ? ALL : held;
}

/** Applies @everyone's overwrite, then all role overwrites as one, then the member's own. */
export function applyOverwrites(base: bigint, channel: ChannelState, userId: string): bigint {
  const member = channel.guild?.members.get(userId);
  if (!channel.guild || !member) return 0n;
  let held = base;
  for (const layer of [[channel.guild.id], member.roleIds, [userId]]) {
    let allow = 0n;
    let deny = 0n;
    for (const id of layer) {
      allow |= channel.overwrites.get(id)?.allow ?? 0n;
      deny |= channel.overwrites.get(id)?.deny ?? 0n;
    }
    held = (held & ~deny) | allow;
  }
  return held;
}

export function sendPermission(channel: ChannelState): bigint {
  return isThread(channel) ? Flag.SendMessagesInThreads : Flag.SendMessages;
}

export function channelPermissions(channel: ChannelState, userId: string): bigint {
  if (!channel.guild) return channel.memberIds.has(userId) ? IN_DM : 0n;
  const base = guildPermissions(channel.guild, userId);
  if (has(base, Flag.Administrator)) return ALL;
  const held = applyOverwrites(base, isThread(channel) && channel.parent ? channel.parent : channel, userId);
  if (!has(held, Flag.ViewChannel)) return 0n;
  const shutOut = channel.type === ChannelType.PrivateThread && !channel.memberIds.has(userId);
  if (shutOut && !has(held, Flag.ManageThreads)) return 0n;
  return has(held, sendPermission(channel)) ? held : held & ~NEED_SENDING;
}

export function can(channel: ChannelState, userId: string, wanted: bigint): boolean {
  return has(channelPermissions(channel, userId), wanted);
}

export function canView(channel: ChannelState, userId: string): boolean {
  return can(channel, userId, Flag.ViewChannel);
}

export function canInvite(thread: ChannelState, userId: string): boolean {
  return thread.invitable || thread.ownerId === userId || can(thread, userId, Flag.ManageThreads);
}

export function requireHeld(held: bigint, wanted: bigint, where: string): void {
  if (has(held, wanted)) return;
  const missing = new PermissionsBitField(wanted & ~held).toArray().join(", ") || String(wanted & ~held);
  forbidden(Code.MissingPermissions, `Missing Permissions: ${missing} ${where}`);
}

export function requireInChannel(channel: ChannelState, userId: string, wanted: bigint): void {
  const held = channelPermissions(channel, userId);
  if (!has(held, Flag.ViewChannel)) forbidden(Code.MissingAccess, `Missing Access: cannot view #${channel.name}`);
  requireHeld(held, wanted, `in #${channel.name}`);
}

export function requireInGuild(guild: GuildState, userId: string, wanted: bigint): void {
  requireHeld(guildPermissions(guild, userId), wanted, `in ${guild.name}`);
}

export function requireCanPost(channel: ChannelState, userId: string): void {
  requireInChannel(channel, userId, sendPermission(channel));
  if (channel.locked && !can(channel, userId, Flag.ManageThreads)) forbidden(Code.ThreadLocked, "Thread is locked");
}
