import { tallyPost } from "../../hosting/boards.js";
import { findGame } from "../../hosting/find-game.js";
import { illustrated } from "../../hosting/illustrations.js";
import { publicView } from "../../hosting/people.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export const votes: Command = {
  definition: playerCommand("votes", "See today's votes and the deadline").addStringOption(gameOption),
  async run(request) {
    const table = await findGame(request.hosting, request.caller, "anyone", optional(request, "game"));
    const phase = table.game.status === "running" ? publicView(table).phase : undefined;
    const illustration = phase?.kind === "day" ? { chart: phase.number } : undefined;
    return illustrated(request.hosting, table, { ...tallyPost(table), illustration });
  },
  suggest: (request) => suggestGames(request, "anyone"),
};
