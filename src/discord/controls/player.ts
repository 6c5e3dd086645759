import { pick } from "../../hosting/basics/index.js";
import { changeGame, loadTable, playerAt, playerOptions, requireSeat } from "../../hosting/game/index.js";
import { askForReplacement, leaveQueue } from "../../hosting/moderation/index.js";
import { applyInput, ballotPost, castVote, requireChat, rulesPost, SAY_LENGTH, say } from "../../hosting/play/index.js";
import { noteFindings } from "../../hosting/practice/index.js";
import { undelivered } from "../../hosting/upkeep/index.js";
import { signUp } from "../commands/join.js";
import { askToLeave } from "../commands/leave.js";
import type { ControlHandler, Form } from "../request.js";
import { helpScreen } from "../screens/help.js";
import { roleScreen } from "../screens/role.js";

export const SAY_FORM: Form = {
  title: "Write to your private chat",
  fields: [
    { id: "message", label: "Message", length: SAY_LENGTH, required: true },
    { id: "chat", label: "Which chat, if that is not clear", length: 100, required: false },
  ],
};

export const playerControls: Record<string, ControlHandler> = {
  join: (request) => signUp(request, request.gameId),
  leave: async (request) => askToLeave(request, await loadTable(request.hosting, request.gameId)),
  role: async ({ hosting, caller, gameId }) => roleScreen(await loadTable(hosting, gameId), caller.userId),
  rules: async ({ hosting, gameId }) => rulesPost(await loadTable(hosting, gameId)),
  help: async ({ hosting, caller, gameId }) => helpScreen([await loadTable(hosting, gameId)], caller),
  inbox: async ({ hosting, caller, gameId }) =>
    undelivered(hosting, (await loadTable(hosting, gameId)).game, caller.userId),

  confirm: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, ({ game }) => {
      playerAt(game, requireSeat(game, caller.userId)).confirmed = true;
      return { text: "Confirmed. `/role` shows your card again at any time. Good luck." };
    }),

  quit: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => {
      applyInput(change, { type: "remove", seat: requireSeat(change.game, caller.userId) });
      return { text: "You have left the game." };
    }),

  unqueue: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: leaveQueue(change, caller.userId) })),

  relieve: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: askForReplacement(change, caller.userId) })),

  say: ({ hosting, caller, gameId, fields, args }) =>
    changeGame(hosting, gameId, caller, async (change) => {
      // A chat's id may have a colon of its own.
      const chat = fields.chat ?? (args.length > 0 ? requireChat(change, caller.userId, args.join(":")) : undefined);
      return { text: await say(change, caller.userId, fields.message ?? "", chat) };
    }),

  nolynch: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: castVote(change, caller.userId, "nobody") })),

  noelim: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: castVote(change, caller.userId, "nobody") })),

  unvote: ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: castVote(change, caller.userId, "withdraw") })),

  async ballot({ hosting, caller, gameId, value }) {
    if (value === undefined) return ballotPost(await loadTable(hosting, gameId), caller);
    return changeGame(hosting, gameId, caller, (change) => {
      const target = playerAt(change.game, pick(playerOptions(change.game), value, "player"));
      noteFindings(change.game, { menu: { outcome: "worked" } });
      return { text: castVote(change, caller.userId, target) };
    });
  },
};
