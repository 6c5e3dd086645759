import { tallyPost } from "../../hosting/boards.js";
import { findGame } from "../../hosting/find-game.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export const votes: Command = {
  definition: playerCommand("votes", "See today's votes and the deadline").addStringOption(gameOption),
  run: async (request) =>
    tallyPost(await findGame(request.hosting, request.caller, "anyone", optional(request, "game"))),
  suggest: (request) => suggestGames(request, "anyone"),
};
