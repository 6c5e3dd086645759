import { paragraphs, suggest } from "../../hosting/basics/index.js";
import { gameOptions, onlyGame, publicView, watchedGames } from "../../hosting/game/index.js";
import { tallyPost } from "../../hosting/play/index.js";
import { illustrated } from "../../hosting/reading/index.js";
import { escapeText } from "../../wording/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand } from "./builders.js";

export const votes: Command = {
  definition: playerCommand("votes", "See today's votes and the deadline").addStringOption(gameOption),
  async run(request) {
    const table = onlyGame(await watchedGames(request.hosting, request.caller), "anyone", optional(request, "game"));
    const phase = table.game.status === "running" ? publicView(table).phase : undefined;
    const illustration = phase?.kind === "day" ? { chart: phase.number } : undefined;
    const post = tallyPost(table);
    const isElsewhere = request.caller.channelId !== table.game.channelId;
    const text = paragraphs(post.text, isElsewhere && `-# ${escapeText(table.game.title)}`);
    return illustrated(request.hosting, table, { ...post, text, illustration });
  },
  suggest: async ({ hosting, caller, typed }) => suggest(gameOptions(await watchedGames(hosting, caller)), typed),
};
