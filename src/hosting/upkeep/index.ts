export { chatOfThread, type Fixture, Fixtures } from "./fixtures.js";
export { closedInboxes, inboxOf, noteInbox, undelivered } from "./inboxes.js";
export { OutboxQueue, type QueuedTask, wasTried } from "./outbox-queue.js";
export {
  backlogOf,
  everyone,
  noteChannelDeleted,
  noteDeleted,
  noteRemoval,
  postpone,
  rechecks,
  repairAround,
  requestRepair,
  retryInServer,
} from "./repair.js";
export { endThreadTrouble, reportThreadTrouble, THREAD_TROUBLE } from "./thread-trouble.js";
export { endTrouble, hasTrouble, reportTrouble, stopFor } from "./troubles.js";
