import type { Seat } from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { pick, Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { intervene, playerAt, playerOptions, voiceOf } from "../game/index.js";
import { castVote, giveOrder, isBlank, type TypedOrder, travel, withdrawOrder } from "../play/index.js";

export const NO_VOTE = "unvote";

export interface ProxyOrder extends TypedOrder {
  vote?: string;
  travel?: string;
  withdraw?: boolean;
}

/** A vote or an order for a player who cannot reach the bot. The player is told, and a vote says whose hand it was. */
export function orderForPlayer(change: Change, seat: Seat, order: ProxyOrder): string {
  const { game } = change;
  const { vote, withdraw } = order;
  // Beside `withdraw:`, `ability:` says which order.
  const acts =
    order.target !== undefined || (!isBlank(order) && !withdraw && vote === undefined && order.travel === undefined);
  if ([acts, vote !== undefined, order.travel !== undefined, withdraw].filter(Boolean).length !== 1) {
    throw new Refused(
      "Give one of `target:` (an order), `vote:`, `travel:` or `withdraw:`. For an order with no target, give `ability:`.",
    );
  }
  const { userId } = playerAt(game, seat);
  const name = voiceOf(change).name(seat);
  intervene(change, { what: "order", seat }, `entered ${vote === undefined ? "an order" : "a vote"} for ${name}`);
  if (vote !== undefined) change.announce({ text: `A host enters this for **${name}**:` });
  let done: string;
  try {
    if (vote !== undefined) done = castVote(change, userId, choiceOf(change, vote));
    else if (acts) done = giveOrder(change, userId, order);
    else if (order.travel !== undefined) done = travel(change, userId, order.travel);
    else done = withdrawOrder(change, userId, order.ability);
  } catch (error) {
    // Reworded in place, so that a question keeps its buttons.
    if (error instanceof Refused) error.message = `**${name}** would be told: ${error.message}`;
    throw error;
  }
  change.tell(userId, { text: `A host acted for you in <#${game.channelId}>. ${done}` });
  return `Done, and **${name}** is told: ${done}`;
}

function choiceOf({ game }: Change, typed: string): Parameters<typeof castVote>[2] {
  if (fold(typed) === NO_VOTE) return "withdraw";
  return fold(typed) === "nobody" ? "nobody" : playerAt(game, pick(playerOptions(game), typed, "player"));
}
