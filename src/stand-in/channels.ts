import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  GatewayDispatchEvents as Event,
  GatewayIntentBits as Intent,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { badRequest } from "./errors.js";
import { gatewayChannelPayload } from "./payloads.js";
import { canView } from "./permissions.js";
import { type ChannelState, isThread, type UserState } from "./state.js";
import type { ChannelChange, Overwrite } from "./types.js";
import { channelView } from "./views.js";
import type { World } from "./world.js";

type ChannelFields = Pick<ChannelState, "type" | "name"> & Partial<ChannelState>;

export function dispatchChannel(world: World, channel: ChannelState, event: Event): void {
  if (!channel.guild || (isThread(channel) && !canView(channel, world.bot.id))) return;
  const data = gatewayChannelPayload(world, channel);
  world.dispatch({ event, data, guildId: channel.guild.id, intent: Intent.Guilds });
}

function announce(world: World, channel: ChannelState, change: ChannelChange): void {
  world.announce({ kind: "channel", channel: channelView(channel), change });
}

export function createChannel(world: World, fields: ChannelFields): ChannelState {
  const channel: ChannelState = {
    id: world.nextId(),
    overwrites: new Map(),
    memberIds: new Set(),
    archived: false,
    locked: false,
    invitable: true,
    autoArchiveMinutes: ThreadAutoArchiveDuration.ThreeDays,
    messages: [],
    pinnedIds: new Set(),
    ...fields,
  };
  world.channels.set(channel.id, channel);
  if (!channel.guild) return channel;
  channel.guild.channels.set(channel.id, channel);
  dispatchChannel(world, channel, isThread(channel) ? Event.ThreadCreate : Event.ChannelCreate);
  announce(world, channel, "created");
  return channel;
}

export function dmChannel(world: World, user: UserState): ChannelState {
  const memberIds = new Set([user.id, world.bot.id]);
  user.dm ??= createChannel(world, { type: ChannelType.DM, name: user.username, recipient: user, memberIds });
  return user.dm;
}

export function updateChannel(world: World, channel: ChannelState, fields: Partial<ChannelState>): void {
  Object.assign(channel, fields);
  dispatchChannel(world, channel, isThread(channel) ? Event.ThreadUpdate : Event.ChannelUpdate);
  announce(world, channel, fields.overwrites ? "permissions" : "updated");
}

export function overwriteMap(overwrites: Overwrite[]): Map<string, Overwrite> {
  return new Map(overwrites.map((overwrite) => [overwrite.id, { ...overwrite }]));
}

export function setOverwrite(world: World, channel: ChannelState, overwrite: Overwrite): void {
  updateChannel(world, channel, { overwrites: overwriteMap([...channel.overwrites.values(), overwrite]) });
}

export function removeOverwrite(world: World, channel: ChannelState, id: string): void {
  const overwrites = new Map(channel.overwrites);
  if (overwrites.delete(id)) updateChannel(world, channel, { overwrites });
}

export function deleteChannel(world: World, channel: ChannelState): void {
  for (const child of channel.guild?.channels.values() ?? []) {
    if (child.parent !== channel) continue;
    if (isThread(child)) deleteChannel(world, child);
    else updateChannel(world, child, { parent: undefined });
  }
  for (const message of channel.messages) world.messages.delete(message.id);
  world.channels.delete(channel.id);
  channel.guild?.channels.delete(channel.id);
  if (channel.recipient) channel.recipient.dm = undefined;
  dispatchChannel(world, channel, isThread(channel) ? Event.ThreadDelete : Event.ChannelDelete);
  announce(world, channel, "deleted");
}

export function addThreadMember(world: World, thread: ChannelState, userId: string): void {
  if (thread.memberIds.has(userId)) return;
  thread.memberIds.add(userId);
  if (userId === world.bot.id) dispatchChannel(world, thread, Event.ThreadCreate);
  announce(world, thread, "members");
}

export function removeThreadMember(world: World, thread: ChannelState, userId: string): void {
  if (thread.memberIds.delete(userId)) announce(world, thread, "members");
}

export function requireNotArchived(channel: ChannelState): void {
  if (channel.archived) badRequest(Code.InvalidActionOnArchivedThread, "Thread is archived");
}

export function requireType(channel: ChannelState, ...types: ChannelType[]): void {
  if (types.includes(channel.type)) return;
  badRequest(Code.CannotExecuteActionOnThisChannelType, `Not possible in a ${ChannelType[channel.type]} channel`);
}
