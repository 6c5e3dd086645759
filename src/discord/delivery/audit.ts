import { changeGame, humansOf } from "../../hosting/game/index.js";
import { recordSightings, type Sighting } from "../../hosting/moderation/index.js";
import { seesPrivateThreads } from "../permissions.js";
import { gameRoleId } from "./game-role.js";
import { fetchGuild, fetchMember, type Job } from "./job.js";

/** Looks every player up, one at a time so as to leave room for more urgent requests. */
export async function auditPlayers(job: Job): Promise<void> {
  if (job.game.status !== "running") return;
  const [guild, roleId] = await Promise.all([fetchGuild(job), gameRoleId(job)]);
  const sightings: Sighting[] = [];
  for (const { userId } of humansOf(job.game)) {
    const member = await fetchMember(job, userId);
    sightings.push({
      userId,
      member: member && {
        name: member.nick ?? member.user.global_name ?? member.user.username,
        hasGameRole: member.roles.some((id) => id === roleId),
        seesPrivateThreads: seesPrivateThreads(guild, member),
      },
    });
  }
  await changeGame(job.hosting, job.game.id, undefined, (change) => recordSightings(change, sightings));
}
