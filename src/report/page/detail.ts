import type { Markup } from "../markup.js";

/** Discord takes a file of 10 MiB in any server. */
export const MOST_PAGE_BYTES = 10_000_000;

/** How much of a game its page tells. No rule limits a game's length, or how often a vote may move. */
export interface Detail {
  /** The days and nights, with their stories, deaths and orders. */
  phases: boolean;
  /** The charts and the maps, and each player's own record. */
  records: boolean;
  /** Votes that were moved or taken back, and lists of small print. */
  everyMove: boolean;
  /** What the page says of what it leaves out. */
  apology?: string;
}

/** The first that fits is used. */
export const DETAILS: Detail[] = [
  { phases: true, records: true, everyMove: true },
  {
    phases: true,
    records: true,
    everyMove: false,
    apology: "It leaves out votes that were later moved, and the lists of moves, payments and notices.",
  },
  {
    phases: true,
    records: false,
    everyMove: false,
    apology: "It leaves out the charts, the maps and each player's own record.",
  },
  { phases: false, records: false, everyMove: false, apology: "It has only the opening and the end." },
];

export function bytesOf({ source }: Markup): number {
  return Buffer.byteLength(source);
}
