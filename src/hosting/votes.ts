import { requireRunning } from "./authority.js";
import type { Change } from "./change.js";
import { requireSeat, seatOf, voiceOf } from "./people.js";
import { playMove } from "./play.js";
import { Refused } from "./refused.js";

/** Casts, changes or withdraws a vote, and returns the confirmation. */
export function castVote(change: Change, voterId: string, choice: { userId: string } | "nobody" | "withdraw"): string {
  requireRunning(change.game);
  const by = requireSeat(change.game, voterId);
  if (choice === "withdraw") {
    playMove(change, { type: "unvote", by });
    return "Your vote is withdrawn.";
  }
  const target = choice === "nobody" ? choice : seatOf(change.game, choice.userId);
  if (target === undefined) throw new Refused("That member is not a player in this game.");
  playMove(change, { type: "vote", by, target });
  return `Your vote ${target === "nobody" ? "to lynch nobody" : `for **${voiceOf(change).name(target)}**`} is in.`;
}
