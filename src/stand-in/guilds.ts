import {
  AuditLogEvent,
  GatewayDispatchEvents as Event,
  PermissionFlagsBits as Flag,
  GatewayIntentBits as Intent,
} from "discord.js";
import { dispatchChannel, removeOverwrite, removeThreadMember } from "./channels.js";
import { guildCreatePayload, memberPayload, rolePayload } from "./payloads.js";
import { canView, EVERYONE_DEFAULTS, guildPermissions, has } from "./permissions.js";
import { type GuildState, isThread, type MemberState, type Payload, type RoleState } from "./state.js";
import { memberOf, roleOf, type World } from "./world.js";

/** Every new role starts at the bottom, the bot's own included. The others are where an admin has dragged one. */
export const Position = { everyone: 0, bottom: 1, raised: 2, aboveBot: 3 } as const;

/** Of two roles at one position, the older is the higher. */
export function outranks(role: RoleState, other: RoleState): boolean {
  return role.position === other.position ? BigInt(role.id) < BigInt(other.id) : role.position > other.position;
}

function dispatchGuild(world: World, guild: GuildState, event: Event, data: Payload): void {
  world.dispatch({ event, data, guildId: guild.id, intent: Intent.Guilds });
}

/** Only a bot with View Audit Log hears of it. */
export function logAction(
  world: World,
  guild: GuildState,
  action: AuditLogEvent,
  actorId: string,
  targetId: string,
): void {
  if (!has(guildPermissions(guild, world.bot.id), Flag.ViewAuditLog)) return;
  const data = { id: world.nextId(), guild_id: guild.id, action_type: action, user_id: actorId, target_id: targetId };
  world.dispatch({ event: Event.GuildAuditLogEntryCreate, data, guildId: guild.id, intent: Intent.GuildModeration });
}

/** Runs a change, then resends the channels that it hid from the bot or revealed to it. */
function trackingVisibility(world: World, guild: GuildState, change: () => void): void {
  const before = [...guild.channels.values()].map((channel) => ({ channel, visible: canView(channel, world.bot.id) }));
  change();
  for (const { channel, visible } of before) {
    if (visible === canView(channel, world.bot.id) || channel.archived) continue;
    dispatchChannel(world, channel, isThread(channel) ? Event.ThreadCreate : Event.ChannelUpdate);
  }
}

export function createGuild(world: World, name: string, ownerId: string, botPermissions: bigint): GuildState {
  const id = world.nextId();
  const guild: GuildState = { id, name, ownerId, roles: new Map(), members: new Map(), channels: new Map() };
  addMember(world, guild, ownerId);
  world.guilds.set(id, guild);
  createRole(world, guild, { id, name: "@everyone", permissions: EVERYONE_DEFAULTS, position: Position.everyone });
  addBot(world, guild, botPermissions, Position.bottom);
  return guild;
}

export function addBot(world: World, guild: GuildState, botPermissions: bigint, position: number): void {
  const role = createRole(world, guild, {
    name: world.bot.username,
    permissions: botPermissions,
    position,
    managed: true,
  });
  const bot = addMember(world, guild, world.bot.id);
  bot.ownRoleId = role.id;
  bot.roleIds.add(role.id);
  // Discord leaves `unavailable` out when the bot has just joined.
  dispatchGuild(world, guild, Event.GuildCreate, { ...guildCreatePayload(world, guild), unavailable: undefined });
}

export function addMember(world: World, guild: GuildState, userId: string): MemberState {
  const joinedAt = new Date(world.now()).toISOString();
  const member = guild.members.get(userId) ?? { user: world.user(userId), roleIds: new Set<string>(), joinedAt };
  guild.members.set(userId, member);
  return member;
}

export function removeMember(world: World, guild: GuildState, userId: string): void {
  const { ownRoleId } = memberOf(guild, userId);
  if (userId === world.bot.id) dispatchGuild(world, guild, Event.GuildDelete, { id: guild.id });
  guild.members.delete(userId);
  for (const channel of guild.channels.values()) removeThreadMember(world, channel, userId);
  if (ownRoleId && guild.roles.has(ownRoleId)) deleteRole(world, guild, roleOf(guild, ownRoleId));
}

export function createRole(world: World, guild: GuildState, fields: Partial<RoleState>): RoleState {
  const role: RoleState = {
    id: world.nextId(),
    name: "new role",
    permissions: 0n,
    position: Position.bottom,
    color: 0,
    hoist: false,
    managed: false,
    mentionable: false,
    ...fields,
  };
  guild.roles.set(role.id, role);
  dispatchGuild(world, guild, Event.GuildRoleCreate, { guild_id: guild.id, role: rolePayload(world, role) });
  return role;
}

export function updateRole(world: World, guild: GuildState, role: RoleState, fields: Partial<RoleState>): void {
  trackingVisibility(world, guild, () => {
    Object.assign(role, fields);
    dispatchGuild(world, guild, Event.GuildRoleUpdate, { guild_id: guild.id, role: rolePayload(world, role) });
  });
}

export function deleteRole(world: World, guild: GuildState, role: RoleState): void {
  trackingVisibility(world, guild, () => {
    guild.roles.delete(role.id);
    for (const member of guild.members.values()) member.roleIds.delete(role.id);
    for (const channel of guild.channels.values()) removeOverwrite(world, channel, role.id);
    dispatchGuild(world, guild, Event.GuildRoleDelete, { guild_id: guild.id, role_id: role.id });
  });
}

export function setRoleHeld(
  world: World,
  guild: GuildState,
  member: MemberState,
  role: RoleState,
  held: boolean,
  actorId: string = guild.ownerId,
): void {
  if (member.roleIds.has(role.id) === held) return;
  const change = (): void => {
    if (held) member.roleIds.add(role.id);
    else member.roleIds.delete(role.id);
    logAction(world, guild, AuditLogEvent.MemberRoleUpdate, actorId, member.user.id);
  };
  // Without the Guild Members intent, a bot hears only of changes to itself.
  if (member.user !== world.bot) {
    change();
    return;
  }
  trackingVisibility(world, guild, change);
  const data = { ...memberPayload(world, member), guild_id: guild.id };
  world.dispatch({ event: Event.GuildMemberUpdate, data, guildId: guild.id });
}

export function setOwnPermissions(world: World, guild: GuildState, userId: string, permissions: bigint): void {
  const member = memberOf(guild, userId);
  const role = guild.roles.get(member.ownRoleId ?? "") ?? createRole(world, guild, { name: member.user.username });
  member.ownRoleId = role.id;
  updateRole(world, guild, role, { permissions });
  setRoleHeld(world, guild, member, role, true);
}
