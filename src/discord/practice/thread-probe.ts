import {
  type APIChannel,
  type APIMessage,
  type APIThreadChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  Routes,
} from "discord.js";
import { type Finding, humansOf } from "../../hosting/game/index.js";
import { fetchGuild, fetchMember, type Job, leftByEarlierTry, unless } from "../delivery/job.js";
import { createPrivateThread, createThreadsChannel } from "../delivery/threads.js";
import { NEEDED_FOR_THREADS, permissionNames, permissionsOf } from "../permissions.js";

const WITHOUT = "Until then, private chats go by DM.";

/**
 * Does with a throwaway thread all that a game does with a team's. The game's own chats would not do: the person may
 * be in none, and an admin's go by DM.
 */
export async function probeThread(job: Job): Promise<Finding | undefined> {
  const { rest, game, botId } = job;
  const [person] = humansOf(game);
  const [guild, bot] = await Promise.all([fetchGuild(job), fetchMember(job, botId)]);
  if (!person || !bot) return undefined;
  const lacking = NEEDED_FOR_THREADS & ~permissionsOf(guild, bot);
  if (lacking) return { outcome: "failed", note: `Give my role ${permissionNames(lacking)}. ${WITHOUT}` };
  const name = `mafia-${game.id}-check`;
  const channels = (await rest.get(Routes.guildChannels(game.guildId))) as APIChannel[];
  const parent =
    leftByEarlierTry(job, channels, name) ??
    (await createThreadsChannel(job, name, "A practice game's check of private threads. It is gone in a moment."));
  try {
    const problem = await tryThread(job, await createPrivateThread(job, parent.id), person.userId);
    return problem ? { outcome: "failed", note: `${problem} Please report this.` } : { outcome: "worked" };
  } finally {
    await unless([Code.UnknownChannel], rest.delete(Routes.channel(parent.id)));
  }
}

async function tryThread({ rest }: Job, threadId: string, userId: string): Promise<string | undefined> {
  const membership = Routes.threadMembers(threadId, userId);
  const isMember = async (): Promise<boolean> =>
    (await unless([Code.UnknownMember], rest.get(membership))) !== undefined;
  const thread = (await rest.get(Routes.channel(threadId))) as APIThreadChannel;
  if (thread.type !== ChannelType.PrivateThread || thread.thread_metadata?.invitable !== false) {
    return "Discord made a thread that is public, or that its members can invite others to.";
  }
  await rest.put(membership);
  if (!(await isMember())) return "I added you to a thread, but Discord does not list you in it.";
  const body = { content: "This thread is only a check, and is gone in a moment." };
  const { id } = (await rest.post(Routes.channelMessages(threadId), { body })) as APIMessage;
  const posted = (await rest.get(Routes.channelMessage(threadId, id))) as APIMessage;
  if (posted.content !== body.content) return "My post in a thread did not read back as I wrote it.";
  await rest.delete(membership);
  return (await isMember()) ? "I took you out of a thread, but Discord still lists you in it." : undefined;
}
