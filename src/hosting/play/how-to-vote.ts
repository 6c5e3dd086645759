import type { Change, Game } from "../game/index.js";

/** It is settled at the start, so that what the opening post says of votes never widens during the game. */
export function settlePostedVotes({ game, readsPosts }: Change): void {
  if (game.setup.houseRules.textVotes) game.postedVotes = readsPosts ? "any" : "mentions";
}

/** For the opening post and each day's. Someone from a forum would otherwise believe that a bold name is a vote. */
export function howToVote({ postedVotes }: Game, readsPosts = false): string {
  if (!postedVotes) return "Only the `/vote` command counts as a vote. A post does not.";
  if (postedVotes === "any" && readsPosts)
    return "A post that says `**VOTE: name**` counts just as `/vote` does, and `**UNVOTE**` takes it back.";
  return "Only the `/vote` command counts as a vote. A post does not, unless it @mentions me and then says “vote” and a name.";
}
