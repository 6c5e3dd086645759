import { type APIChannel, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import type { Post } from "../../hosting/basics/index.js";
import type { PostTask } from "../../hosting/game/index.js";
import { relayRefusedPost, relayWaitingPosts } from "../../hosting/play/index.js";
import { illustrated } from "../../hosting/reading/index.js";
import type { QueuedTask } from "../../hosting/upkeep/index.js";
import { inboxOf, noteInbox } from "../../hosting/upkeep/index.js";
import { BOT_QUARANTINED, isRefusal } from "./errors.js";
import { gameRoleId } from "./game-role.js";
import { inGame, isOutOfServer, type Job } from "./job.js";
import { sendingOf, sendOnce } from "./send-once.js";
import { withThread } from "./threads.js";

// 50278: the bot and the user no longer share a server. An erased player's id is no valid recipient.
const NO_SHARED_SERVER = Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds;
const CLOSED_INBOX = [
  Code.CannotSendMessagesToThisUser,
  Code.UnknownUser,
  Code.InvalidRecipients,
  NO_SHARED_SERVER,
  BOT_QUARANTINED,
];
const QUARANTINE_NOTICE =
  "Discord's anti-spam has flagged this bot and refuses its every DM (20026). Appeal at https://dis.gd/contact. Until then, players get their roles and results from the pinned buttons.";

/** Returns the message's id, or undefined if it will never be posted there. */
export async function deliverPost(
  job: Job,
  row: QueuedTask,
  { destination, post }: PostTask,
): Promise<string | undefined> {
  if (destination.to === "user") return sendDm(job, row, destination.userId, post);
  if (destination.to === "chat") return sendToChat(job, row, destination.chat, post);
  const roleId = post.ping?.players ? await gameRoleId(job) : post.ping?.roleId;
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
    if (!inbox?.open || !inbox.channelId) await noteInbox(job.hosting, userId, channelId, true);
    return messageId;
  } catch (error) {
    // The stored channel can be that of another bot, if the operator has changed applications.
    if (again && inbox?.channelId && isRefusal(error, Code.UnknownChannel, Code.MissingAccess)) {
      await noteInbox(job.hosting, userId, null, inbox.open);
      return sendDm(job, row, userId, post, false);
    }
    if (isRefusal(error, BOT_QUARANTINED)) job.hosting.log.error({ err: error }, QUARANTINE_NOTICE);
    // If it is the bot that has left the server, the DM waits for its return.
    if (!isRefusal(error, ...CLOSED_INBOX) || (await isOutOfServer(job, error))) throw error;
    // It may have been invited back between the two requests.
    if (again && isRefusal(error, NO_SHARED_SERVER)) return sendDm(job, row, userId, post, false);
    await noteInbox(job.hosting, userId, channelId, false);
    return undefined;
  }
}

async function sendToChat(job: Job, row: QueuedTask, chat: string, post: Post): Promise<string | undefined> {
  try {
    const messageId = await withThread(job, chat, (threadId) => sendOnce(job, sendingOf(row), threadId, post));
    if (messageId === undefined) await inGame(job, relayWaitingPosts);
    return messageId;
  } catch (error) {
    if (!isRefusal(error) || (await isOutOfServer(job, error))) throw error;
    // The thread will not take it, or may hold someone who should not read it. Only this post goes by DM.
    await inGame(job, (change) => relayRefusedPost(change, row.id, chat, post));
    return undefined;
  }
}
