import { type APIRole, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { type Job, leftByEarlierTry, unless } from "./job.js";
import { type Members, setMembers } from "./members.js";

const KEY = "role";

export async function gameRoleId(job: Job): Promise<string | undefined> {
  return (await job.fixtures.get(KEY))?.discordId;
}

/** The role of the players who may post, made if it is not there. */
export async function ensureGameRole(job: Job): Promise<string> {
  const known = await gameRoleId(job);
  const roles = await fetchRoles(job);
  if (known && roles.some((role) => role.id === known)) return known;
  // Mentionable, so that the bot can ping it without the right to ping everyone.
  const body = { name: gameRoleName(job), permissions: "0", mentionable: true };
  const role =
    leftByEarlierTry(job, roles, body.name) ??
    ((await job.rest.post(Routes.guildRoles(job.game.guildId), { body })) as APIRole);
  await job.fixtures.set(KEY, role.id, { userIds: [] });
  return role.id;
}

/** Gives the role to exactly these users. For `doubtful` ones, the record of who holds it is not trusted. */
export async function setRoleHolders(job: Job, wanted: string[], doubtful: string[]): Promise<void> {
  const { rest, fixtures, game } = job;
  const role = await fixtures.get<Members>(KEY);
  if (!role) return;
  const route = (userId: string): `/${string}` => Routes.guildMemberRole(game.guildId, userId, role.discordId);
  const holders = {
    add: (userId: string): Promise<unknown> => unless([Code.UnknownMember, Code.UnknownUser], rest.put(route(userId))),
    remove: (userId: string): Promise<unknown> =>
      unless([Code.UnknownMember, Code.UnknownUser], rest.delete(route(userId))),
    record: (members: Members): Promise<void> => fixtures.set(KEY, role.discordId, members),
  };
  await setMembers(holders, role.data, wanted, doubtful);
}

export async function deleteGameRole(job: Job): Promise<void> {
  const mayBeUnrecorded = job.game.startProblem !== undefined || job.game.startId !== undefined;
  const roleId =
    (await gameRoleId(job)) ??
    (mayBeUnrecorded ? leftByEarlierTry(job, await fetchRoles(job), gameRoleName(job))?.id : undefined);
  if (!roleId) return;
  await unless([Code.UnknownRole], job.rest.delete(Routes.guildRole(job.game.guildId, roleId)));
  await job.fixtures.forget(KEY);
}

export function gameRoleName({ game }: Job): string {
  return `Mafia game ${game.id}`;
}

function fetchRoles({ rest, game }: Job): Promise<APIRole[]> {
  return rest.get(Routes.guildRoles(game.guildId)) as Promise<APIRole[]>;
}
