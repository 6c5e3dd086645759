import type { Table } from "../../src/hosting/game/index.js";
import type { Arena } from "./arena.js";
import { threadsOf } from "./evidence.js";
import type { Report } from "./findings.js";
import type { Match } from "./match.js";

/** No fault of the run is a reason to give up a game's threads, and they outlast its end by days. */
export async function checkChats(arena: Arena, match: Match, { game }: Table, report: Report): Promise<void> {
  if (game.chatMode !== "threads") report("chats", "its chats were moved to the relay");
  for (const { id, chat } of await arena.read((db) => threadsOf(db, game.id)))
    if (!arena.discord.channel(id) && !match.deletedThreadIds.includes(id))
      report("chats", `the bot deleted the thread of "${chat}"`);
}
