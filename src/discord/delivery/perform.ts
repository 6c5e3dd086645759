import type { QueuedTask } from "../../hosting/outbox-queue.js";
import { updateAccess } from "./access.js";
import { auditPlayers } from "./audit.js";
import { updateBoard } from "./boards.js";
import type { Job } from "./job.js";
import { updateOffTopic } from "./off-topic.js";
import { deliverPost } from "./posts.js";
import { prepareGame } from "./prepare.js";
import { closeChats, withThread } from "./threads.js";

/** Does what an outbox row asks, and strikes it off. */
export async function perform(job: Job, row: QueuedTask): Promise<void> {
  const { task } = row;
  switch (task.kind) {
    case "post":
      return job.queue.finishPost(row, await deliverPost(job, row, task));
    case "board":
      await updateBoard(job, row, task.board);
      break;
    case "prepare":
      await prepareGame(job);
      break;
    case "access":
      await updateAccess(job, task.recheck);
      break;
    case "chat":
      await withThread(job, task.chat, async () => {});
      break;
    case "close-chats":
      await closeChats(job);
      break;
    case "off-topic":
      await updateOffTopic(job);
      break;
    case "audit":
      await auditPlayers(job);
      break;
  }
  await job.queue.remove([row]);
}
