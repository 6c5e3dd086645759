import { MessageFlags } from "discord.js";
import type { ChannelState, MessageState } from "./state.js";
import type { Channel, Message } from "./types.js";

export function isLoading(message: MessageState): boolean {
  return (message.flags & MessageFlags.Loading) !== 0;
}

export function messageView(message: MessageState): Message {
  const { id, authorId, content, embeds, components, pinged, ephemeralFor, editedAt, origin } = message;
  return {
    id,
    channelId: message.channel.id,
    authorId,
    content,
    embeds,
    components,
    attachments: message.files.map(({ name, data }) => ({ name, data })),
    pinned: message.channel.pinnedIds.has(id),
    pinged,
    namedUserIds: message.mentioned.users,
    ...(ephemeralFor !== undefined && { ephemeralFor }),
    ...(editedAt !== undefined && { editedAt }),
    ...(isLoading(message) && { loading: true }),
    ...(origin && { answers: { userId: origin.userId, command: origin.command, interactionId: origin.id } }),
  };
}

export function channelView(channel: ChannelState): Channel {
  const { id, name, type, archived, locked } = channel;
  return {
    id,
    name,
    type,
    guildId: channel.guild?.id,
    parentId: channel.parent?.id,
    archived,
    locked,
    memberIds: [...channel.memberIds],
    overwrites: [...channel.overwrites.values()].map((overwrite) => ({ ...overwrite })),
  };
}
