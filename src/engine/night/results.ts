import type { Result, Seat } from "../state.js";
import type { Turn } from "../turn.js";

/** For each player. Four entries of a list count as one more. */
const RESULTS_KEPT = 150;

/** Every command reads and writes the whole state, so it must not grow for ever. No rule looks back at a result. */
export function keepResult(turn: Turn, seat: Seat, newest: Result): void {
  const results = [...(turn.player(seat).results ?? []), newest];
  let room = RESULTS_KEPT;
  const overflow = results.findLastIndex(({ result }) => {
    room -= 1 + (Array.isArray(result) ? result.length / 4 : 0);
    return room < 0;
  });
  turn.update(seat, { results: overflow < 0 ? results : results.slice(Math.min(overflow + 1, results.length - 1)) });
}
