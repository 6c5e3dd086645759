import type { Post } from "../../hosting/basics/index.js";
import { ballotHere, type Choice, voteHere } from "../../hosting/play/index.js";
import type { Command, Request } from "../request.js";
import { serverCommand } from "./builders.js";

async function cast({ hosting, caller }: Request, choice: Choice): Promise<Post> {
  return { text: await voteHere(hosting, caller, choice) };
}

export const vote: Command = {
  definition: serverCommand("vote", "Vote a player out, or change your vote").addUserOption((option) =>
    option.setName("player").setDescription("Who should go; leave it out to pick from a menu"),
  ),
  run(request) {
    const player = request.options.getUser("player");
    return player ? cast(request, { userId: player.id }) : ballotHere(request.hosting, request.caller);
  },
};

export const unvote: Command = {
  definition: serverCommand("unvote", "Take back your vote"),
  run: (request) => cast(request, "withdraw"),
};

export const nolynch: Command = {
  definition: serverCommand("nolynch", "Vote for nobody today, if the game allows it"),
  run: (request) => cast(request, "nobody"),
};

export const noelim: Command = {
  definition: serverCommand("noelim", "Vote to eliminate nobody today, if the game allows it"),
  run: nolynch.run,
};
