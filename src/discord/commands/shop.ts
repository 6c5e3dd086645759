import { suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { changeGame, findOwnGame } from "../../hosting/game/index.js";
import { award, buy, give as giveCredits, itemOptions, recipientOptions, shopPost } from "../../hosting/play/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";
import { suggestPlaying } from "./host-people.js";
import { asImpartialHost, type HostTool, namedSeat } from "./host-tool.js";

function gameWithShop(request: CommandRequest | SuggestRequest): Promise<Table> {
  return findOwnGame(
    request.hosting,
    request.caller,
    ({ theme }) => theme.shop !== undefined,
    optional(request, "game"),
  );
}

export const shop: Command = {
  definition: playerCommand("shop", "See your balance and items, and buy more")
    .addStringOption(suggested("buy", "An item to buy at once"))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller } = request;
    const table = await gameWithShop(request);
    const item = optional(request, "buy");
    if (item === undefined) return shopPost(table, caller.userId);
    return changeGame(hosting, table.game.id, caller, (change) => buy(change, caller.userId, item));
  },

  suggest: async (request) =>
    request.focused === "game"
      ? suggestGames(request)
      : suggest(itemOptions(await gameWithShop(request)), request.typed),
};

export const give: Command = {
  definition: playerCommand("give", "Give credits to someone who shares a chat with you")
    .addStringOption(suggested("player", "Who gets them", "required"))
    .addIntegerOption((option) => option.setName("credits").setDescription("How many").setRequired(true))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await gameWithShop(request);
    const [player, amount] = [options.getString("player", true), options.getInteger("credits", true)];
    return {
      text: await changeGame(hosting, game.id, caller, (change) => giveCredits(change, caller.userId, player, amount)),
    };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    return suggest(recipientOptions(await gameWithShop(request), request.caller.userId), request.typed);
  },
};

export const awardTool: HostTool = {
  name: "award",
  description: "Give a player credits, in a game with a shop",
  options: (it) =>
    it
      .addStringOption(suggested("player", "Who gets them", "required"))
      .addIntegerOption((option) => option.setName("credits").setDescription("How many").setRequired(true)),
  run: (request, { game }) =>
    asImpartialHost(request, game.id, (change) =>
      award(change, namedSeat(request, change), request.options.getInteger("credits", true)),
    ),
  suggest: suggestPlaying,
};
