import { button, type Post, Refused } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import { changeGame, findGame, isQueued, requireLobby, requireSeat, talkingSeats } from "../../hosting/game/index.js";
import { dropFromLobby } from "../../hosting/lobby/index.js";
import { leaveQueue } from "../../hosting/moderation/index.js";
import { type Command, optional, type Request } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export async function askToLeave({ hosting, caller }: Request, table: Table): Promise<Post> {
  const { game } = table;
  if (isQueued(game, caller.userId)) {
    return { text: await changeGame(hosting, game.id, caller, (change) => leaveQueue(change, caller.userId)) };
  }
  if (game.status === "running") {
    if (!talkingSeats(table).includes(requireSeat(game, caller.userId)))
      throw new Refused("You are out of this game already.");
    if (game.practice) {
      return {
        text: "If you leave, the bots finish this practice game without you. `/game cancel` stops it altogether.",
        controls: [button("Leave the game", ["quit", game.id], "danger")],
      };
    }
    return {
      text: "The game is under way. If you leave, you are out for good, and the votes and orders by you and on you are void. Asking for a replacement keeps your seat in the game.",
      controls: [
        button("Ask for a replacement", ["relieve", game.id], "primary"),
        button("Leave the game", ["quit", game.id], "danger"),
      ],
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
  definition: playerCommand(
    "leave",
    "Leave a lobby, its waiting list or the queue, or give up your seat",
  ).addStringOption(gameOption),
  run: async (request) =>
    askToLeave(request, await findGame(request.hosting, request.caller, "entrant", optional(request, "game"))),
  suggest: (request) => suggestGames(request, "entrant"),
};
