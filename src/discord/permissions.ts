import {
  type APIGuild,
  type APIGuildCategoryChannel,
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  type APITextChannel,
  PermissionFlagsBits as Can,
  PermissionsBitField,
} from "discord.js";

/** Every way of writing in a channel. */
export const SPEAKING =
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.CreatePublicThreads |
  Can.CreatePrivateThreads |
  Can.AddReactions |
  Can.UseExternalApps;
export const POSTING =
  Can.ViewChannel | Can.SendMessages | Can.EmbedLinks | Can.AttachFiles | Can.ReadMessageHistory | Can.PinMessages;
/** The bot can grant or deny only what it holds itself. */
export const SET_BY_THE_LOCK = POSTING | SPEAKING | Can.UseApplicationCommands;
export const NEEDED_FOR_A_GAME = SET_BY_THE_LOCK | Can.ManageRoles;
export const NEEDED_FOR_THREADS = Can.ManageChannels | Can.ManageThreads;
/** View Audit Log is not needed. With it, the bot hears at once of a player who is promoted, kicked or banned. */
export const INVITE_PERMISSIONS = NEEDED_FOR_A_GAME | NEEDED_FOR_THREADS | Can.ViewAuditLog;

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot%20applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

export function permissionNames(bits: bigint): string {
  const names = new PermissionsBitField(bits).toArray();
  return names.map((name) => name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).join(", ");
}

/** A member's permissions in the server or, given its overwrites, in a channel. */
export function permissionsOf(guild: APIGuild, member: APIGuildMember, overwrites: APIOverwrite[] = []): bigint {
  const roles = guild.roles.filter((role) => role.id === guild.id || member.roles.includes(role.id));
  const base = union(roles.map((role) => role.permissions));
  if (guild.owner_id === member.user.id || base & Can.Administrator) return PermissionsBitField.All;
  return [[guild.id], member.roles, [member.user.id]].reduce((bits, ids) => {
    const layer = overwrites.filter((overwrite) => ids.includes(overwrite.id));
    return (bits & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  }, base);
}

/**
 * The bits that a member may put in a channel's overwrites. In a category, Discord goes by what they hold there, which
 * is nothing if it is hidden from them. An overwrite of their own for Manage Roles lifts the rule.
 */
export function settableBits(
  guild: APIGuild,
  member: APIGuildMember,
  channel: APITextChannel,
  category: APIGuildCategoryChannel | undefined,
): bigint {
  const bare = { ...guild, roles: [] };
  if (permissionsOf(bare, member, channel.permission_overwrites) & Can.ManageRoles) return ~0n;
  const held = permissionsOf(guild, member, category?.permission_overwrites);
  if (held & Can.Administrator) return ~0n;
  return channel.parent_id && !category ? 0n : held & ~Can.ManageRoles;
}

/** Roles can share a position, and then the older is the higher. */
export function outranks(role: APIRole, other: APIRole): boolean {
  return role.position === other.position ? BigInt(role.id) < BigInt(other.id) : role.position > other.position;
}

export function seesPrivateThreads(guild: APIGuild, member: APIGuildMember): boolean {
  return (permissionsOf(guild, member) & Can.ManageThreads) !== 0n;
}

function union(bitfields: string[]): bigint {
  return bitfields.reduce((all, bits) => all | BigInt(bits), 0n);
}
