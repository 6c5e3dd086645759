import { changeGame, loadTable } from "../../hosting/game/index.js";
import { buy, give, parseAmount, shopPost } from "../../hosting/play/index.js";
import type { ControlHandler, Form } from "../request.js";

export const GIVE_FORM: Form = {
  title: "Give to someone in your chat",
  fields: [
    { id: "player", label: "Who gets them", length: 100, required: true },
    { id: "credits", label: "How many", example: "5", length: 20, required: true },
  ],
};

export const shopControls: Record<string, ControlHandler> = {
  shop: async ({ hosting, caller, gameId }) => shopPost(await loadTable(hosting, gameId), caller.userId),

  buy: ({ hosting, caller, gameId, args }) =>
    changeGame(hosting, gameId, caller, (change) => buy(change, caller.userId, args[0] ?? "")),

  give: ({ hosting, caller, gameId, fields }) =>
    changeGame(hosting, gameId, caller, (change) => {
      const done = give(change, caller.userId, fields.player ?? "", parseAmount(fields.credits ?? ""));
      return shopPost(change, caller.userId, done);
    }),
};
