import type { Change } from "../game/index.js";

/** Erases a user's will, their notes as a host, and every message with their words that has not been delivered. */
export async function eraseFreeText({ tx, game }: Change, userId: string): Promise<void> {
  for (const player of game.players) if (player.userId === userId) player.will = undefined;
  game.hostNotes = game.hostNotes.filter(({ authorId }) => authorId !== userId);
  await tx.outbox.deleteMany({
    where: { gameId: game.id, status: { not: "sent" }, task: { path: ["post", "writtenBy"], equals: userId } },
  });
}
