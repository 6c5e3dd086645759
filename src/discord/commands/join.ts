import { changeGame } from "../../hosting/change.js";
import { gameIdHere } from "../../hosting/find-game.js";
import { inboxOf } from "../../hosting/inboxes.js";
import { join as joinLobby } from "../../hosting/lobby.js";
import { type Post, paragraphs } from "../../hosting/post.js";
import { userLane } from "../../hosting/tasks.js";
import type { Command, Request } from "../request.js";
import { serverCommand } from "./builders.js";

const TEST_DM_PATIENCE_MS = 5000;

export async function signUp({ hosting, deliverer, caller }: Request, gameId: number): Promise<Post> {
  const game = await changeGame(hosting, gameId, caller, (change) => {
    joinLobby(change, caller);
    return change.game;
  });
  await deliverer.flush(userLane(game, caller.userId), TEST_DM_PATIENCE_MS);
  const dmsClosed = (await inboxOf(hosting, caller.userId))?.open === false;
  return {
    text: paragraphs(
      `You are in, as player ${game.players.length}.`,
      dmsClosed &&
        "**Your DMs are closed to me.** You can open them in this server's privacy settings, or play with the **Role**, **Act** and **Messages** buttons that I pin here when the game starts.",
      game.hostIds.includes(caller.userId) &&
        "You host this game, so you will play blind: no command shows you a secret.",
      caller.member?.seesPrivateThreads &&
        "You can see private threads here, so this game's private chats will go by DM. If the channel's lock does not bind you, please stay silent at night and once dead.",
    ),
  };
}

export const join: Command = {
  definition: serverCommand("join", "Sign up for the game in this channel"),
  run: async (request) => signUp(request, await gameIdHere(request.hosting, request.caller)),
};
