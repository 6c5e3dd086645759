import { suggest } from "../../hosting/basics/index.js";
import { candidateGames, changeGame, gameOptions, onlyGame, seatOf, type Table } from "../../hosting/game/index.js";
import { chatOptions, SAY_LENGTH, say as sayInChat } from "../../hosting/play/index.js";
import { type Command, type CommandRequest, optional, type Request, type SuggestRequest } from "../request.js";
import { gameOption, playerCommand, suggested } from "./builders.js";

export const say: Command = {
  definition: playerCommand("say", "Write to your private chat")
    .addStringOption((option) =>
      option.setName("message").setDescription("What to say").setRequired(true).setMaxLength(SAY_LENGTH),
    )
    .addStringOption(suggested("chat", "Which chat, if you are in more than one"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await gameMeant(request);
    const [message, chat] = [options.getString("message", true), optional(request, "chat")];
    return {
      text: await changeGame(hosting, game.id, caller, (change) => sayInChat(change, caller.userId, message, chat)),
    };
  },

  async suggest(request) {
    if (request.focused === "game") return suggest(gameOptions(await gamesWithChats(request)), request.typed);
    const table = await gameMeant(request);
    return suggest(chatOptions(table, request.caller.userId), request.typed);
  },
};

/** Those in which the caller has a chat, as a player, a host or a spectator. With none, the games that they play in. */
async function gamesWithChats({ hosting, caller }: Request): Promise<Table[]> {
  const tables = await candidateGames(hosting, caller, "anyone");
  const chatting = tables.filter((table) => table.game.state && chatOptions(table, caller.userId).length > 0);
  if (chatting.length > 0) return chatting;
  const playing = tables.filter(({ game }) => seatOf(game, caller.userId) !== undefined);
  return playing.length > 0 ? playing : tables;
}

async function gameMeant(request: CommandRequest | SuggestRequest): Promise<Table> {
  const typed = optional(request, "game");
  const { hosting, caller } = request;
  const tables = await (typed === undefined ? gamesWithChats(request) : candidateGames(hosting, caller, "anyone"));
  return onlyGame(tables, "player", typed);
}
