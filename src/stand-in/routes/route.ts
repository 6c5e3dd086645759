import { RESTJSONErrorCodes as Code, PermissionFlagsBits as Flag } from "discord.js";
import { notFound } from "../errors.js";
import type { Interactions } from "../interactions.js";
import { requireInChannel } from "../permissions.js";
import type { RequestBody } from "../request-body.js";
import type { ChannelState, GuildState } from "../state.js";
import type { World } from "../world.js";

export interface Context extends RequestBody {
  world: World;
  interactions: Interactions;
  param(name: string): string;
  query: Record<string, string>;
}

export interface Route {
  method: string;
  /** Spelt as in Discord's OpenAPI spec. */
  template: string;
  /** Returns the JSON answer, or nothing for a 204. */
  handle(context: Context): unknown;
}

export function route(method: string, template: string, handle: Route["handle"]): Route {
  return { method, template, handle };
}

/** The channel named in the path, provided that the bot can view it and holds `wanted` there. */
export function pathChannel({ world, param }: Context, wanted: bigint = Flag.ViewChannel): ChannelState {
  const channel = world.channel(param("channel_id"));
  requireInChannel(channel, world.bot.id, wanted);
  return channel;
}

export function pathGuild({ world, param }: Context): GuildState {
  const guild = world.guild(param("guild_id"));
  return guild.members.has(world.bot.id) ? guild : notFound(Code.UnknownGuild, "Guild: the bot is not a member");
}
