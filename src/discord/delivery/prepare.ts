import {
  type APIGuild,
  type APIGuildCategoryChannel,
  type APIGuildMember,
  type APITextChannel,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes as Code,
  OverwriteType,
  Routes,
} from "discord.js";
import { changeGame, humansOf, namesOf, noteName, requireSeat, voiceOf } from "../../hosting/game/index.js";
import { abandonStart, beginGame } from "../../hosting/lobby/index.js";
import { personOf } from "../caller.js";
import {
  NEEDED_FOR_A_GAME,
  NEEDED_FOR_THREADS,
  permissionNames,
  permissionsOf,
  SET_BY_THE_LOCK,
  seesPrivateThreads,
  settableBits,
} from "../permissions.js";
import { ensureGameRole, setRoleHolders } from "./game-role.js";
import { fetchChannel, fetchGuild, fetchMember, type Job, unless } from "./job.js";
import { lockChannel, lockEdits } from "./lock.js";

const WAY_ROUND = "allow me Manage Permissions in this channel's own settings";

/** Checks that a game can run here, changing nothing until it can; then locks the channel and has the roles dealt. */
export async function prepareGame(job: Job): Promise<void> {
  const { game, hosting } = job;
  if (game.status !== "starting") return;
  const userIds = humansOf(game).map((player) => player.userId);
  const [guild, channel, bot] = await Promise.all([fetchGuild(job), fetchChannel(job), fetchMember(job, job.botId)]);
  if (!bot) return giveUpStart(job, "I am no longer in the server.");
  const held = permissionsOf(guild, bot);
  const problem = await permissionProblem(job, guild, bot, channel);
  if (problem) return giveUpStart(job, problem);

  const members = await Promise.all(userIds.map((userId) => fetchMember(job, userId)));
  const gone = userIds.filter((_, at) => !members[at]);
  if (gone.length > 0) {
    const seats = gone.map((userId) => requireSeat(game, userId));
    const text = `No longer in the server, and now off the list: ${namesOf(voiceOf(job), seats)}. Check the cast, then start again.`;
    return giveUpStart(job, text, gone);
  }

  const roleId = await ensureGameRole(job);
  await setRoleHolders(job, userIds, []);
  await lockChannel(job, roleId, false);
  const exposed = members.some((member) => member && seesPrivateThreads(guild, member));
  const chatMode = exposed || (held & NEEDED_FOR_THREADS) !== NEEDED_FOR_THREADS ? "relay" : "threads";
  await changeGame(hosting, game.id, undefined, (change) => {
    for (const member of members) if (member) noteName(change.game, personOf(member.user, member.nick));
    return beginGame(change, chatMode, roleId);
  });
}

export function giveUpStart({ hosting, game }: Job, problem: string, leaverIds: string[] = []): Promise<void> {
  return changeGame(hosting, game.id, undefined, (change) => abandonStart(change, problem, leaverIds));
}

async function permissionProblem(
  job: Job,
  guild: APIGuild,
  bot: APIGuildMember,
  channel: APITextChannel,
): Promise<string | undefined> {
  const overwrites = channel.permission_overwrites ?? [];
  const lacking = NEEDED_FOR_A_GAME & ~permissionsOf(guild, bot);
  if (lacking) return `My role lacks these permissions: ${permissionNames(lacking)}. Grant them, then start again.`;
  const denied = (Can.ViewChannel | Can.ManageRoles) & ~permissionsOf(guild, bot, overwrites);
  if (denied)
    return `<#${channel.id}> denies me these permissions: ${permissionNames(denied)}. Allow them, then start again.`;
  const settable = settableBits(guild, bot, channel, await fetchCategory(job, channel));
  const withheld = SET_BY_THE_LOCK & ~settable;
  if (withheld) {
    const what = withheld & Can.ViewChannel ? "is hidden from me" : `denies me ${permissionNames(withheld)}`;
    return `I cannot lock this channel, because its category ${what}. Change that in the category's permissions, or ${WAY_ROUND}.`;
  }
  // An overwrite is written whole, so the bot has to be able to set every bit in one that it changes.
  const changed = lockEdits(job, overwrites).map((edit) => edit.id);
  for (const { id, type, allow, deny } of overwrites.filter((overwrite) => changed.includes(overwrite.id))) {
    const foreign = (BigInt(allow) | BigInt(deny)) & ~settable;
    if (!foreign) continue;
    const whom = id === guild.id ? "everyone" : `<@${type === OverwriteType.Role ? "&" : ""}${id}>`;
    return `I cannot lock this channel: its permissions for ${whom} set ${permissionNames(foreign)}, which I may not set. Clear those here, play in a new channel, or ${WAY_ROUND}.`;
  }
  return undefined;
}

async function fetchCategory(
  { rest }: Job,
  { parent_id: id }: APITextChannel,
): Promise<APIGuildCategoryChannel | undefined> {
  if (!id) return undefined;
  return unless([Code.MissingAccess], rest.get(Routes.channel(id)) as Promise<APIGuildCategoryChannel>);
}
