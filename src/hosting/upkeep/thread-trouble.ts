import type { Change, Task } from "../game/index.js";
import { endTrouble, hasTrouble, reportTrouble } from "./troubles.js";

export const THREAD_TROUBLE = "threads";

/** Discord refuses the upkeep of a thread. Everybody is warned, since warning one chat would show which it is. */
export function reportThreadTrouble(change: Change, refusal: string): void {
  if (hasTrouble(change.game, THREAD_TROUBLE) || !keepsThreads(change)) return;
  reportTrouble(
    change,
    THREAD_TROUBLE,
    `Discord will not let me keep its private threads in order (${refusal}). Give me back the permissions that I was invited with, in the threads' channel too, and check that the server has room for another channel and more threads. I will keep trying.`,
  );
  change.announce({
    text: "Discord will not let me keep this game's private threads in order just now, so someone who has left a chat may still be able to read it. Until I say that they are mended, write to your chat with `/say`: whatever I cannot post safely, I pass on by DM. Nothing has been deleted.",
  });
}

/** Ends the trouble once the upkeep of no thread is still waiting for another try. */
export async function endThreadTrouble(change: Change): Promise<void> {
  const { game, tx } = change;
  const task = { path: ["kind"], equals: "chat" satisfies Task["kind"] };
  const waiting = await tx.outbox.count({ where: { gameId: game.id, status: "pending", attempts: { gt: 0 }, task } });
  if (waiting > 0 || !hasTrouble(game, THREAD_TROUBLE)) return;
  endTrouble(change, THREAD_TROUBLE);
  if (keepsThreads(change))
    change.announce({ text: "This game's private threads are mended, and each holds only its own members again." });
}

function keepsThreads({ game }: Change): boolean {
  return game.status === "running" && game.chatMode === "threads";
}
