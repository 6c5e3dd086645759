import { button, type Post, paragraphs, Refused, suggest } from "../../hosting/basics/index.js";
import {
  changeGame,
  channelsOf,
  gameOptions,
  isQueued,
  liveGameIdIn,
  noGameHere,
  onlyGame,
  runningGames,
  serverGames,
  userLane,
} from "../../hosting/game/index.js";
import { join as joinLobby } from "../../hosting/lobby/index.js";
import { joinQueue } from "../../hosting/moderation/index.js";
import { inboxOf } from "../../hosting/upkeep/index.js";
import { type Command, type CommandRequest, optional, type Request } from "../request.js";
import { serverCommand, suggested } from "./builders.js";

const TEST_DM_PATIENCE_MS = 5000;

export async function signUp({ hosting, deliverer, caller }: Request, gameId: number): Promise<Post> {
  const game = await changeGame(hosting, gameId, caller, (change) => {
    if (change.game.status === "running") return joinQueue(change, caller) ?? change.game;
    joinLobby(change, caller);
    return change.game;
  });
  if (game instanceof Refused) throw game;
  if (game.status === "running") {
    return {
      text: `The game in <#${game.channelId}> is under way, so you are number ${game.queue.length} in the queue to replace a player. If a host gives you a seat, its role comes by DM and behind the pinned **Role** button.`,
      controls: [button("Leave the queue", ["unqueue", game.id])],
    };
  }
  if (isQueued(game, caller.userId)) {
    return {
      text: `The game is full, so you are number ${game.queue.length} on its waiting list. If a seat comes free before the start, it goes to the first on the list, who is told by DM. After the start, the list is the queue to replace a player.`,
      controls: [button("Leave the waiting list", ["unqueue", game.id])],
    };
  }
  await deliverer.flush(userLane(game, caller.userId), TEST_DM_PATIENCE_MS);
  const dmsClosed = (await inboxOf(hosting, caller.userId))?.open === false;
  return {
    text: paragraphs(
      `You are in, as player ${game.players.length}.`,
      dmsClosed &&
        "**Your DMs are closed to me.** You can open them in this server's privacy settings. If they are open already, Discord is blocking my DMs, so please tell whoever runs this bot. Either way, you can play with the **Role**, **Act** and **Messages** buttons that I pin here when the game starts.",
      game.hostIds.includes(caller.userId) &&
        "You host this game, so you will play blind: no command shows you a secret.",
      caller.member?.seesPrivateThreads &&
        "You can see private threads here, so this game's private chats will go by DM. If the channel's lock does not bind you, please stay silent at night and once dead.",
    ),
  };
}

// A newcomer cannot type a command in a locked channel, so the queue can be joined from any other.
async function joinByCommand(request: CommandRequest): Promise<Post> {
  const { hosting, caller } = request;
  const typed = optional(request, "game");
  const here = await liveGameIdIn(hosting, caller.channelId);
  if (here !== undefined && typed === undefined) return signUp(request, here);
  const running = await runningGames(hosting, caller);
  if (here !== undefined && running.length === 0) return signUp(request, here);
  const lobbies = await serverGames(hosting, caller, "lobby");
  if (running.length === 0) throw noGameHere(lobbies);
  const aside =
    typed === undefined && lobbies.length > 0 && `To sign up for a new game, type \`/join\` in ${channelsOf(lobbies)}.`;
  try {
    const post = await signUp(request, onlyGame(running, "player", typed).game.id);
    return { ...post, text: paragraphs(post.text, aside) };
  } catch (error) {
    throw error instanceof Refused ? new Refused(paragraphs(error.message, aside)) : error;
  }
}

export const join: Command = {
  definition: serverCommand(
    "join",
    "Sign up for the game in this channel, or queue to replace a player",
  ).addStringOption(suggested("game", "Which running game to queue for, from outside its channel")),
  run: joinByCommand,
  suggest: async ({ hosting, caller, typed }) => suggest(gameOptions(await runningGames(hosting, caller)), typed),
};
