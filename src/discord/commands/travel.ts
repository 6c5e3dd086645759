import { suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { changeGame, findOwnGame, ownView } from "../../hosting/game/index.js";
import { markedDestinations, travel as orderTravel, unmarked } from "../../hosting/play/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";

function gameWithMap(request: CommandRequest | SuggestRequest): Promise<Table> {
  return findOwnGame(
    request.hosting,
    request.caller,
    ({ theme }) => theme.map !== undefined,
    optional(request, "game"),
  );
}

export const travel: Command = {
  definition: playerCommand("travel", "Choose, by day, where you will be at dusk")
    .addStringOption(suggested("planet", "Where to go; your own place cancels the journey", "required"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await gameWithMap(request);
    const place = unmarked(options.getString("planet", true));
    return { text: await changeGame(hosting, game.id, caller, (change) => orderTravel(change, caller.userId, place)) };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    const table = await gameWithMap(request);
    return suggest(markedDestinations(table, ownView(table, request.caller.userId)), request.typed);
  },
};
