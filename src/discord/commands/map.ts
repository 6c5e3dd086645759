import { gameOptions, onlyGame } from "../../hosting/find-game.js";
import { mapPost } from "../../hosting/map.js";
import { mappedGames } from "../../hosting/readable-games.js";
import { suggest } from "../../hosting/typed-name.js";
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
