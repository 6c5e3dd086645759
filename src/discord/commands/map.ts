import { suggest } from "../../hosting/basics/index.js";
import { gameOptions, mappedGames, onlyGame } from "../../hosting/game/index.js";
import { mapPost } from "../../hosting/reading/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand } from "./builders.js";

export const map: Command = {
  definition: playerCommand("map", "See the map as you know it, in a game that has one").addStringOption(gameOption),

  async run(request) {
    const { hosting, caller } = request;
    const table = onlyGame(await mappedGames(hosting, caller), "anyone", optional(request, "game"));
    return mapPost(hosting, table, caller.userId);
  },

  suggest: async ({ hosting, caller, typed }) => suggest(gameOptions(await mappedGames(hosting, caller)), typed),
};
