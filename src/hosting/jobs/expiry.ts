import { json } from "../../store/index.js";
import type { Hosting } from "../basics/index.js";
import { DAY } from "../basics/index.js";
import { gameFromRow, tableFor } from "../game/index.js";
import { resultOf } from "../reading/index.js";

const GAMES_AT_ONCE = 50;

/** Both count from the end of a game: while it runs, /history links to its delivered posts. */
export interface Keeping {
  gameDays: number;
  messageDays: number;
}

export type Storage = Pick<Hosting, "db" | "themes" | "log" | "now">;

/** Deletes what has been kept for long enough. Several processes may do so at once. */
export async function expire(hosting: Storage, keeping: Keeping): Promise<{ games: number; messages: number }> {
  const { db } = hosting;
  const expired = { games: 0, messages: 0 };
  const where = {
    ...overFor(hosting, Math.min(keeping.gameDays, keeping.messageDays)),
    OR: [overFor(hosting, keeping.gameDays), { outbox: { some: { status: "sent" as const } } }],
  };
  for (let after: number | undefined = 0; after !== undefined; ) {
    const batch: { id: number }[] = await db.game.findMany({
      where: { ...where, id: { gt: after } },
      orderBy: { id: "asc" },
      select: { id: true },
      take: GAMES_AT_ONCE,
    });
    for (const { id } of batch) {
      try {
        const game = overFor(hosting, keeping.messageDays);
        expired.messages += (await db.outbox.deleteMany({ where: { gameId: id, status: "sent", game } })).count;
        if (await expireGame(hosting, id, keeping.gameDays)) expired.games += 1;
      } catch (error) {
        hosting.log.error({ err: error, game: id }, "Could not expire a game");
      }
    }
    after = batch[GAMES_AT_ONCE - 1]?.id;
  }
  return expired;
}

/** A game that still has something to deliver or to clear away on Discord is not done with. */
function overFor({ now }: Storage, days: number): object {
  return {
    liveChannelId: null,
    endedAt: { lte: new Date(now() - days * DAY) },
    outbox: { none: { status: "pending" } },
  };
}

function expireGame(hosting: Storage, id: number, days: number): Promise<boolean> {
  return hosting.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Game" WHERE id = ${id} FOR UPDATE`;
    const row = await tx.game.findFirst({ where: { id, ...overFor(hosting, days) } });
    if (!row) return false;
    const game = row.status === "ended" ? gameFromRow(row) : undefined;
    if (game && !game.practice) {
      const result = json(resultOf(tableFor(game, await hosting.themes.load(game.themeId, tx))));
      await tx.pastResult.create({ data: { gameId: id, guildId: game.guildId, userIds: game.seatedIds, result } });
    }
    await tx.game.deleteMany({ where: { id } });
    return true;
  });
}
