import { findGame } from "../../hosting/game/index.js";
import { type Command, optional } from "../request.js";
import { roleScreen } from "../screens/role.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export const role: Command = {
  definition: playerCommand("role", "See your role card, your standing orders and your past results").addStringOption(
    gameOption,
  ),
  async run(request) {
    const { hosting, caller } = request;
    return roleScreen(await findGame(hosting, caller, "player", optional(request, "game")), caller.userId);
  },
  suggest: suggestGames,
};
