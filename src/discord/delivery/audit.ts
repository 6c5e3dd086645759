import { type APIGuild, PermissionFlagsBits as Can, RESTJSONErrorCodes as Code } from "discord.js";
import { changeGame, humansOf, silencedBySpoilers } from "../../hosting/game/index.js";
import {
  recordSightings,
  recordSpectators,
  type Sighting,
  type SpectatorSighting,
} from "../../hosting/moderation/index.js";
import { postpone } from "../../hosting/upkeep/index.js";
import { personOf } from "../caller.js";
import { permissionsOf, seesPrivateThreads } from "../permissions.js";
import { gameRoleId } from "./game-role.js";
import { fetchChannel, fetchGuild, fetchMember, type Job, unless } from "./job.js";

/** Looks every player and spectator up, one at a time so as to leave room for more urgent requests. */
export async function auditPlayers(job: Job): Promise<void> {
  if (job.game.status !== "running") return;
  const [guild, roleId] = await Promise.all([fetchGuild(job), gameRoleId(job)]);
  const sightings: Sighting[] = [];
  for (const { userId } of humansOf(job.game)) {
    const member = await fetchMember(job, userId);
    sightings.push({
      userId,
      member: member && {
        ...personOf(member.user, member.nick),
        hasGameRole: member.roles.some((id) => id === roleId),
        seesPrivateThreads: seesPrivateThreads(guild, member),
      },
    });
  }
  const spectators = await sightSpectators(job, guild);
  await changeGame(job.hosting, job.game.id, undefined, async (change) => {
    recordSpectators(change, spectators);
    recordSightings(change, sightings);
    // Whoever leaves the server and comes back may have lost the overwrite that silenced them.
    if (change.game.setup.houseRules.offTopic && silencedBySpoilers(change).length > 0)
      await postpone(change, { kind: "off-topic" }, change.now);
  });
}

async function sightSpectators(job: Job, guild: APIGuild): Promise<SpectatorSighting[]> {
  const { spectators } = job.game;
  if (spectators.length === 0) return [];
  const channel = await unless([Code.UnknownChannel, Code.MissingAccess], fetchChannel(job));
  const sightings: SpectatorSighting[] = [];
  for (const { userId } of spectators) {
    const member = await fetchMember(job, userId);
    sightings.push({
      userId,
      member: member && {
        seesChannel: !channel || (permissionsOf(guild, member, channel.permission_overwrites) & Can.ViewChannel) !== 0n,
        seesPrivateThreads: seesPrivateThreads(guild, member),
      },
    });
  }
  return sightings;
}
