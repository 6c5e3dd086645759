import { RESTJSONErrorCodes as Code, PermissionFlagsBits as Flag } from "discord.js";
import { z } from "zod";
import { badRequest, forbidden } from "../errors.js";
import { createRole, deleteRole, outranks, setRoleHeld, updateRole } from "../guilds.js";
import { bitfield, givenFields, parseForm, text } from "../limits/form.js";
import { guildPayload, memberPayload, rolePayload } from "../payloads.js";
import { requireInGuild } from "../permissions.js";
import type { GuildState, Payload, RoleState } from "../state.js";
import { memberOf, roleOf } from "../world.js";
import { type Context, pathGuild, type Route, route } from "./route.js";

const MAX_ROLES = 250;

const color = z.int().min(0).max(0xffffff).nullish();
const roleSchema = z.object({
  name: text(0, 100).nullish(),
  permissions: bitfield.nullish(),
  color,
  colors: z.object({ primary_color: color }).nullish(),
  hoist: z.boolean().nullish(),
  mentionable: z.boolean().nullish(),
});

function parseRole(body: unknown): Partial<RoleState> {
  const { colors, ...fields } = parseForm(roleSchema, body ?? {});
  return givenFields({ ...fields, color: colors?.primary_color ?? fields.color });
}

/** The role named in the path, provided that the bot may manage roles and outranks it. */
function manageableRole({ world, param }: Context, guild: GuildState): RoleState {
  requireInGuild(guild, world.bot.id, Flag.ManageRoles);
  const role = roleOf(guild, param("role_id"));
  const outranked = [...memberOf(guild, world.bot.id).roleIds].some((id) => outranks(roleOf(guild, id), role));
  if (!outranked)
    forbidden(Code.MissingPermissions, `Missing Permissions: ${role.name} is not below the bot's highest role`);
  return role;
}

function ordinaryRole(context: Context, guild: GuildState): RoleState {
  const role = manageableRole(context, guild);
  if (role.managed || role.id === guild.id) badRequest(Code.InvalidRole, `${role.name} cannot be assigned or deleted`);
  return role;
}

function create(context: Context): Payload {
  const { world } = context;
  const guild = pathGuild(context);
  const fields = parseRole(context.body);
  requireInGuild(guild, world.bot.id, Flag.ManageRoles | (fields.permissions ?? 0n));
  if (guild.roles.size >= MAX_ROLES)
    badRequest(Code.MaximumNumberOfGuildRolesReached, `The guild has ${MAX_ROLES} roles`);
  // A role created without permissions copies those of @everyone.
  return rolePayload(world, createRole(world, guild, { permissions: roleOf(guild, guild.id).permissions, ...fields }));
}

function edit(context: Context): Payload {
  const { world } = context;
  const guild = pathGuild(context);
  const role = manageableRole(context, guild);
  const fields = parseRole(context.body);
  requireInGuild(guild, world.bot.id, (fields.permissions ?? role.permissions) ^ role.permissions);
  updateRole(world, guild, role, fields);
  return rolePayload(world, role);
}

function remove(context: Context): void {
  const guild = pathGuild(context);
  deleteRole(context.world, guild, ordinaryRole(context, guild));
}

function assign(context: Context, held: boolean): void {
  const guild = pathGuild(context);
  const role = ordinaryRole(context, guild);
  setRoleHeld(context.world, guild, memberOf(guild, context.param("user_id")), role, held, context.world.bot.id);
}

function listRoles(context: Context): Payload[] {
  return [...pathGuild(context).roles.values()].map((role) => rolePayload(context.world, role));
}

function getRole(context: Context): Payload {
  return rolePayload(context.world, roleOf(pathGuild(context), context.param("role_id")));
}

function getMember(context: Context): Payload {
  return memberPayload(context.world, memberOf(pathGuild(context), context.param("user_id")));
}

const searchSchema = z.object({ query: text(1, 100), limit: z.coerce.number().int().min(1).max(1000).default(1) });

function searchMembers(context: Context): Payload[] {
  const { query, limit } = parseForm(searchSchema, context.query);
  const fits = (name?: string): boolean => name?.toLowerCase().startsWith(query.toLowerCase()) ?? false;
  const found = [...pathGuild(context).members.values()].filter(({ nick, user }) => fits(nick) || fits(user.username));
  return found.slice(0, limit).map((member) => memberPayload(context.world, member));
}

export const guildRoutes: Route[] = [
  route("GET", "/guilds/{guild_id}", (context) => guildPayload(context.world, pathGuild(context))),
  route("GET", "/guilds/{guild_id}/roles", listRoles),
  route("POST", "/guilds/{guild_id}/roles", create),
  route("GET", "/guilds/{guild_id}/roles/{role_id}", getRole),
  route("PATCH", "/guilds/{guild_id}/roles/{role_id}", edit),
  route("DELETE", "/guilds/{guild_id}/roles/{role_id}", remove),
  route("GET", "/guilds/{guild_id}/members/search", searchMembers),
  route("GET", "/guilds/{guild_id}/members/{user_id}", getMember),
  route("PUT", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}", (context) => assign(context, true)),
  route("DELETE", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}", (context) => assign(context, false)),
];
