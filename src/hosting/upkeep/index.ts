export { type Fixture, Fixtures } from "./fixtures.js";
export { closedInboxes, inboxOf, noteInbox, undelivered } from "./inboxes.js";
export { OutboxQueue, type QueuedTask } from "./outbox-queue.js";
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
export { endTrouble, hasTrouble, reportTrouble, stopFor } from "./troubles.js";
