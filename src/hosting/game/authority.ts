import type { Caller, Hosting } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import type { Game } from "./game.js";
import { hasEntered } from "./people.js";
import { spectatorOf } from "./spectators.js";

type Member = NonNullable<Caller["member"]>;

export function requireMember(caller: Caller): Member {
  if (!caller.member) throw new Refused("That works only in a server, not by DM.");
  return caller.member;
}

export function mayHost(game: Game, caller: Caller): boolean {
  const managesItsServer = caller.member?.guildId === game.guildId && caller.member.managesServer;
  return managesItsServer || game.hostIds.includes(caller.userId);
}

/** A game in a private channel is no business of those who can neither see that channel nor have a part in it. */
export function mayWatch(game: Game, caller: Caller): boolean {
  const seesIt = game.channelId === caller.channelId || caller.member?.seesChannel(game.channelId) === true;
  const hasPart = hasEntered(game, caller.userId) || spectatorOf(game, caller.userId) !== undefined;
  return hasPart || seesIt || mayHost(game, caller);
}

export function requireHost(game: Game, caller: Caller): void {
  if (!mayHost(game, caller)) throw new Refused("Only this game's host, or a member with Manage Server, can do that.");
}

export function requireServerManager(caller: Caller): Member {
  const member = requireMember(caller);
  if (!member.managesServer) throw new Refused("That takes the Manage Server permission.");
  return member;
}

export async function requireMayCreate(
  hosting: Hosting,
  caller: Caller,
  what = "A game locks its channel, so opening one",
): Promise<Member> {
  const member = requireMember(caller);
  if (member.managesChannels || member.managesServer) return member;
  const server = await hosting.db.server.findUnique({ where: { guildId: member.guildId } });
  const roleId = server?.hostRoleId;
  // Every member has @everyone, whose id is the server's.
  if (roleId && [member.guildId, ...member.roleIds].includes(roleId)) return member;
  const alternative = roleId
    ? `the <@&${roleId}> role`
    : "a host role, which an admin can choose with `/game host-role`";
  throw new Refused(`${what} takes Manage Channels or ${alternative}.`);
}

export async function setHostRole(hosting: Hosting, caller: Caller, hostRoleId: string | null): Promise<void> {
  const { guildId } = requireServerManager(caller);
  await hosting.db.server.upsert({ where: { guildId }, create: { guildId, hostRoleId }, update: { hostRoleId } });
}

export function requireLobby(game: Game): void {
  if (game.status === "lobby") return;
  if (game.status === "starting") throw new Refused("The game is starting already.");
  throw new Refused(game.status === "running" ? "The game has already started." : "That game is over.");
}

/** A closed cast or a note is a secret, which Manage Server does not open to someone who has joined. */
export function isBlindToSetup(game: Game, userId: string): boolean {
  const joined = game.players.some((player) => player.userId === userId);
  return joined && (!game.setup.settings.openCast || game.setup.hasNotes === true) && !game.hostIds.includes(userId);
}

export function requireSetupAccess(game: Game, caller: Caller): void {
  requireHost(game, caller);
  requireLobby(game);
  if (isBlindToSetup(game, caller.userId)) {
    const secret = game.setup.settings.openCast ? "has a secret note" : "is closed";
    throw new Refused(`This game's cast ${secret} and you are playing in it, so its setup is for the host alone.`);
  }
}

export function requireRunning(game: Game): void {
  if (game.status === "lobby" || game.status === "starting") throw new Refused("The game has not started yet.");
  if (game.status !== "running") throw new Refused("That game is over.");
}
