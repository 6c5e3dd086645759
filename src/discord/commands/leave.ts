import { requireLobby } from "../../hosting/authority.js";
import { changeGame } from "../../hosting/change.js";
import { candidateGames, onlyGame, runningGames } from "../../hosting/find-game.js";
import type { Table } from "../../hosting/game.js";
import { dropFromLobby } from "../../hosting/lobby.js";
import { ownView, requireSeat } from "../../hosting/people.js";
import { button, type Post } from "../../hosting/post.js";
import { Refused } from "../../hosting/refused.js";
import { isQueued, leaveQueue } from "../../hosting/replacements.js";
import { type Command, optional, type Request } from "../request.js";
import { gameOption, playerCommand, suggestGames } from "./builders.js";

export async function askToLeave({ hosting, caller }: Request, table: Table): Promise<Post> {
  const { game } = table;
  if (isQueued(game, caller.userId)) {
    return { text: await changeGame(hosting, game.id, caller, (change) => leaveQueue(change, caller.userId)) };
  }
  if (game.status === "running") {
    const { seats, self } = ownView(table, caller.userId);
    if (!seats[self.seat]?.hasVoice) throw new Refused("You are out of this game already.");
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
  definition: playerCommand("leave", "Leave a lobby or the queue, or give up your seat").addStringOption(gameOption),
  async run(request) {
    const { hosting, caller } = request;
    const own = await candidateGames(hosting, caller, "player");
    const queued = own.some(({ game }) => game.channelId === caller.channelId)
      ? []
      : await runningGames(hosting, caller);
    const tables = [
      ...own,
      ...queued.filter(({ game }) => isQueued(game, caller.userId) && !own.some((it) => it.game.id === game.id)),
    ];
    return askToLeave(request, onlyGame(tables, "player", optional(request, "game")));
  },
  suggest: suggestGames,
};
