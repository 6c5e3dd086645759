import { Refused } from "../basics/index.js";
import type { Game } from "./game.js";
import { hostsWithoutSeat } from "./secrets.js";

export const NEEDS_A_HOST =
  "A manual ability needs a host without a seat to resolve it. `/host cohost` adds one who is not playing.";

/** Keeps a game with a manual ability from losing the last host who can resolve it. */
export function requireSpareHost(game: Game, userId: string): void {
  const [only, another] = hostsWithoutSeat(game);
  if (game.status !== "running" || !game.state?.byHand || only !== userId || another) return;
  throw new Refused(
    `This game's nights wait for a host without a seat, and <@${userId}> is the only one. Add another first, with \`/host cohost\`.`,
  );
}
