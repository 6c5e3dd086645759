import type { Caller, Hosting } from "./context.js";
import { candidateGames, loadTable } from "./find-game.js";
import type { Table } from "./game.js";

/**
 * The games whose public side the caller could mean. Unlike a move, reading suits a game that is over, and an
 * onlooker, who cannot type in a locked channel and so asks from another.
 */
export async function readableGames(hosting: Hosting, caller: Caller): Promise<Table[]> {
  const { channelId, member, userId } = caller;
  const live = await candidateGames(hosting, caller, "anyone");
  const started = live.filter(({ game }) => game.state);
  const stored = async (where: object, take?: number): Promise<Table[]> => {
    const rows = await hosting.db.game.findMany({ where, take, orderBy: { id: "desc" }, select: { id: true } });
    return Promise.all(rows.map(({ id }) => loadTable(hosting, id)));
  };
  const nearestFirst: (() => Table[] | Promise<Table[]>)[] = [
    () => started.filter(({ game }) => game.channelId === channelId),
    () => stored({ status: "ended", channelId }, 1),
    () => started,
    () => (member ? stored({ status: "running", guildId: member.guildId }) : []),
    () => stored({ status: "ended", guildId: member?.guildId, userIds: { has: userId } }, 1),
  ];
  for (const look of nearestFirst) {
    const tables = await look();
    if (tables.length > 0) return tables;
  }
  return live;
}
