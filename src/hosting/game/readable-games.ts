import type { Caller, Hosting } from "../basics/index.js";
import { candidateGames, loadTable, runningGames } from "./find-game.js";
import type { Table } from "./game.js";

type Look = () => Table[] | Promise<Table[]>;

/**
 * The games whose public side the caller could mean. Unlike a move, reading suits a game that is over, and an
 * onlooker, who cannot type in a locked channel and so asks from another.
 */
export async function readableGames(hosting: Hosting, caller: Caller): Promise<Table[]> {
  const live = await candidateGames(hosting, caller, "anyone");
  const started = live.filter(({ game }) => game.state);
  return nearest([
    () => started.filter(({ game }) => game.channelId === caller.channelId),
    () => lastFinishedHere(hosting, caller),
    () => started,
    () => runningGames(hosting, caller),
    () => ownLastFinished(hosting, caller),
    () => live,
  ]);
}

/** For what only a live game has. */
export function watchedGames(hosting: Hosting, caller: Caller): Promise<Table[]> {
  return nearest([() => candidateGames(hosting, caller, "anyone"), () => runningGames(hosting, caller)]);
}

/** A player's own map comes before that of a game that once ended in the channel they ask from. */
export function mappedGames(hosting: Hosting, caller: Caller): Promise<Table[]> {
  const withMaps = (tables: Table[]): Table[] => tables.filter(({ game, theme }) => game.state && theme.map);
  return nearest([
    async () => withMaps(await candidateGames(hosting, caller, "anyone")),
    async () => withMaps(await readableGames(hosting, caller)),
    () => readableGames(hosting, caller),
  ]);
}

/** For what only a finished game has, even when the next is under way. */
export function gamesWithPages(hosting: Hosting, caller: Caller): Promise<Table[]> {
  return nearest([
    () => lastFinishedHere(hosting, caller),
    () => ownLastFinished(hosting, caller),
    () => readableGames(hosting, caller),
  ]);
}

async function nearest(looks: Look[]): Promise<Table[]> {
  for (const look of looks) {
    const tables = await look();
    if (tables.length > 0) return tables;
  }
  return [];
}

function lastFinishedHere(hosting: Hosting, { channelId }: Caller): Promise<Table[]> {
  return lastFinished(hosting, { channelId });
}

function ownLastFinished(hosting: Hosting, { member, userId }: Caller): Promise<Table[]> {
  return lastFinished(hosting, { guildId: member?.guildId, userIds: { has: userId } });
}

async function lastFinished(hosting: Hosting, where: object): Promise<Table[]> {
  const row = await hosting.db.game.findFirst({
    where: { ...where, status: "ended" },
    orderBy: { id: "desc" },
    select: { id: true },
  });
  return row ? [await loadTable(hosting, row.id)] : [];
}
