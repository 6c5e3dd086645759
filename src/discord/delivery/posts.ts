import { type APIChannel, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import type { Post } from "../../hosting/basics/index.js";
import type { PostTask } from "../../hosting/game/index.js";
import { changeGame } from "../../hosting/game/index.js";
import { relayWaitingPosts } from "../../hosting/play/index.js";
import { illustrated } from "../../hosting/reading/index.js";
import type { QueuedTask } from "../../hosting/upkeep/index.js";
import { inboxOf, noteInbox } from "../../hosting/upkeep/index.js";
import { gameRoleId } from "./game-role.js";
import { isOutOfServer, isRefusal, type Job } from "./job.js";
import { sendingOf, sendOnce } from "./send-once.js";
import { withThread } from "./threads.js";

// 50278: the bot and the user no longer share a server. An erased player's id is no valid recipient.
const NO_SHARED_SERVER = Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds;
const CLOSED_INBOX = [Code.CannotSendMessagesToThisUser, Code.UnknownUser, Code.InvalidRecipients, NO_SHARED_SERVER];

/** Returns the message's id, or undefined if it will never be posted there. */
export async function deliverPost(
  job: Job,
  row: QueuedTask,
  { destination, post }: PostTask,
): Promise<string | undefined> {
  if (destination.to === "user") return sendDm(job, row, destination.userId, post);
  if (destination.to === "chat") return sendToChat(job, row, destination.chat, post);
  const roleId = post.ping?.players ? await gameRoleId(job) : undefined;
  const full = await illustrated(job.hosting, job, post);
  try {
    return await sendOnce(job, sendingOf(row), job.game.channelId, full, roleId);
  } catch (error) {
    // Discord may take the words and not the file: without Attach Files, or past its size limit.
    if (full.files === post.files || !isRefusal(error)) throw error;
    return sendOnce(job, sendingOf(row), job.game.channelId, post, roleId);
  }
}

async function sendDm(
  job: Job,
  row: QueuedTask,
  userId: string,
  post: Post,
  again = true,
): Promise<string | undefined> {
  const inbox = await inboxOf(job.hosting, userId);
  let channelId = inbox?.channelId ?? null;
  try {
    channelId ??= ((await job.rest.post(Routes.userChannels(), { body: { recipient_id: userId } })) as APIChannel).id;
    const messageId = await sendOnce(job, sendingOf(row), channelId, post);
    if (!inbox?.open) await noteInbox(job.hosting, userId, channelId, true);
    return messageId;
  } catch (error) {
    // If it is the bot that has left the server, the DM waits for its return.
    if (!isRefusal(error, ...CLOSED_INBOX) || (await isOutOfServer(job, error))) throw error;
    // It may have been invited back between the two requests.
    if (again && isRefusal(error, NO_SHARED_SERVER)) return sendDm(job, row, userId, post, false);
    await noteInbox(job.hosting, userId, channelId, false);
    return undefined;
  }
}

async function sendToChat(job: Job, row: QueuedTask, chat: string, post: Post): Promise<string | undefined> {
  const messageId = await withThread(job, chat, (threadId) => sendOnce(job, sendingOf(row), threadId, post));
  if (messageId === undefined) await changeGame(job.hosting, job.game.id, undefined, relayWaitingPosts);
  return messageId;
}
