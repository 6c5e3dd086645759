import { pick, suggest } from "../../hosting/basics/index.js";
import { changeGame, findGame, playerOptions } from "../../hosting/game/index.js";
import { OFFENCES, type PlayerReport, REPORT_LENGTH, reportPlayer } from "../../hosting/moderation/index.js";
import { type Command, optional } from "../request.js";
import { gameOption, playerCommand, suggested, suggestGames } from "./builders.js";

export const report: Command = {
  definition: playerCommand("report", "Tell the hosts, in private, that a player broke a rule")
    .addStringOption(suggested("player", "Who did it", "required"))
    .addStringOption((option) =>
      option
        .setName("for")
        .setDescription("What they did")
        .setRequired(true)
        .addChoices(Object.keys(OFFENCES).map((name) => ({ name, value: name }))),
    )
    .addStringOption((option) =>
      option.setName("details").setDescription("What happened, or a link to the post").setMaxLength(REPORT_LENGTH),
    )
    .addStringOption(gameOption),

  async run(request) {
    const { hosting, caller, options } = request;
    const { game } = await findGame(hosting, caller, "player", optional(request, "game"));
    const text = await changeGame(hosting, game.id, caller, (change) =>
      reportPlayer(change, caller.userId, {
        seat: pick(playerOptions(change.game), options.getString("player", true), "player"),
        offence: options.getString("for", true) as PlayerReport["offence"],
        details: optional(request, "details"),
      }),
    );
    return { text };
  },

  async suggest(request) {
    if (request.focused === "game") return suggestGames(request);
    const { game } = await findGame(request.hosting, request.caller, "player", optional(request, "game"));
    return suggest(playerOptions(game), request.typed);
  },
};
