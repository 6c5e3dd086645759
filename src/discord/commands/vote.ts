import { changeGame } from "../../hosting/change.js";
import { gameIdHere } from "../../hosting/find-game.js";
import type { Post } from "../../hosting/post.js";
import { castVote } from "../../hosting/votes.js";
import type { Command, Request } from "../request.js";
import { serverCommand } from "./builders.js";

async function voteHere({ hosting, caller }: Request, choice: Parameters<typeof castVote>[2]): Promise<Post> {
  const gameId = await gameIdHere(hosting, caller);
  return { text: await changeGame(hosting, gameId, caller, (change) => castVote(change, caller.userId, choice)) };
}

export const vote: Command = {
  definition: serverCommand("vote", "Vote to lynch a player, or change your vote").addUserOption((option) =>
    option.setName("player").setDescription("Who should be lynched").setRequired(true),
  ),
  run: (request) => voteHere(request, { userId: request.options.getUser("player", true).id }),
};

export const unvote: Command = {
  definition: serverCommand("unvote", "Take back your vote"),
  run: (request) => voteHere(request, "withdraw"),
};

export const nolynch: Command = {
  definition: serverCommand("nolynch", "Vote to lynch nobody today, if the game allows it"),
  run: (request) => voteHere(request, "nobody"),
};
