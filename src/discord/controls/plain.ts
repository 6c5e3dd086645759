import { SnowflakeUtil } from "discord.js";
import { Refused } from "../../hosting/basics/index.js";
import { type Change, changeGame, requireSeat, timingOf } from "../../hosting/game/index.js";
import { choiceOf } from "../../hosting/plain/index.js";
import {
  castVote,
  giveOrder,
  readDraft,
  requireOpenPhase,
  typedFrom,
  usableAbilities,
} from "../../hosting/play/index.js";
import { runWritten } from "../plain/dm-commands.js";
import { passOn } from "../plain/passing.js";
import type { ControlHandler } from "../request.js";

/** The buttons under an answer to a plain message. Their ids hold that message's. */
export const plainControls: Record<string, ControlHandler> = {
  "plain-vote": ({ hosting, caller, gameId, args: [messageId = "", voter, ballot] }) =>
    changeGame(hosting, gameId, caller, (change) => {
      if (requireSeat(change.game, caller.userId) !== Number(voter))
        throw new Refused("That button is for the player who wrote the post. `/vote` casts your own vote.");
      requireSamePhase(change, messageId);
      const choice = choiceOf(change, ballot === "nobody" || ballot === "withdraw" ? ballot : Number(ballot));
      return { text: castVote(change, caller.userId, choice) };
    }),

  "plain-order": ({ hosting, caller, gameId, args: [messageId = "", abilityId, ...draft] }) =>
    changeGame(hosting, gameId, caller, (change) => {
      requireSamePhase(change, messageId);
      const ability = usableAbilities(change, caller.userId).find(({ id }) => id === abilityId);
      if (!ability) throw new Refused("You cannot give that order now. `/role` shows your orders.");
      if (ability.final) requireFirstTap(change, messageId);
      const aim = { ...readDraft(change, ability, draft), carrier: draft[3] ? Number(draft[3]) : undefined };
      return { text: giveOrder(change, caller.userId, typedFrom(change, ability, aim)) };
    }),

  "plain-command": (request) => runWritten(request, request.args[0] ?? "", request.args.slice(1).join(":")),

  "plain-pass": passOn,
};

/** The buttons stay in the chat for good, and last night's must not give tonight's order. */
function requireSamePhase(change: Change, messageId: string): void {
  requireOpenPhase(change);
  if (SnowflakeUtil.timestampFrom(messageId) <= timingOf(change.game).phaseStartedAt)
    throw new Refused("That button is from an earlier phase. Please write again what you want to do now.");
}

/** A second tap would spend another use of the ability. */
function requireFirstTap({ game }: Change, messageId: string): void {
  if (game.handledIds.includes(messageId)) throw new Refused("That has been done already.");
  game.handledIds.push(messageId);
}
