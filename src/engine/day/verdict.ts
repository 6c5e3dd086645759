import { ascending } from "../lists.js";
import type { Candidate, Seat } from "../state.js";
import { isInForce } from "../statuses.js";
import type { Turn } from "../turn.js";
import type { Count } from "./weights.js";

/** Whom the count condemns. `hammer` is the candidate whose majority ended the day, if one did. */
export function condemned(turn: Turn, count: Count, hammer: Candidate | undefined): Seat | undefined {
  if (hammer === "nobody") return undefined;
  const byMajority = turn.state.settings.lynch === "majority";
  let highest = 0;
  let leaders: Candidate[] = [];
  for (const [target, total] of count.totals) {
    if (total <= 0 || (byMajority && target !== hammer) || isSpared(turn, target) || total < highest) continue;
    if (total > highest) leaders = [];
    highest = total;
    leaders.push(target);
  }
  const seats = ascending(leaders.filter((target) => target !== "nobody"));
  if (seats.length < leaders.length) return undefined;
  return seats.length > 1 ? settleTie(turn, count, seats) : seats[0];
}

function isSpared(turn: Turn, target: Candidate): boolean {
  if (target === "nobody" || !turn.player(target).marks?.defended) return false;
  turn.trace("spared", { target });
  return true;
}

function settleTie(turn: Turn, { heard }: Count, tied: Seat[]): Seat | undefined {
  const casting = heard.filter(({ by }) => isInForce(turn, turn.player(by), "breaks-ties"));
  const [chosen, ...others] = tied.filter((seat) => casting.some(({ target }) => target === seat));
  if (chosen !== undefined && others.length === 0) {
    turn.trace("tie-broken", { target: chosen });
    return chosen;
  }
  if (turn.state.settings.tie === "nobody") {
    turn.trace("tie-stood", {});
    return undefined;
  }
  const drawn = turn.pick("tie", tied);
  turn.trace("tie-drawn", { target: drawn });
  return drawn;
}
