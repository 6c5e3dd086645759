import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import type { Errand } from "./errand.js";
import { playGames } from "./games.js";
import { suggestCasts } from "./suggest.js";

/** Games are claimed this many at a time, so that the threads finish together. */
const BATCH = 25;
const FEWEST_GAMES = 100;

const errand = workerData as Errand;

if (errand.kind === "share") {
  const { trial, games, next } = errand;
  for (let first = Atomics.add(next, 0, BATCH); first < games; first = Atomics.add(next, 0, BATCH)) {
    parentPort?.postMessage(playGames(trial, Math.min(BATCH, games - first), { first }));
  }
} else {
  // The bot's own work comes first. Only on Linux is a priority the thread's rather than the whole process's.
  if (process.platform === "linux") setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const { trial, milliseconds, limitMs } = errand;
  parentPort?.postMessage(
    errand.kind === "measure"
      ? playGames(trial, errand.games, { milliseconds, fewest: FEWEST_GAMES, stopAt: performance.now() + limitMs })
      : suggestCasts(errand.trial, milliseconds, limitMs),
  );
}
