import { type APIAttachment, type APIUser, ChannelFlags, Locale, MessageType } from "discord.js";
import { canView } from "./permissions.js";
import { createdAt } from "./snowflakes.js";
import {
  type ChannelState,
  type FileState,
  type GuildState,
  isThread,
  type MemberState,
  type MessageState,
  type Payload,
  type RoleState,
  type UserState,
} from "./state.js";
import type { World } from "./world.js";

const CONTENT_TYPES: Record<string, string> = {
  txt: "text/plain; charset=utf-8",
  md: "text/markdown; charset=utf-8",
  html: "text/html; charset=utf-8",
  json: "application/json; charset=utf-8",
  png: "image/png",
};

/** Discord writes microseconds and an offset. */
function wireTime(at: number): string {
  return new Date(at).toISOString().replace("Z", "000+00:00");
}

export function userPayload(world: World, user: UserState): APIUser {
  const { id, username } = user;
  return { id, username, discriminator: "0", global_name: null, avatar: null, bot: user === world.bot };
}

export function partialMemberPayload(member: MemberState): Payload {
  return { nick: member.nick ?? null, roles: [...member.roleIds], joined_at: member.joinedAt, flags: 0 };
}

export function memberPayload(world: World, member: MemberState): Payload {
  return { ...partialMemberPayload(member), user: userPayload(world, member.user), deaf: false, mute: false };
}

export function rolePayload(world: World, role: RoleState): Payload {
  return {
    ...role,
    permissions: String(role.permissions),
    colors: { primary_color: role.color, secondary_color: null, tertiary_color: null },
    flags: 0,
    ...(role.managed && { tags: { bot_id: world.bot.id } }),
  };
}

export function threadMemberPayload(thread: ChannelState, userId: string): Payload {
  return { id: thread.id, user_id: userId, join_timestamp: createdAt(thread.id), flags: 0 };
}

function threadFields(world: World, thread: ChannelState): Payload {
  return {
    owner_id: thread.ownerId,
    member_count: thread.memberIds.size,
    message_count: thread.messages.length,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      invitable: thread.invitable,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: createdAt(thread.id),
      create_timestamp: createdAt(thread.id),
    },
    ...(thread.memberIds.has(world.bot.id) && { member: threadMemberPayload(thread, world.bot.id) }),
  };
}

export function channelPayload(world: World, channel: ChannelState): Payload {
  const { id, type, name } = channel;
  if (channel.recipient) return { id, type, recipients: [userPayload(world, channel.recipient)] };
  const common = { id, type, name, guild_id: channel.guild?.id, parent_id: channel.parent?.id ?? null, flags: 0 };
  if (isThread(channel)) return { ...common, ...threadFields(world, channel) };
  const overwrites = [...channel.overwrites.values()].map((overwrite) => ({
    ...overwrite,
    allow: String(overwrite.allow),
    deny: String(overwrite.deny),
  }));
  return { ...common, position: 0, nsfw: false, topic: channel.topic ?? null, permission_overwrites: overwrites };
}

/** The gateway still lists a channel that the bot cannot view, but disguises it. */
export function gatewayChannelPayload(world: World, channel: ChannelState): Payload {
  const payload = channelPayload(world, channel);
  if (isThread(channel) || canView(channel, world.bot.id)) return payload;
  return {
    ...payload,
    name: "___hidden___",
    topic: null,
    flags: ChannelFlags.ChannelObfuscated,
    permission_overwrites: [],
  };
}

export function guildPayload(world: World, guild: GuildState): Payload {
  return {
    id: guild.id,
    name: guild.name,
    owner_id: guild.ownerId,
    icon: null,
    features: [],
    emojis: [],
    stickers: [],
    preferred_locale: Locale.EnglishUS,
    roles: [...guild.roles.values()].map((role) => rolePayload(world, role)),
  };
}

export function activeThreads(world: World, guild: GuildState): ChannelState[] {
  return [...guild.channels.values()].filter(
    (channel) => isThread(channel) && !channel.archived && canView(channel, world.bot.id),
  );
}

export function guildCreatePayload(world: World, guild: GuildState): Payload {
  const bot = guild.members.get(world.bot.id);
  const channels = [...guild.channels.values()].filter((channel) => !isThread(channel));
  return {
    ...guildPayload(world, guild),
    unavailable: false,
    joined_at: bot?.joinedAt,
    member_count: guild.members.size,
    // Without the Presences intent, the only member sent is the bot.
    members: bot ? [memberPayload(world, bot)] : [],
    channels: channels.map((channel) => gatewayChannelPayload(world, channel)),
    threads: activeThreads(world, guild).map((thread) => channelPayload(world, thread)),
  };
}

export function attachmentPayload(world: World, file: FileState): APIAttachment {
  const url = `http://${world.address}/attachments/${file.id}/${encodeURIComponent(file.name)}`;
  const contentType = CONTENT_TYPES[file.name.split(".").at(-1) ?? ""];
  return { id: file.id, filename: file.name, size: file.data.length, url, proxy_url: url, content_type: contentType };
}

function originFields(world: World, { origin, replyToId, channel }: MessageState): Payload {
  if (replyToId) {
    const reference = { message_id: replyToId, channel_id: channel.id, guild_id: channel.guild?.id };
    return { type: MessageType.Reply, message_reference: reference };
  }
  if (!origin) return { type: MessageType.Default };
  return {
    type: origin.command ? MessageType.ChatInputCommand : MessageType.Default,
    webhook_id: world.bot.id,
    application_id: world.bot.id,
    interaction_metadata: {
      id: origin.id,
      type: origin.type,
      user: userPayload(world, world.user(origin.userId)),
      authorizing_integration_owners: integrationOwners(channel),
    },
  };
}

export function integrationOwners(channel: ChannelState): Payload {
  return { 0: channel.guild?.id ?? "0" };
}

export function messagePayload(world: World, message: MessageState): Payload {
  return {
    id: message.id,
    channel_id: message.channel.id,
    author: userPayload(world, world.user(message.authorId)),
    content: message.content,
    timestamp: createdAt(message.id),
    edited_timestamp: message.editedAt === undefined ? null : wireTime(message.editedAt),
    tts: false,
    mention_everyone: message.mentioned.everyone,
    mentions: message.mentioned.users.map((id) => userPayload(world, world.user(id))),
    mention_roles: message.mentioned.roles,
    attachments: message.files.map((file) => attachmentPayload(world, file)),
    embeds: message.embeds,
    components: message.components,
    pinned: message.channel.pinnedIds.has(message.id),
    flags: message.flags,
    ...originFields(world, message),
  };
}

/** What is left of a message for a bot without Message Content. */
export function redact(world: World, message: MessageState, payload: Payload): Payload {
  const exempt =
    message.authorId === world.bot.id || !message.channel.guild || message.mentioned.users.includes(world.bot.id);
  return exempt ? payload : { ...payload, content: "", embeds: [], attachments: [], components: [] };
}
