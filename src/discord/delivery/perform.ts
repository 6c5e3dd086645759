import { postNewLogs } from "../../hosting/moderation/index.js";
import { type QueuedTask, wasTried } from "../../hosting/upkeep/index.js";
import { checkServer } from "../practice/check.js";
import { updateAccess } from "./access.js";
import { auditPlayers } from "./audit.js";
import { updateBoard } from "./boards.js";
import { repairGame } from "./channel.js";
import { NotYet } from "./errors.js";
import { recheckLater } from "./failures.js";
import { inGame, type Job } from "./job.js";
import { updateOffTopic, updateOffTopicBars } from "./off-topic.js";
import { deliverPost } from "./posts.js";
import { prepareGame } from "./prepare.js";
import { closeChats, openThreads, updateChat } from "./threads.js";

/** Does what an outbox row asks, and strikes it off. */
export async function perform(job: Job, row: QueuedTask): Promise<void> {
  const { task } = row;
  switch (task.kind) {
    case "post":
      return job.queue.finishPost(row, await deliverPost(job, row, task));
    case "board":
      // The twin will show this change too. Asking again meanwhile would only earn another 429.
      if (await job.queue.hasLimitedTwin(row)) break;
      await updateBoard(job, task.board, task.recheck ?? wasTried(row));
      break;
    case "prepare":
      // Otherwise that game's lock would be saved as the way the channel used to be.
      if (await job.queue.awaitsUnlocking(row)) throw new NotYet("The last game here has yet to unlock the channel");
      await prepareGame(job);
      break;
    case "access":
      await updateAccess(job, task.recheck);
      break;
    case "chat":
      await updateChat(job, task.chat, task.recheck);
      break;
    case "close-chats":
      await closeChats(job);
      break;
    case "open-chats":
      await openThreads(job, task.userId);
      break;
    case "spoilers":
      await inGame(job, postNewLogs);
      break;
    case "off-topic":
      // A try that failed during the game must not delete the channel now, days before its time.
      if (job.game.status === "running" || !(await job.queue.hasLaterTwin(row))) await updateOffTopic(job);
      else await updateOffTopicBars(job);
      break;
    case "repair":
      await repairGame(job, task.categoryId);
      break;
    case "audit":
      await auditPlayers(job);
      break;
    case "practice-check":
      await checkServer(job, task.last === true);
      break;
  }
  if (!(await job.queue.remove([row]))) await recheckLater(job, task);
}
