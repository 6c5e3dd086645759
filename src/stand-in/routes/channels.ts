import { ChannelType, RESTJSONErrorCodes as Code, PermissionFlagsBits as Flag, OverwriteType } from "discord.js";
import { z } from "zod";
import {
  createChannel,
  deleteChannel,
  overwriteMap,
  removeOverwrite,
  requireType,
  setOverwrite,
  updateChannel,
} from "../channels.js";
import { badRequest, invalidForm, notFound } from "../errors.js";
import { bitfield, givenFields, parseForm, snowflake, text } from "../limits/form.js";
import { checkOnboarding } from "../limits/onboarding.js";
import { channelPayload } from "../payloads.js";
import {
  applyOverwrites,
  canView,
  channelPermissions,
  guildPermissions,
  has,
  requireHeld,
  requireInChannel,
  requireInGuild,
} from "../permissions.js";
import { type ChannelState, type GuildState, isThread, type Payload } from "../state.js";
import type { Overwrite } from "../types.js";
import type { World } from "../world.js";
import { type Context, pathChannel, pathGuild, type Route, route } from "./route.js";
import { editThread } from "./threads.js";

const MAX_CHANNELS = 500;
const MAX_CHANNELS_IN_CATEGORY = 50;
const MAX_OVERWRITES = 1000;

const bits = bitfield.nullish().transform((value) => value ?? 0n);
const overwriteBody = z.object({ type: z.enum(OverwriteType), allow: bits, deny: bits });
const editSchema = z.object({
  name: text(1, 100).optional(),
  topic: text(0, 1024).nullish(),
  parent_id: snowflake.nullish(),
  permission_overwrites: z
    .array(overwriteBody.extend({ id: snowflake }))
    .max(MAX_OVERWRITES)
    .nullish(),
});
const createSchema = editSchema.extend({
  name: text(1, 100),
  type: z.literal([ChannelType.GuildText, ChannelType.GuildCategory]).nullish(),
});

function storedName(type: ChannelType, name: string): string {
  return type === ChannelType.GuildText ? name.trim().toLowerCase().replace(/\s+/g, "-") : name;
}

/** The bits that the bot may allow or deny: its own, or any once an overwrite grants it Manage Roles there. */
function settableBits(world: World, guild: GuildState, channel?: ChannelState): bigint {
  const botId = world.bot.id;
  if (channel && has(applyOverwrites(0n, channel, botId), Flag.ManageRoles)) return ~0n;
  const held = channel?.parent ? channelPermissions(channel.parent, botId) : guildPermissions(guild, botId);
  return has(held, Flag.Administrator) ? ~0n : held & ~Flag.ManageRoles;
}

function checkOverwrites(world: World, guild: GuildState, overwrites: Overwrite[], channel?: ChannelState): void {
  const settable = settableBits(world, guild, channel);
  for (const { id, type, allow, deny } of overwrites) {
    const exists = type === OverwriteType.Role ? guild.roles.has(id) : world.users.has(id);
    if (!exists) notFound(Code.UnknownPermissionOverwrite, `Overwrite: there is no ${OverwriteType[type]} ${id}`);
    requireHeld(settable, allow | deny, "cannot be set in an overwrite by this bot");
  }
}

function categoryWithRoom(guild: GuildState, id: string): ChannelState {
  const category = guild.channels.get(id);
  if (category?.type !== ChannelType.GuildCategory) invalidForm("parent_id: not a category");
  const children = [...guild.channels.values()].filter((channel) => channel.parent === category);
  if (children.length >= MAX_CHANNELS_IN_CATEGORY) invalidForm("parent_id: the category is full");
  return category;
}

function list(context: Context): Payload[] {
  const { world } = context;
  return [...pathGuild(context).channels.values()]
    .filter((channel) => !isThread(channel) && canView(channel, world.bot.id))
    .map((channel) => channelPayload(world, channel));
}

function create(context: Context): Payload {
  const { world } = context;
  const guild = pathGuild(context);
  requireInGuild(guild, world.bot.id, Flag.ManageChannels);
  const form = parseForm(createSchema, context.body);
  checkOverwrites(world, guild, form.permission_overwrites ?? []);
  if ([...guild.channels.values()].filter((channel) => !isThread(channel)).length >= MAX_CHANNELS) {
    badRequest(Code.MaximumNumberOfGuildChannelsReached, `The guild has ${MAX_CHANNELS} channels`);
  }
  const type = form.type ?? ChannelType.GuildText;
  const parent = form.parent_id ? categoryWithRoom(guild, form.parent_id) : undefined;
  if (parent) requireInChannel(parent, world.bot.id, Flag.ManageChannels);
  const overwrites = overwriteMap(form.permission_overwrites ?? [...(parent?.overwrites.values() ?? [])]);
  const name = storedName(type, form.name);
  return channelPayload(
    world,
    createChannel(world, { type, name, guild, parent, overwrites, topic: form.topic ?? undefined }),
  );
}

function guildOfPlainChannel(channel: ChannelState): GuildState {
  if (!channel.guild) badRequest(Code.CannotExecuteActionOnDMChannel, "Not possible in a DM");
  requireType(channel, ChannelType.GuildText, ChannelType.GuildCategory);
  return channel.guild;
}

function editPlainChannel(world: World, channel: ChannelState, body: unknown): void {
  const guild = guildOfPlainChannel(channel);
  const { name, topic, parent_id: parentId, permission_overwrites: overwrites } = parseForm(editSchema, body);
  requireInChannel(channel, world.bot.id, Flag.ManageChannels | (overwrites ? Flag.ManageRoles : 0n));
  checkOverwrites(world, guild, overwrites ?? [], channel);
  updateChannel(world, channel, {
    ...givenFields({
      name: name && storedName(channel.type, name),
      overwrites: overwrites && overwriteMap(overwrites),
    }),
    ...(topic !== undefined && { topic: topic ?? undefined }),
    ...(parentId !== undefined && { parent: parentId ? categoryWithRoom(guild, parentId) : undefined }),
  });
}

function edit(context: Context): Payload {
  const { world, body } = context;
  const channel = pathChannel(context);
  if (isThread(channel)) editThread(world, channel, body);
  else editPlainChannel(world, channel, body);
  return channelPayload(world, channel);
}

function remove(context: Context): Payload {
  const { world } = context;
  const channel = pathChannel(context);
  // Deleting a DM only closes it; the conversation survives.
  if (channel.guild) {
    requireInChannel(channel, world.bot.id, isThread(channel) ? Flag.ManageThreads : Flag.ManageChannels);
    deleteChannel(world, channel);
  }
  return channelPayload(world, channel);
}

function putOverwrite(context: Context): void {
  const { world, param, body } = context;
  const channel = pathChannel(context, Flag.ManageRoles);
  const overwrite = { ...parseForm(overwriteBody, body), id: param("overwrite_id") };
  checkOverwrites(world, guildOfPlainChannel(channel), [overwrite], channel);
  if (!channel.overwrites.has(overwrite.id) && channel.overwrites.size >= MAX_OVERWRITES) {
    badRequest(Code.MaximumNumberOfChannelPermissionOverwritesReached, `The channel has ${MAX_OVERWRITES} overwrites`);
  }
  checkOnboarding(channel, overwrite);
  setOverwrite(world, channel, overwrite);
}

function deleteOverwrite(context: Context): void {
  const channel = pathChannel(context, Flag.ManageRoles);
  requireType(channel, ChannelType.GuildText, ChannelType.GuildCategory);
  removeOverwrite(context.world, channel, context.param("overwrite_id"));
}

export const channelRoutes: Route[] = [
  route("GET", "/guilds/{guild_id}/channels", list),
  route("POST", "/guilds/{guild_id}/channels", create),
  route("GET", "/channels/{channel_id}", (context) => channelPayload(context.world, pathChannel(context))),
  route("PATCH", "/channels/{channel_id}", edit),
  route("DELETE", "/channels/{channel_id}", remove),
  route("PUT", "/channels/{channel_id}/permissions/{overwrite_id}", putOverwrite),
  route("DELETE", "/channels/{channel_id}/permissions/{overwrite_id}", deleteOverwrite),
];
