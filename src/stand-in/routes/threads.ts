import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  PermissionFlagsBits as Flag,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { z } from "zod";
import {
  addThreadMember,
  createChannel,
  removeThreadMember,
  requireNotArchived,
  requireType,
  updateChannel,
} from "../channels.js";
import { forbidden, notFound } from "../errors.js";
import { givenFields, parseForm, text } from "../limits/form.js";
import { activeThreads, channelPayload, threadMemberPayload } from "../payloads.js";
import { canInvite, canView, requireCanPost, requireInChannel } from "../permissions.js";
import type { ChannelState, Payload } from "../state.js";
import type { World } from "../world.js";
import { type Context, pathChannel, pathGuild, type Route, route } from "./route.js";

const settings = {
  auto_archive_duration: z.enum(ThreadAutoArchiveDuration).nullish(),
  invitable: z.boolean().nullish(),
};
const createSchema = z.object({
  ...settings,
  name: text(1, 100),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).nullish(),
});
const editSchema = z.object({
  ...settings,
  name: text(1, 100).nullish(),
  archived: z.boolean().nullish(),
  locked: z.boolean().nullish(),
});

function create(context: Context): Payload {
  const { world } = context;
  const parent = pathChannel(context);
  requireType(parent, ChannelType.GuildText);
  const form = parseForm(createSchema, context.body);
  const type = form.type ?? ChannelType.PrivateThread;
  const isPrivate = type === ChannelType.PrivateThread;
  requireInChannel(parent, world.bot.id, isPrivate ? Flag.CreatePrivateThreads : Flag.CreatePublicThreads);
  const thread = createChannel(world, {
    type,
    name: form.name,
    guild: parent.guild,
    parent,
    ownerId: world.bot.id,
    memberIds: new Set([world.bot.id]),
    invitable: !isPrivate || (form.invitable ?? true),
    ...givenFields({ autoArchiveMinutes: form.auto_archive_duration }),
  });
  return channelPayload(world, thread);
}

export function editThread(world: World, thread: ChannelState, body: unknown): void {
  const { auto_archive_duration: autoArchiveMinutes, ...rest } = parseForm(editSchema, body);
  const changes = givenFields({ ...rest, autoArchiveMinutes });
  if (changes.archived !== false) requireNotArchived(thread);
  const onlyReopens = changes.archived === false && Object.keys(changes).length === 1;
  const needsModerator = thread.locked || changes.locked || (thread.ownerId !== world.bot.id && !onlyReopens);
  if (needsModerator) requireInChannel(thread, world.bot.id, Flag.ManageThreads);
  updateChannel(world, thread, changes);
}

function pathThread(context: Context): ChannelState {
  const thread = pathChannel(context);
  requireType(thread, ChannelType.PublicThread, ChannelType.PrivateThread);
  return thread;
}

function addMember(context: Context): void {
  const { world } = context;
  const thread = pathThread(context);
  const userId = context.param("user_id");
  requireNotArchived(thread);
  requireCanPost(thread, world.bot.id);
  if (!canInvite(thread, world.bot.id)) requireInChannel(thread, world.bot.id, Flag.ManageThreads);
  if (thread.parent && !canView(thread.parent, userId)) {
    forbidden(Code.MissingAccess, `Missing Access: ${world.user(userId).username} cannot view the thread's parent`);
  }
  addThreadMember(world, thread, userId);
}

function removeMember(context: Context): void {
  const { world } = context;
  const thread = pathThread(context);
  requireNotArchived(thread);
  const ownsPrivateThread = thread.type === ChannelType.PrivateThread && thread.ownerId === world.bot.id;
  if (!ownsPrivateThread) requireInChannel(thread, world.bot.id, Flag.ManageThreads);
  removeThreadMember(world, thread, context.param("user_id"));
}

function getMember(context: Context): Payload {
  const thread = pathThread(context);
  const userId = context.param("user_id");
  if (!thread.memberIds.has(userId)) notFound(Code.UnknownMember, `Member: ${userId} is not in the thread`);
  return threadMemberPayload(thread, userId);
}

function listActive(context: Context): Payload {
  const { world } = context;
  const threads = activeThreads(world, pathGuild(context));
  const joined = threads.filter((thread) => thread.memberIds.has(world.bot.id));
  return {
    threads: threads.map((thread) => channelPayload(world, thread)),
    members: joined.map((thread) => threadMemberPayload(thread, world.bot.id)),
  };
}

export const threadRoutes: Route[] = [
  route("POST", "/channels/{channel_id}/threads", create),
  route("PUT", "/channels/{channel_id}/thread-members/{user_id}", addMember),
  route("DELETE", "/channels/{channel_id}/thread-members/{user_id}", removeMember),
  route("GET", "/channels/{channel_id}/thread-members/{user_id}", getMember),
  route("GET", "/guilds/{guild_id}/threads/active", listActive),
];
