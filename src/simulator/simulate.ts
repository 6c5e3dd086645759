import { availableParallelism } from "node:os";
import { onThread } from "../workers/index.js";
import { type Errand, WORKER } from "./errand.js";
import type { Trial } from "./games.js";
import { addResults, emptyResults, type Results } from "./results.js";

export const MAX_GAMES = 10_000_000;

/** A thread takes as long to start as this many games take to play. */
const GAMES_WORTH_A_THREAD = 100;
const MEMORY = { maxOldGenerationSizeMb: 512 };

export interface SimulateOptions {
  threads?: number;
  onProgress?(played: number): void;
}

/** Plays on every core. The result is the same on any number of them. */
export async function simulate(trial: Trial, games: number, options: SimulateOptions = {}): Promise<Results> {
  const threads = options.threads ?? Math.min(availableParallelism(), Math.ceil(games / GAMES_WORTH_A_THREAD));
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const results = emptyResults();
  const collect = (part: Results): void => {
    addResults(results, part);
    options.onProgress?.(results.games);
  };
  const errand: Errand = { kind: "share", trial, games, next };
  try {
    await Promise.all(
      Array.from({ length: threads }, () => onThread({ worker: WORKER, errand, memory: MEMORY }, collect)),
    );
  } finally {
    // If one thread has failed, the others find no game left.
    Atomics.store(next, 0, games);
  }
  return results;
}
