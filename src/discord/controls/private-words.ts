import { Refused } from "../../hosting/basics/index.js";
import { changeGame, loadTable, seatOf } from "../../hosting/game/index.js";
import { askHosts, NOTE_LENGTH, QUESTION_LENGTH, tellPlayer } from "../../hosting/moderation/index.js";
import { WILL_LENGTH, willPost, writeWill } from "../../hosting/play/index.js";
import { asHost } from "../commands/host-tool.js";
import type { ControlHandler, Form } from "../request.js";

function form(title: string, label: string, length: number): Form {
  return { title, fields: [{ id: "text", label, length, required: true }] };
}

export const PRIVATE_WORDS_FORMS: Record<string, Form> = {
  ask: form("Ask the hosts in private", "Your question", QUESTION_LENGTH),
  answer: form("Answer in private", "Your answer", NOTE_LENGTH),
  "write-will": form("Your will", "What to post when you die", WILL_LENGTH),
};

/** Questions to the hosts, their answers, and wills. */
export const privateWordsControls: Record<string, ControlHandler> = {
  ask: ({ hosting, caller, gameId, fields }) =>
    changeGame(hosting, gameId, caller, (change) => ({ text: askHosts(change, caller.userId, fields.text ?? "") })),

  answer: (request) =>
    asHost(request, request.gameId, (change) => {
      const seat = seatOf(change.game, request.args[0] ?? "");
      if (seat === undefined) throw new Refused("Whoever asked that is no longer in the game.");
      return tellPlayer(change, request.caller, seat, request.fields.text ?? "");
    }),

  will: async ({ hosting, caller, gameId }) => willPost(await loadTable(hosting, gameId), caller.userId),

  "write-will": ({ hosting, caller, gameId, fields }) =>
    changeGame(hosting, gameId, caller, (change) => writeWill(change, caller.userId, fields.text ?? "")),

  "tear-will": ({ hosting, caller, gameId }) =>
    changeGame(hosting, gameId, caller, (change) => writeWill(change, caller.userId, undefined)),
};
