import { suggest } from "../../hosting/basics/index.js";
import { playerOptions } from "../../hosting/game/index.js";
import { NOTE_LENGTH, tellPlayer } from "../../hosting/moderation/index.js";
import { suggested } from "./builders.js";
import { asHost, type HostTool, namedSeat } from "./host-tool.js";

export const tellTool: HostTool = {
  name: "tell",
  description: "Answer a player in private, or send them a result",
  options: (it) =>
    it
      .addStringOption(suggested("player", "Whom to tell", "required"))
      .addStringOption((option) =>
        option
          .setName("text")
          .setDescription("What to tell them; \\n starts a new line")
          .setRequired(true)
          .setMaxLength(NOTE_LENGTH),
      )
      .addBooleanOption((option) => option.setName("now").setDescription("Do not wait for a held night's dawn")),
  run: (request, { game }) =>
    asHost(request, game.id, (change) =>
      tellPlayer(
        change,
        request.caller,
        namedSeat(request, change),
        request.options.getString("text", true),
        request.options.getBoolean("now") === true,
      ),
    ),
  suggest: ({ typed }, { game }) => suggest(playerOptions(game), typed),
};
