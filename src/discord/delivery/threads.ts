import {
  type APIChannel,
  PermissionFlagsBits as Can,
  ChannelType,
  RESTJSONErrorCodes as Code,
  OverwriteType,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { changeGame, isOver, THREAD_KEY as THREAD } from "../../hosting/game/index.js";
import { forgetPostTexts } from "../../hosting/moderation/index.js";
import {
  CHAT_KEEPING_DAYS,
  chatUserIds,
  hasThread,
  isChatClosed,
  isChatGone,
  reintroduceChat,
} from "../../hosting/play/index.js";
import { POSTING, SPEAKING } from "../permissions.js";
import { createBeside } from "./channel.js";
import { isRefusal, NotYet } from "./errors.js";
import { fetchChannel, fetchMember, type Job, leftByEarlierTry, unless } from "./job.js";
import { type Members, misplaced, setMembers } from "./members.js";

const PARENT = "chats";
const CHATTING = Can.ViewChannel | Can.ReadMessageHistory | Can.SendMessagesInThreads | Can.UseApplicationCommands;

type Recheck = { userIds: string[] } | undefined;

interface Thread extends Members {
  /** `unsure` while a request to lock or unlock it may or may not have taken effect. */
  lock?: "locked" | "unsure";
}

/** Brings a chat's thread in line. A chat that has had nobody in it gets only the channel for its thread. */
export async function updateChat(job: Job, chat: string, recheck: Recheck): Promise<void> {
  if (!hasThread(job, chat)) return;
  if (job.game.status !== "running") return unless([Code.UnknownChannel], turnThreadLock(job, chat, false));
  await keepingThreads(job, chat, async () => {
    if (chatUserIds(job, chat).length > 0 || (await job.fixtures.get(THREAD + chat)))
      return ensureThread(job, chat, recheck);
    if (recheck) await forgetParentIfGone(job);
    return ensureParent(job);
  });
  // Its thread stays, with nobody in it.
  if (isChatGone(job, chat)) await job.fixtures.forget(THREAD + chat);
}

/** Runs `use` on a chat's thread once exactly its members are in it. Returns undefined if the game has no threads. */
export async function withThread<T>(
  job: Job,
  chat: string,
  use: (threadId: string) => Promise<T>,
): Promise<T | undefined> {
  const { game, fixtures } = job;
  if (game.chatMode !== "threads") return undefined;
  if (game.status !== "running") {
    const thread = await fixtures.get(THREAD + chat);
    return thread && unless([Code.UnknownChannel], use(thread.discordId));
  }
  return keepingThreads(job, chat, async () => use(await ensureThread(job, chat, undefined)));
}

/** Makes a thread again if it turns out to have been deleted. */
async function keepingThreads<T>(job: Job, chat: string, attempt: () => Promise<T>, again = true): Promise<T> {
  const { game, fixtures } = job;
  try {
    return await attempt().catch(async (error: unknown) => {
      if (!isRefusal(error, Code.UnknownChannel)) throw error;
      await forgetParentIfGone(job);
      const hadThread = await fixtures.get(THREAD + chat);
      await fixtures.forget(THREAD + chat);
      if (hadThread) await changeGame(job.hosting, game.id, undefined, (change) => reintroduceChat(change, chat));
      return attempt();
    });
  } catch (error) {
    if (isRefusal(error, Code.UnknownChannel)) throw new NotYet("A thread was deleted while it was being made");
    // The bot may have been out of the server for a moment.
    if (again && isRefusal(error, Code.MissingAccess)) return keepingThreads(job, chat, attempt, false);
    throw error;
  }
}

// While the channel stands, its record is all that lets `closeChats` delete the other threads.
async function forgetParentIfGone({ rest, fixtures }: Job): Promise<void> {
  const parent = await fixtures.get(PARENT);
  if (parent && !(await unless([Code.UnknownChannel], rest.get(Routes.channel(parent.discordId)))))
    await fixtures.forget(PARENT);
}

/** Once the game is over, adds a reader to each thread that is left. */
export async function openThreads(job: Job, userId: string): Promise<void> {
  const { rest } = job;
  const join = async (threadId: string): Promise<void> => {
    await rest.patch(Routes.channel(threadId), { body: { archived: false } });
    await unlessGone(job, userId, rest.put(Routes.threadMembers(threadId, userId)));
  };
  for (const threadId of await job.fixtures.idsUnder(THREAD)) await unless([Code.UnknownChannel], join(threadId));
}

/** Deletes the channel that holds the game's threads, and them with it. */
export async function closeChats(job: Job): Promise<void> {
  if (job.game.status === "running" && job.game.chatMode === "threads") return;
  if (isOver(job.game)) await forgetPostTexts(job.hosting, job.game.id);
  const parent = await job.fixtures.get(PARENT);
  if (parent) await unless([Code.UnknownChannel], job.rest.delete(Routes.channel(parent.discordId)));
  await job.fixtures.forgetUnder(THREAD);
  await job.fixtures.forget(PARENT);
}

async function ensureThread(job: Job, chat: string, recheck: Recheck): Promise<string> {
  const { rest, fixtures } = job;
  const known = await fixtures.get<Thread>(THREAD + chat);
  const threadId = known?.discordId ?? (await createPrivateThread(job, await ensureParent(job)));
  const route = (userId: string): `/${string}` => Routes.threadMembers(threadId, userId);
  const thread = {
    add: (userId: string): Promise<unknown> => unlessGone(job, userId, rest.put(route(userId))),
    remove: (userId: string): Promise<unknown> => unlessGone(job, userId, rest.delete(route(userId))),
    record: (members: Members): Promise<void> =>
      fixtures.set(THREAD + chat, threadId, { ...members, lock: known?.data.lock }),
  };
  const wanted = chatUserIds(job, chat);
  const doubtful = (known && recheck?.userIds) ?? [];
  if (!known) await thread.record({ userIds: [] });
  // This also shows whether the thread is still there.
  else if (recheck || misplaced(known.data, wanted, doubtful).length > 0)
    await rest.patch(Routes.channel(threadId), { body: { archived: false } });
  await setMembers(thread, known?.data ?? { userIds: [] }, wanted, doubtful);
  if (job.game.state?.settings.dayTalk === false) await turnThreadLock(job, chat, recheck !== undefined);
  return threadId;
}

/** Only those who can manage threads, as the bot can, may post in a locked one. Its members can still read it. */
async function turnThreadLock(job: Job, chat: string, inDoubt: boolean): Promise<void> {
  const { rest, fixtures } = job;
  const known = await fixtures.get<Thread>(THREAD + chat);
  const lock = isChatClosed(job, chat) ? "locked" : undefined;
  if (!known || (known.data.lock === lock && !inDoubt)) return;
  await fixtures.set(THREAD + chat, known.discordId, { ...known.data, lock: "unsure" });
  await rest.patch(Routes.channel(known.discordId), { body: { archived: false, locked: lock !== undefined } });
  await fixtures.set(THREAD + chat, known.discordId, { ...known.data, lock });
}

/** Discord does not document how it refuses someone who has left the server, and that is no cause for alarm. */
async function unlessGone(job: Job, userId: string, request: Promise<unknown>): Promise<void> {
  try {
    await unless([Code.UnknownMember, Code.UnknownUser], request);
  } catch (error) {
    if (!isRefusal(error, Code.MissingAccess) || (await fetchMember(job, userId))) throw error;
  }
}

export async function createPrivateThread(job: Job, parentId: string): Promise<string> {
  // Names show in the audit log, so they say nothing of who is inside.
  const body = {
    name: `Game ${job.game.id} private chat`,
    type: ChannelType.PrivateThread,
    invitable: false,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  return ((await job.rest.post(Routes.threads(parentId), { body })) as APIChannel).id;
}

async function ensureParent(job: Job): Promise<string> {
  const { rest, game } = job;
  const known = await job.fixtures.get(PARENT);
  if (known) return known.discordId;
  const name = `mafia-${game.id}-chats`;
  const topic = `Private threads of <#${game.channelId}>. Deleted ${CHAT_KEEPING_DAYS} days after the game.`;
  const channels = (await rest.get(Routes.guildChannels(game.guildId))) as APIChannel[];
  const channel = leftByEarlierTry(job, channels, name) ?? (await createThreadsChannel(job, name, topic));
  await job.fixtures.set(PARENT, channel.id, {});
  return channel.id;
}

/** Threads inherit the lock of their channel, so they cannot live in the game's. */
export async function createThreadsChannel(job: Job, name: string, topic: string): Promise<APIChannel> {
  const { game, botId } = job;
  return createBeside(job, await unless([Code.UnknownChannel], fetchChannel(job)), {
    name,
    topic,
    permission_overwrites: [
      { id: botId, type: OverwriteType.Member, allow: String(POSTING | SPEAKING | Can.ManageThreads), deny: "0" },
      // Denying Manage Threads keeps out a player who is made a moderator mid-game.
      {
        id: game.guildId,
        type: OverwriteType.Role,
        allow: String(CHATTING),
        deny: String((SPEAKING | Can.ManageThreads) & ~CHATTING),
      },
    ],
  });
}
