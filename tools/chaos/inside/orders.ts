import type { Timeline } from "../clock.js";

/** What the run has done to the machine under one bot. */
export interface Machine {
  timeline: Timeline;
  /** How far its clock is ahead of the true time. */
  clockError: number;
  diskIsFull: boolean;
  /** The process stops dead in its next resolution, with the log entry written and nothing committed. */
  stopsInResolution: boolean;
  /** To show that the checks can fail: /health always says 200, and no handler hears SIGTERM. */
  isSabotaged: boolean;
}

export interface Query {
  id: number;
  text: string;
  values?: unknown[];
}

/** Every value is the text that Postgres sent. */
export interface RawResult {
  fields: { name: string; dataTypeID: number }[];
  rows: (string | null)[][];
  rowCount: number | null;
}

export type Order = { machine: Machine } | { query: Query };
export type Word = { stoppedInResolution: true } | { id: number; result?: RawResult; error?: string };

export const RESOLUTION_NOTICE = "chaos: a resolution is under way";
