import type { Hosting } from "../basics/index.js";
import { MINUTE } from "../basics/index.js";
import { type Change, changeGame } from "../game/index.js";
import { storageFault } from "../liveness/index.js";
import { stopFor } from "../upkeep/index.js";

/**
 * Runs the clock's work on one game. If that throws, the game is paused and reported. Trouble with the database is
 * passed on instead, and leaves the game as due as it was.
 */
export async function containingFaults(
  hosting: Hosting,
  gameId: number,
  work: (change: Change) => Promise<void>,
): Promise<void> {
  const inGame = (it: (change: Change) => void | Promise<void>): Promise<void> =>
    changeGame(hosting, gameId, undefined, it);
  const failed = await inGame(work).then(
    () => false,
    (error: unknown) => {
      if (storageFault(error)) throw error;
      return true;
    },
  );
  if (!failed) return;
  try {
    // A change that goes through between two failures shows that the fault is the game's, not the database's.
    await inGame(() => {});
    await inGame(work).catch((error: unknown) => {
      if (storageFault(error)) throw error;
      hosting.log.error({ err: error, game: gameId }, "The sweep failed twice on a game, and is pausing it");
      return inGame(stopForFault);
    });
  } catch (error) {
    hosting.log.error({ err: error, game: gameId }, "The sweep failed on a game, and will try it again in a minute");
    await hosting.db.game.updateMany({ where: { id: gameId }, data: { wakeAt: new Date(hosting.now() + MINUTE) } });
  }
}

function stopForFault(change: Change): Promise<void> {
  const { game, now } = change;
  // A lobby has no pause: its clock stops when it has no start to make.
  if (game.status === "lobby") {
    game.setup.schedule.startAt = undefined;
    game.lastActivityAt = now;
  }
  return stopFor(change, "fault");
}
