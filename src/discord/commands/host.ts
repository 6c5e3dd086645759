import { requireHost } from "../../hosting/authority.js";
import { changeGame } from "../../hosting/change.js";
import { findGame } from "../../hosting/find-game.js";
import { removablePlayers, removePlayer, skipPhase } from "../../hosting/interventions.js";
import { suggest } from "../../hosting/typed-name.js";
import type { Command } from "../request.js";
import { serverCommand, suggested } from "./builders.js";

export const host: Command = {
  definition: serverCommand("host", "Step in as the host")
    .addSubcommand((it) => it.setName("next").setDescription("End this phase now"))
    .addSubcommand((it) =>
      it
        .setName("remove")
        .setDescription("Take a player out of the lobby or the game")
        .addStringOption(suggested("player", "Whom to remove", "required"))
        .addBooleanOption((option) => option.setName("misconduct").setDescription("They do not win with their team")),
    ),

  async run({ hosting, caller, options }) {
    const { game } = await findGame(hosting, caller, "host");
    const text = await changeGame(hosting, game.id, caller, (change) => {
      requireHost(change.game, caller);
      if (options.getSubcommand() === "next") return skipPhase(change, caller);
      return removePlayer(change, options.getString("player", true), options.getBoolean("misconduct") ?? false);
    });
    return { text };
  },

  async suggest({ hosting, caller, typed }) {
    const table = await findGame(hosting, caller, "host");
    requireHost(table.game, caller);
    return suggest(removablePlayers(table), typed);
  },
};
