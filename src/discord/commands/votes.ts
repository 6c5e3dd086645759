import { tallyPost } from "../../hosting/boards.js";
import { gameOptions, onlyGame } from "../../hosting/find-game.js";
import { illustrated } from "../../hosting/illustrations.js";
import { publicView } from "../../hosting/people.js";
import { paragraphs } from "../../hosting/post.js";
import { watchedGames } from "../../hosting/readable-games.js";
import { suggest } from "../../hosting/typed-name.js";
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
