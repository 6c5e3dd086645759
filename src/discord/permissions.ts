import {
  type APIGuild,
  type APIGuildMember,
  type APIOverwrite,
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
export const NEEDED_FOR_A_GAME = POSTING | SPEAKING | Can.UseApplicationCommands | Can.ManageRoles;
export const NEEDED_FOR_THREADS = Can.ManageChannels | Can.ManageThreads;
export const INVITE_PERMISSIONS = NEEDED_FOR_A_GAME | NEEDED_FOR_THREADS;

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

export function seesPrivateThreads(guild: APIGuild, member: APIGuildMember): boolean {
  return (permissionsOf(guild, member) & Can.ManageThreads) !== 0n;
}

function union(bitfields: string[]): bigint {
  return bitfields.reduce((all, bits) => all | BigInt(bits), 0n);
}
