import { button, type Named, type Post, Refused } from "../../hosting/basics/index.js";
import type { Change } from "../../hosting/game/index.js";
import {
  cancellableOrders,
  cancelOrder,
  endByHand,
  requireHeld,
  reviewPost,
  standingRulings,
  takeBackRuling,
} from "../../hosting/moderation/index.js";
import { asImpartialHost } from "../commands/host-tool.js";
import type { ControlHandler } from "../request.js";
import { pageAskedFor, pagedMenu } from "../screens/paged-menu.js";

interface Choice {
  title: string;
  about: string;
  /** The refusal when there is nothing to choose from. */
  none: string;
  options(change: Change): Named<unknown>[];
  choose(change: Change, token: string): void;
}

/** A button on a review opens a menu of the same name, and a pick leads back to the review. */
function onReview(name: string, { title, about, none, options, choose }: Choice): ControlHandler {
  return (request) =>
    asImpartialHost(request, request.gameId, (change): Post => {
      const { gameId, args, value } = request;
      const { at } = requireHeld(change.game, args[0]);
      const page = pageAskedFor(value);
      if (value !== undefined && page === undefined) {
        choose(change, value);
        return reviewPost(change);
      }
      const choices = options(change);
      if (choices.length === 0) throw new Refused(none);
      const controls = [pagedMenu(title, [name, gameId, at], choices, page), button("Back", ["review", gameId])];
      return { title, text: about, controls };
    });
}

export const leverControls: Record<string, ControlHandler> = {
  "cancel-order": onReview("cancel-order", {
    title: "Cancel an order",
    about: "It counts as blocked: it is spent, it visits nobody, and a question gets no result.",
    none: "No order is left to cancel.",
    options: cancellableOrders,
    choose: cancelOrder,
  }),

  unrule: onReview("unrule", {
    title: "Take back a ruling",
    about: "No player has heard of these yet.",
    none: "No ruling is waiting for dawn.",
    options: standingRulings,
    choose: takeBackRuling,
  }),

  end: (request) => asImpartialHost(request, request.gameId, (change) => endByHand(change, ...request.args)),
};
