import { type APIGatewayBotInfo, ApplicationFlags, RESTJSONErrorCodes as Code } from "discord.js";
import { z } from "zod";
import { dmChannel } from "../channels.js";
import { badRequest, forbidden } from "../errors.js";
import { parseCommands } from "../limits/commands.js";
import { parseForm, snowflake } from "../limits/form.js";
import { channelPayload, userPayload } from "../payloads.js";
import type { Payload } from "../state.js";
import { type Context, type Route, route } from "./route.js";

const dmSchema = z.object({ recipient_id: snowflake });

function gatewayInfo({ world }: Context): APIGatewayBotInfo {
  const limit = { total: 1_000_000, remaining: 1_000_000, reset_after: 86_400_000, max_concurrency: 1024 };
  return { url: `ws://${world.address}`, shards: world.options.shards ?? 1, session_start_limit: limit };
}

function application({ world }: Context): Payload {
  return {
    id: world.bot.id,
    name: world.bot.username,
    description: "",
    icon: null,
    bot: userPayload(world, world.bot),
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    flags: world.options.messageContentIntent ? ApplicationFlags.GatewayMessageContentLimited : 0,
  };
}

function requireOwnApplication({ world, param }: Context): void {
  if (param("application_id") !== world.bot.id)
    forbidden(Code.MissingAccess, "Missing Access: not this bot's application");
}

function listCommands(context: Context): Payload[] {
  requireOwnApplication(context);
  const { commands, bot } = context.world;
  return commands.map((command) => ({ ...command, application_id: bot.id, version: command.id }));
}

function replaceCommands(context: Context): Payload[] {
  const { world, body } = context;
  requireOwnApplication(context);
  world.commands = parseCommands(body).map((command) => {
    const existing = world.commands.find(({ name, type }) => name === command.name && type === command.type);
    return { ...command, id: existing?.id ?? world.nextId() };
  });
  return listCommands(context);
}

/** Succeeds even when DMs are closed: only sending reveals that. */
function openDm({ world, body }: Context): Payload {
  const user = world.users.get(parseForm(dmSchema, body).recipient_id);
  if (!user || user === world.bot) badRequest(Code.InvalidRecipients, "Invalid Recipient(s)");
  return channelPayload(world, dmChannel(world, user));
}

export const applicationRoutes: Route[] = [
  route("GET", "/gateway/bot", gatewayInfo),
  route("GET", "/users/@me", ({ world }) => userPayload(world, world.bot)),
  route("GET", "/users/{user_id}", ({ world, param }) => userPayload(world, world.user(param("user_id")))),
  route("POST", "/users/@me/channels", openDm),
  route("GET", "/applications/@me", application),
  route("GET", "/applications/{application_id}/commands", listCommands),
  route("PUT", "/applications/{application_id}/commands", replaceCommands),
];
