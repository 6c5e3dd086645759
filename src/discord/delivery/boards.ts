import { createHash } from "node:crypto";
import { RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { boardState } from "../../hosting/boards.js";
import type { QueuedTask } from "../../hosting/outbox-queue.js";
import type { Board } from "../../hosting/tasks.js";
import { payloadOf } from "../payload.js";
import { isRefusal, type Job, unless } from "./job.js";
import { sendOnce } from "./send-once.js";

interface Shown {
  digest: string;
  pinned: boolean;
}

/** Makes a board show what it should: by an edit if its message is there, else by a new one. */
export async function updateBoard(job: Job, row: QueuedTask, board: Board): Promise<void> {
  const { rest, fixtures, game } = job;
  const { post, pinned, wanted } = boardState(job, board);
  const body = { ...payloadOf(post), allowed_mentions: { parse: [] } };
  const digest = createHash("sha256").update(JSON.stringify(body)).digest("base64url");
  let current = await fixtures.get<Shown>(board);
  if (current && current.data.digest !== digest) {
    try {
      await rest.patch(Routes.channelMessage(game.channelId, current.discordId), { body });
    } catch (error) {
      if (!isRefusal(error, Code.UnknownMessage, Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached))
        throw error;
      await unless([Code.UnknownMessage], rest.delete(Routes.channelMessage(game.channelId, current.discordId)));
      await fixtures.forget(board);
      current = undefined;
    }
  }
  if (!current && !wanted) return;
  const messageId = current?.discordId ?? (await sendOnce(job, row, game.channelId, post));
  const wasPinned = current?.data.pinned ?? false;
  if (current?.data.digest !== digest) await fixtures.set(board, messageId, { digest, pinned: wasPinned });
  if (wasPinned === pinned) return;
  const pin = Routes.channelMessagesPin(game.channelId, messageId);
  await unless([Code.UnknownMessage], pinned ? rest.put(pin) : rest.delete(pin));
  await fixtures.set(board, messageId, { digest, pinned });
}
