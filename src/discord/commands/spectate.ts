import { type Caller, type Hosting, Refused, suggest } from "../../hosting/basics/index.js";
import type { Table } from "../../hosting/game/index.js";
import {
  candidateGames,
  changeGame,
  channelsOf,
  gameOptions,
  gamesWithPages,
  hasVoice,
  isOver,
  onlyGame,
  runningGames,
  spectatorOf,
} from "../../hosting/game/index.js";
import {
  requireSpoiled,
  resolutionOptions,
  resolutionPost,
  stopSpectating,
  spectate as watch,
} from "../../hosting/moderation/index.js";
import { openChatsTo } from "../../hosting/reading/index.js";
import { type Command, type CommandRequest, optional, type SuggestRequest } from "../request.js";
import { playerCommand, suggested } from "./builders.js";

export const spectate: Command = {
  definition: playerCommand("spectate", "Watch a game with the other onlookers, blind or with spoilers")
    .addBooleanOption((option) =>
      option.setName("spoilers").setDescription("See every secret, if the host allows it. I ask you to confirm first"),
    )
    .addStringOption(suggested("log", "With spoilers: how an earlier day or night was resolved"))
    .addBooleanOption((option) => option.setName("stop").setDescription("Stop spectating"))
    .addStringOption(suggested("game", "Which game, if there is more than one")),

  async run(request) {
    const { hosting, caller, options } = request;
    const [log, stop] = [optional(request, "log"), options.getBoolean("stop") === true];
    const table = await gameMeant(request, stop || log !== undefined);
    if (log !== undefined && !stop) {
      requireSpoiled(table.game, caller.userId);
      return resolutionPost(hosting, table, log);
    }
    return changeGame(hosting, table.game.id, caller, (change) => {
      if (stop) return { text: stopSpectating(change, caller.userId) };
      if (isOver(change.game)) return openChatsTo(change, caller);
      return watch(change, caller, options.getBoolean("spoilers") ?? undefined);
    });
  },

  async suggest(request) {
    const { hosting, caller, focused, typed } = request;
    if (focused === "game") return suggest(gameOptions(await liveGames(hosting, caller)), typed);
    const { game } = await gameMeant(request, true);
    requireSpoiled(game, caller.userId);
    return suggest(await resolutionOptions(hosting, game.id), typed);
  },
};

/** The caller's own, and the server's others: a player in one game may watch another. */
async function liveGames(hosting: Hosting, caller: Caller): Promise<Table[]> {
  const tables = [...(await candidateGames(hosting, caller, "anyone")), ...(await runningGames(hosting, caller))];
  return [...new Map(tables.map((table) => [table.game.id, table])).values()];
}

async function gameMeant(request: CommandRequest | SuggestRequest, watchesAlready: boolean): Promise<Table> {
  const { hosting, caller } = request;
  const { userId, channelId } = caller;
  const typed = optional(request, "game");
  const live = await liveGames(hosting, caller);
  if (typed !== undefined && live.length > 0) return onlyGame(live, "anyone", typed);
  const running = live.filter(({ game }) => game.status === "running");
  const open = running.filter(
    (table) => !table.game.practice && !table.game.hostIds.includes(userId) && !hasVoice(table, userId),
  );
  const likeliest = [
    running.filter(({ game }) => game.channelId === channelId),
    watchesAlready ? open.filter(({ game }) => spectatorOf(game, userId)) : [],
    open,
    running,
  ].find((tables) => tables.length > 0);
  if (!likeliest && live.length > 0)
    throw new Refused(`The game in ${channelsOf(live)} has not started yet. You can spectate it once it has.`);
  const tables = likeliest ?? (await gamesWithPages(hosting, caller));
  if (tables.length === 0)
    throw new Refused("I see no game for you to watch. Use `/spectate` in a server that has one.");
  return onlyGame(tables, "anyone");
}
