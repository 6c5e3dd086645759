import { requireLobby } from "../../hosting/authority.js";
import { changeGame } from "../../hosting/change.js";
import { findGame } from "../../hosting/find-game.js";
import type { Table } from "../../hosting/game.js";
import { dropFromLobby } from "../../hosting/lobby.js";
import { ownView, requireSeat } from "../../hosting/people.js";
import { button, type Post } from "../../hosting/post.js";
import { Refused } from "../../hosting/refused.js";
import { type Command, optional, type Request } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export async function askToLeave({ hosting, caller }: Request, table: Table): Promise<Post> {
  const { game } = table;
  if (game.status === "running") {
    const { seats, self } = ownView(table, caller.userId);
    if (!seats[self.seat]?.hasVoice) throw new Refused("You are out of this game already.");
    return {
      text: "The game is under way. If you leave, you are out for good, and the votes and orders by you and on you are void.",
      controls: [button("Leave the game", ["quit", game.id], "danger")],
    };
  }
  await changeGame(hosting, game.id, caller, (change) => {
    requireLobby(change.game);
    requireSeat(change.game, caller.userId);
    dropFromLobby(change, caller.userId);
  });
  return { text: "You have left the lobby." };
}

export const leave: Command = {
  definition: playerCommand("leave", "Leave a lobby, or give up your seat").addStringOption(gameOption),
  run: async (request) =>
    askToLeave(request, await findGame(request.hosting, request.caller, "player", optional(request, "game"))),
  suggest: suggestGames,
};
