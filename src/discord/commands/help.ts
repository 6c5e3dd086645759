import { candidateGames } from "../../hosting/game/index.js";
import type { Command } from "../request.js";
import { helpScreen } from "../screens/help.js";
import { playerCommand } from "./builders.js";

export const help: Command = {
  definition: playerCommand("help", "What you can do right now"),
  run: async ({ hosting, caller }) => helpScreen(await candidateGames(hosting, caller, "anyone"), caller),
};
