import { pick, suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import {
  gameOptions,
  gamesWithPages,
  loadTable,
  onlyGame,
  playerOptions,
  readableGames,
} from "../../hosting/game/index.js";
import { historyPost, pagePost } from "../../hosting/reading/index.js";
import { type Command, type CommandRequest, type ControlHandler, optional, type SuggestRequest } from "../request.js";
import { gameOption, playerCommand, suggested } from "./builders.js";

export const history: Command = {
  definition: playerCommand("history", "See a day's votes in order, or one player's record")
    .addIntegerOption((option) =>
      option.setName("day").setDescription("Which day; the latest if you leave it out").setMinValue(1),
    )
    .addStringOption(suggested("player", "Only the votes by and on this player"))
    .addBooleanOption((option) =>
      option.setName("page").setDescription("Get a finished game's whole story as a web page"),
    )
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, options } = request;
    const table = onlyGame(await gamesMeant(request), "anyone", optional(request, "game"));
    if (options.getBoolean("page")) return () => pagePost(hosting, table);
    const player = optional(request, "player");
    const seat = player === undefined ? undefined : pick(playerOptions(table.game), player, "player");
    return () => historyPost(hosting, table, { day: options.getInteger("day") ?? undefined, seat, page: 0 });
  },

  async suggest(request) {
    const tables = await gamesMeant(request);
    if (request.focused === "game") return suggest(gameOptions(tables), request.typed);
    return suggest(playerOptions(onlyGame(tables, "anyone", optional(request, "game")).game), request.typed);
  },
};

export const turnHistoryPage: ControlHandler = async ({ hosting, gameId, args }) => {
  const [day, seat, page = 0] = args.map((arg) => (arg === "" ? undefined : Number(arg)));
  const table = await loadTable(hosting, gameId);
  return () => historyPost(hosting, table, { day, seat, page });
};

function gamesMeant({ hosting, caller, options }: CommandRequest | SuggestRequest): Promise<Table[]> {
  return (options.getBoolean("page") ? gamesWithPages : readableGames)(hosting, caller);
}
