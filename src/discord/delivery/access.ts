import { RESTJSONErrorCodes as Code } from "discord.js";
import { isFloorOpen, playerAt, postingSeats } from "../../hosting/game/index.js";
import { isRefusal } from "./errors.js";
import { deleteGameRole, ensureGameRole, gameRoleId, setRoleHolders } from "./game-role.js";
import { type Job, unless } from "./job.js";
import { lockChannel, restoreChannel, turnLock } from "./lock.js";

/** Brings the game's role and its channel's lock in line with the game. A recheck also reads them from Discord. */
export async function updateAccess(job: Job, recheck?: { userIds: string[] }): Promise<void> {
  const { game } = job;
  if (game.status === "starting") return;
  if (game.status !== "running") {
    await restoreChannel(job);
    await deleteGameRole(job);
    return;
  }
  const open = isFloorOpen(game);
  const speaking = postingSeats(job).map((seat) => playerAt(game, seat));
  const speakers = speaking.filter(({ isBot }) => !isBot).map(({ userId }) => userId);
  const byTheRecord = async (): Promise<boolean> => {
    const roleId = await gameRoleId(job);
    return roleId !== undefined && afterHolders(job, speakers, [], () => turnLock(job, roleId, open));
  };
  if (!recheck && (await unless([Code.UnknownRole, Code.UnknownPermissionOverwrite], byTheRecord()))) return;
  const roleId = await ensureGameRole(job);
  await afterHolders(job, speakers, recheck?.userIds ?? [], () => lockChannel(job, roleId, open));
}

/** A role above the bot's, as after a second invitation, cannot be taken from the dead. Day and night must still come. */
async function afterHolders<T>(job: Job, speakers: string[], doubtful: string[], lock: () => Promise<T>): Promise<T> {
  try {
    await setRoleHolders(job, speakers, doubtful);
  } catch (error) {
    if (isRefusal(error, Code.MissingPermissions)) await lock();
    throw error;
  }
  return lock();
}
