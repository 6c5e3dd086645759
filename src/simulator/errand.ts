import type { Trial } from "./games.js";

/** What the simulator's thread can be asked to do. It aims at `milliseconds`, and never plays past `limitMs`. */
export type Errand =
  | { kind: "share"; trial: Trial; games: number; next: Int32Array }
  | { kind: "measure"; trial: Trial; games: number; milliseconds: number; limitMs: number }
  | { kind: "suggest"; trial: FixedTrial; milliseconds: number; limitMs: number };

export type FixedTrial = Trial & { cast: Extract<Trial["cast"], unknown[]> };

export const WORKER = new URL("./worker.js", import.meta.url);
