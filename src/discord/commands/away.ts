import { changeGame, findGame } from "../../hosting/game/index.js";
import { setAway } from "../../hosting/moderation/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggestExamples, suggested, suggestGames } from "./builders.js";

export const away: Command = {
  definition: playerCommand("away", "Tell the hosts that you are away, so that I do not prod you")
    .addStringOption(suggested("until", "Such as friday, tomorrow 8pm or 3 days; back ends it", "required"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await findGame(hosting, caller, "player", optional(request, "game"));
    const until = options.getString("until", true);
    return { text: await changeGame(hosting, game.id, caller, (change) => setAway(change, caller.userId, until)) };
  },

  suggest: async (request) =>
    request.focused === "game"
      ? suggestGames(request)
      : suggestExamples(["tomorrow", "sunday", "3 days", "1 week", "back"], request.typed),
};
