import { button, DAY, Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { isOver, listInterventions, PRIORITY, promisesChats } from "../game/index.js";
import { guardOffTopic } from "./chat-guests.js";
import { keptChatIds } from "./chat-members.js";
import { requestSpoilerLogs } from "./chats.js";
import { revealSeed } from "./fairness.js";
import { revealRoles } from "./final-roles.js";

export const CHAT_KEEPING_DAYS = 3;
const PAGE_NOTE =
  "The whole story is on one page, with every vote and every order. Download it and open it in a browser. `/history page:True` gives it again.";

/** Gives the channel back once the game is over. The chats stay for a while, to be read and talked over. */
export function closeDown(change: Change): void {
  if (change.game.status === "ended") change.announce({ text: PAGE_NOTE, illustration: { page: true } });
  listInterventions(change);
  revealSeed(change);
  if (promisesChats(change.game)) offerChats(change);
  requestSpoilerLogs(change);
  guardOffTopic(change);
  for (const board of ["lobby", "tally", "controls"] as const) change.queue({ kind: "board", board });
  // Last, because the bot gives up its own rights in the channel with it.
  change.queue({ kind: "access" });
  if (change.game.practice) change.queue({ kind: "practice-check", last: true });
  // Threads that are closed by day open, to be talked over.
  if (change.game.state?.settings.dayTalk === false && change.game.chatMode === "threads")
    for (const chat of keptChatIds(change)) change.queue({ kind: "chat", chat });
  change.queue({ kind: "close-chats" }, PRIORITY.reminder, change.now + CHAT_KEEPING_DAYS * DAY);
  if (change.game.setup.houseRules.offTopic) {
    change.queue({ kind: "off-topic" }, PRIORITY.reminder, change.now + CHAT_KEEPING_DAYS * DAY);
  }
}

function offerChats(change: Change): void {
  const threads = change.game.chatMode === "threads" ? ` Their threads stay for ${CHAT_KEEPING_DAYS} days.` : "";
  change.announce({
    text: `As the opening post promised, everyone who can see this channel may now read the private chats.${threads}`,
    controls: [button("Read the private chats", ["open-chats", change.game.id])],
  });
}

export function cancelGame(change: Change, announcement: string): void {
  if (isOver(change.game)) throw new Refused("That game is over already.");
  change.game.status = "cancelled";
  change.announce({ text: announcement });
  revealRoles(change);
  closeDown(change);
}
