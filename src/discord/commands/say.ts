import { suggest } from "../../hosting/basics/index.js";
import { changeGame, findGame } from "../../hosting/game/index.js";
import { chatOptions, SAY_LENGTH, say as sayInChat } from "../../hosting/play/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";

export const say: Command = {
  definition: playerCommand("say", "Write to your private chat")
    .addStringOption((option) =>
      option.setName("message").setDescription("What to say").setRequired(true).setMaxLength(SAY_LENGTH),
    )
    .addStringOption(suggested("chat", "Which chat, if you are in more than one"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await findGame(hosting, caller, "player", optional(request, "game"));
    const [message, chat] = [options.getString("message", true), optional(request, "chat")];
    return {
      text: await changeGame(hosting, game.id, caller, (change) => sayInChat(change, caller.userId, message, chat)),
    };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    const table = await findGame(request.hosting, request.caller, "player", optional(request, "game"));
    return suggest(chatOptions(table, request.caller.userId), request.typed);
  },
};
