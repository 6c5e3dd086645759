import { tallyPost } from "../../hosting/boards.js";
import { gameOptions, onlyGame } from "../../hosting/find-game.js";
import { illustrated } from "../../hosting/illustrations.js";
import { publicView } from "../../hosting/people.js";
import { watchedGames } from "../../hosting/readable-games.js";
import { suggest } from "../../hosting/typed-name.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand } from "./builders.js";

export const votes: Command = {
  definition: playerCommand("votes", "See today's votes and the deadline").addStringOption(gameOption),
  async run(request) {
    const table = onlyGame(await watchedGames(request.hosting, request.caller), "anyone", optional(request, "game"));
    const phase = table.game.status === "running" ? publicView(table).phase : undefined;
    const illustration = phase?.kind === "day" ? { chart: phase.number } : undefined;
    return illustrated(request.hosting, table, { ...tallyPost(table), illustration });
  },
  suggest: async ({ hosting, caller, typed }) => suggest(gameOptions(await watchedGames(hosting, caller)), typed),
};
