import { changeGame } from "../../hosting/change.js";
import { findOwnGame } from "../../hosting/find-game.js";
import type { Table } from "../../hosting/game.js";
import { ownView } from "../../hosting/people.js";
import { destinationOptions } from "../../hosting/targets.js";
import { travel as orderTravel } from "../../hosting/travel.js";
import { suggest } from "../../hosting/typed-name.js";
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
    const place = options.getString("planet", true);
    return { text: await changeGame(hosting, game.id, caller, (change) => orderTravel(change, caller.userId, place)) };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    const table = await gameWithMap(request);
    return suggest(destinationOptions(table, ownView(table, request.caller.userId)), request.typed);
  },
};
