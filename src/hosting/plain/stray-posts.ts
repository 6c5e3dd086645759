import { button, type Caller, type Hosting, type Post } from "../basics/index.js";
import { type Game, liveGameIdIn, loadTable, seatOf } from "../game/index.js";
import { howToVote } from "../play/index.js";
import type { PostRequest } from "./post-text.js";
import { hasClearVote } from "./vote-text.js";

const BY_DM = "Press **Act**, whose answer only you can see, or send me the order by DM.";

/**
 * The answer to a post that was meant for the bot and has done nothing. Others read it, so it never depends on the
 * writer's role, and repeats none of their words. Outside a game's own channels, only a mention gets one.
 */
export async function answerStrayPost(hosting: Hosting, caller: Caller, post: PostRequest): Promise<Post | undefined> {
  const { stray, isToBot } = post;
  const isVote = hasClearVote(post.votes);
  if (!stray && !isVote) return undefined;
  const game = await gameAround(hosting, caller.channelId);
  if (!game) return isToBot ? { text: "There is no game in this channel. `/help` shows what you can do." } : undefined;
  // A host may be showing how it is done.
  if (
    !isToBot &&
    game.hostIds.includes(caller.userId) &&
    seatOf(game, caller.userId) === undefined &&
    stray?.is !== "command"
  )
    return undefined;
  if (game.status !== "running" && stray?.is !== "command" && !isToBot) return undefined;
  if (stray?.is === "command" && !isVote) return commandHint(game, stray.name);
  if (game.status !== "running") return { text: "This game has not begun. `/help` shows what you can do." };
  const act = button("Act", ["act", game.id], "primary");
  if (isVote && caller.channelId === game.channelId)
    return { text: "You are not playing in this game, so I have not counted that vote." };
  if (isVote) {
    return {
      text: `A vote does not count here. Votes are public, and are cast by day in <#${game.channelId}>. Did you mean an order, such as a team's choice of victim? ${BY_DM}`,
      controls: [act],
    };
  }
  if (stray?.is === "order") {
    return {
      text: `I take no orders from posts, since others can read them, so I have done nothing. ${BY_DM} Everyone gets this answer, whatever their role.`,
      controls: [act],
    };
  }
  const lead =
    stray?.is === "unreadable"
      ? "You mentioned my role, which has the same name as I have, and Discord does not let me read such a post. Nothing in it has counted."
      : "I found no vote in that, so I have done nothing.";
  const where = caller.channelId === game.channelId ? howToVote(game, hosting.readsPosts) : undefined;
  return {
    text: [lead, where, "Orders go by DM."].filter(Boolean).join(" "),
    controls: [button("Vote", ["ballot", game.id]), button("Help", ["help", game.id])],
  };
}

function commandHint(game: Game, name: string): Post {
  if (name === "join" && game.status === "lobby")
    return {
      text: "A post does not sign you up, but this button does.",
      controls: [button("Join", ["join", game.id], "primary")],
    };
  return { text: asTextHint(name) };
}

export function asTextHint(command: string): string {
  return `That reached me as ordinary text, so I have not done it. Type \`/${command}\` and choose it from the list that Discord shows.`;
}

/** The live game whose channel, thread or side channel this is. */
async function gameAround(hosting: Hosting, channelId: string): Promise<Game | undefined> {
  const gameId =
    (await liveGameIdIn(hosting, channelId)) ??
    (await hosting.db.fixture.findFirst({ where: { discordId: channelId, game: { status: "running" } } }))?.gameId;
  return gameId === undefined ? undefined : (await loadTable(hosting, gameId)).game;
}
