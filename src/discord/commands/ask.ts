import { changeGame, findGame } from "../../hosting/game/index.js";
import { askHosts, QUESTION_LENGTH } from "../../hosting/moderation/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export const ask: Command = {
  definition: playerCommand("ask", "Ask the hosts something in private")
    .addStringOption((option) =>
      option.setName("text").setDescription("Your question").setRequired(true).setMaxLength(QUESTION_LENGTH),
    )
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await findGame(hosting, caller, "player", optional(request, "game"));
    const text = options.getString("text", true);
    return { text: await changeGame(hosting, game.id, caller, (change) => askHosts(change, caller.userId, text)) };
  },

  suggest: (request) => suggestGames(request),
};
