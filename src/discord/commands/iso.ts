import { pick, suggest } from "../../hosting/basics/index.js";
import { gameOptions, loadTable, onlyGame, readableGames } from "../../hosting/game/index.js";
import { isoPost, postCountsPost, posterOptions } from "../../hosting/reading/index.js";
import { type Command, type ControlHandler, optional } from "../request.js";
import { gameOption, playerCommand, suggested } from "./builders.js";

export const iso: Command = {
  definition: playerCommand("iso", "Get links to one player's posts, or see how much everyone has posted")
    .addStringOption(suggested("player", "Whose posts; leave it out for everyone's post counts"))
    .addIntegerOption((option) => option.setName("day").setDescription("Only this day").setMinValue(1))
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const table = onlyGame(await readableGames(hosting, caller), "anyone", optional(request, "game"));
    const [player, day] = [optional(request, "player"), options.getInteger("day") ?? undefined];
    if (player === undefined) return () => postCountsPost(hosting, table, day);
    const poster = pick(posterOptions(table.game), player, "player");
    return () => isoPost(hosting, table, { ...poster, day, page: 0 });
  },

  async suggest(request) {
    const tables = await readableGames(request.hosting, request.caller);
    if (request.focused === "game") return suggest(gameOptions(tables), request.typed);
    return suggest(posterOptions(onlyGame(tables, "anyone", optional(request, "game")).game), request.typed);
  },
};

export const turnIsoPage: ControlHandler = async ({ hosting, gameId, args }) => {
  const [seat = 0, holder = 0, day, page = 0] = args.map((arg) => (arg === "" ? undefined : Number(arg)));
  const table = await loadTable(hosting, gameId);
  return () => isoPost(hosting, table, { seat, holder, day, page });
};
