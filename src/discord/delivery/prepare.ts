import { type APIGuild, type APIOverwrite, PermissionFlagsBits as Can, OverwriteType } from "discord.js";
import { changeGame } from "../../hosting/change.js";
import { namesOf, voiceOf } from "../../hosting/people.js";
import { abandonStart, beginGame } from "../../hosting/start.js";
import {
  NEEDED_FOR_A_GAME,
  NEEDED_FOR_THREADS,
  permissionNames,
  permissionsOf,
  seesPrivateThreads,
} from "../permissions.js";
import { ensureGameRole, setRoleHolders } from "./game-role.js";
import { fetchChannel, fetchGuild, fetchMember, type Job } from "./job.js";
import { lockChannel, lockEdits } from "./lock.js";

/** Checks that a game can run here, changing nothing until it can; then locks the channel and has the roles dealt. */
export async function prepareGame(job: Job): Promise<void> {
  const { game, hosting } = job;
  if (game.status !== "starting") return;
  const userIds = game.players.map((player) => player.userId);
  const [guild, channel, bot] = await Promise.all([fetchGuild(job), fetchChannel(job), fetchMember(job, job.botId)]);
  const overwrites = channel.permission_overwrites ?? [];
  const held = bot ? permissionsOf(guild, bot) : 0n;
  const problem = permissionProblem(job, guild, overwrites, held, bot ? permissionsOf(guild, bot, overwrites) : 0n);
  if (problem) return giveUpStart(job, problem);

  const members = await Promise.all(userIds.map((userId) => fetchMember(job, userId)));
  const gone = [...members.keys()].filter((seat) => !members[seat]);
  if (gone.length > 0) {
    const text = `No longer in the server, and now off the list: ${namesOf(voiceOf(job), gone)}. Check the cast, then start again.`;
    return giveUpStart(
      job,
      text,
      userIds.filter((_, seat) => gone.includes(seat)),
    );
  }

  const roleId = await ensureGameRole(job);
  await setRoleHolders(job, userIds, []);
  await lockChannel(job, roleId, false);
  const exposed = members.some((member) => member && seesPrivateThreads(guild, member));
  const chatMode = exposed || (held & NEEDED_FOR_THREADS) !== NEEDED_FOR_THREADS ? "relay" : "threads";
  await changeGame(hosting, game.id, undefined, (change) => beginGame(change, chatMode, roleId));
}

export function giveUpStart({ hosting, game }: Job, problem: string, leaverIds: string[] = []): Promise<void> {
  return changeGame(hosting, game.id, undefined, (change) => abandonStart(change, problem, leaverIds));
}

function permissionProblem(
  job: Job,
  guild: APIGuild,
  overwrites: APIOverwrite[],
  inServer: bigint,
  inChannel: bigint,
): string | undefined {
  const lacking = NEEDED_FOR_A_GAME & ~inServer;
  if (lacking) return `My role lacks these permissions: ${permissionNames(lacking)}. Grant them, then start again.`;
  const denied = NEEDED_FOR_A_GAME & ~inChannel & (Can.ViewChannel | Can.ManageRoles);
  if (denied)
    return `<#${job.game.channelId}> denies me these permissions: ${permissionNames(denied)}. Allow them, then start again.`;
  // An overwrite is written whole, so the bot has to hold every bit in one that it changes.
  const changed = lockEdits(job, overwrites).map((edit) => edit.id);
  for (const { id, type, allow, deny } of overwrites.filter((overwrite) => changed.includes(overwrite.id))) {
    const foreign = (BigInt(allow) | BigInt(deny)) & ~inServer;
    if (!foreign) continue;
    const whom = id === guild.id ? "everyone" : `<@${type === OverwriteType.Role ? "&" : ""}${id}>`;
    return `I cannot lock this channel: its permissions for ${whom} set ${permissionNames(foreign)}, which I do not hold. Give my role those, clear them here, or play in a new channel.`;
  }
  return undefined;
}
