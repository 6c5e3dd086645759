import { suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { candidateGames, changeGame, findOwnGame } from "../../hosting/game/index.js";
import { abilityOptions, standingOrders, withdrawOrder } from "../../hosting/play/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";

export const withdraw: Command = {
  definition: playerCommand("withdraw", "Take back an order")
    .addStringOption(suggested("ability", "Which order, if you have more than one"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller } = request;
    const hasOrders = (table: Table): boolean => standingOrders(table, caller.userId).length > 0;
    const { game } = await findOwnGame(hosting, caller, hasOrders, optional(request, "game"));
    const ability = optional(request, "ability");
    return {
      text: await changeGame(hosting, game.id, caller, (change) => withdrawOrder(change, caller.userId, ability)),
    };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    const tables = await candidateGames(request.hosting, request.caller, "player");
    const options = tables.flatMap((table) => abilityOptions(table, standingOrders(table, request.caller.userId)));
    return suggest(
      options.filter((option) => !option.value.final),
      request.typed,
    );
  },
};
