import type { Seat } from "../engine/index.js";

/** Someone who was replaced. `until` is the log entry that did it. */
export interface FormerPlayer {
  seat: Seat;
  name: string;
  until: number;
}

/** Who had the seat at that entry of the log, unless it was its present holder. `former` is oldest first. */
export function formerName(former: readonly FormerPlayer[], seat: Seat, sequence: number): string | undefined {
  return former.find((player) => player.seat === seat && sequence < player.until)?.name;
}
