import { changeGame, findOwnGame } from "../../hosting/game/index.js";
import { WILL_LENGTH, willPost, writeWill } from "../../hosting/play/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export const will: Command = {
  definition: playerCommand("will", "Write what is posted when you die, if the game has wills")
    .addStringOption((option) =>
      option
        .setName("text")
        .setDescription("Your new will; \\n starts a new line. Leave it out to read the one you have")
        .setMaxLength(WILL_LENGTH),
    )
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller } = request;
    const table = await findOwnGame(
      hosting,
      caller,
      ({ game }) => game.setup.houseRules.wills,
      optional(request, "game"),
    );
    const text = optional(request, "text");
    if (text === undefined) return willPost(table, caller.userId);
    return changeGame(hosting, table.game.id, caller, (change) => writeWill(change, caller.userId, text));
  },

  suggest: (request) => suggestGames(request),
};
