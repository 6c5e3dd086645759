import { ChannelType, PermissionFlagsBits as Flag, AllowedMentionsTypes as Kind } from "discord.js";
import { addThreadMember } from "./channels.js";
import type { AllowedMentions } from "./limits/message.js";
import { can, canInvite, canView } from "./permissions.js";
import type { MessageState } from "./state.js";
import type { Mentions } from "./types.js";
import type { World } from "./world.js";

const USER_MENTION = /<@!?(\d+)>/g;
const ROLE_MENTION = /<@&(\d+)>/g;
const EVERYONE_MENTION = /@(everyone|here)/;

export function noMentions(): Mentions {
  return { users: [], roles: [], everyone: false };
}

function idsIn(content: string, pattern: RegExp): string[] {
  return [...new Set([...content.matchAll(pattern)].map((match) => match[1] ?? ""))];
}

/** The mentions in the text that both `allowed_mentions` and the author's permissions let through. */
export function findMentions(world: World, message: MessageState, allowed?: AllowedMentions | null): Mentions {
  const { content, channel } = message;
  const byDefault = message.origin ? [Kind.User] : [Kind.User, Kind.Role, Kind.Everyone];
  const parsed = allowed ? (allowed.parse ?? []) : byDefault;
  const mayPingAnyone = can(channel, message.authorId, Flag.MentionEveryone);
  const users = idsIn(content, USER_MENTION).filter(
    (id) => world.users.has(id) && (parsed.includes(Kind.User) || allowed?.users?.includes(id)),
  );
  const roles = idsIn(content, ROLE_MENTION).filter((id) => {
    const role = channel.guild?.roles.get(id);
    return role && (role.mentionable || mayPingAnyone) && (parsed.includes(Kind.Role) || allowed?.roles?.includes(id));
  });
  const repliedTo = world.messages.get(message.replyToId ?? "")?.authorId;
  if (repliedTo && (!allowed || allowed.replied_user) && !users.includes(repliedTo)) users.push(repliedTo);
  return { users, roles, everyone: mayPingAnyone && parsed.includes(Kind.Everyone) && EVERYONE_MENTION.test(content) };
}

/** A mention notifies only those who can see the message. */
export function whoIsPinged({ mentioned, channel, ephemeralFor }: MessageState): Mentions {
  if (ephemeralFor) return { ...noMentions(), users: mentioned.users.filter((id) => id === ephemeralFor) };
  return { ...mentioned, users: mentioned.users.filter((id) => canView(channel, id)) };
}

/** Whether `allowed_mentions` stops a user being added is undocumented, so this assumes that it does not. */
export function admitMentioned(world: World, message: MessageState): void {
  const { channel: thread, mentioned } = message;
  if (thread.type !== ChannelType.PrivateThread || !thread.parent) return;
  if (message.ephemeralFor || !canInvite(thread, message.authorId)) return;
  const roleHolders = [...(thread.guild?.members.values() ?? [])]
    .filter((member) => mentioned.roles.some((id) => member.roleIds.has(id)))
    .map((member) => member.user.id);
  for (const userId of [...idsIn(message.content, USER_MENTION), ...roleHolders]) {
    if (canView(thread.parent, userId)) addThreadMember(world, thread, userId);
  }
}
