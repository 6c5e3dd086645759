import { byId } from "../../engine/index.js";
import { escapeText } from "../../wording/index.js";
import type { Hosting } from "../basics/index.js";
import { gameFromRow, publicView, type Table } from "../game/index.js";

const BATCH = 100;

/** One seat in one finished game. It is credited to whoever held it at the end. */
interface Finish {
  userId: string;
  team: string;
  role: string;
  won: boolean;
}

/** Stored as it is, in `PastResult`, when its game expires. */
export interface Finished {
  theme: string;
  drawn: boolean;
  finishes: Finish[];
  /** Those who were replaced. They neither win nor lose. */
  leaverIds: string[];
}

export function resultOf({ game, theme }: Table): Finished {
  const { seats, outcome } = publicView({ game, theme });
  const finishes = game.players.map((player, seat) => ({
    userId: player.userId,
    team: escapeText(byId(theme.teams, seats[seat]?.team ?? "").name),
    role: escapeText(byId(theme.roles, seats[seat]?.role ?? "").name),
    won: outcome?.winners.includes(seat) ?? false,
  }));
  const leaverIds = game.seatedIds.filter((id) => !finishes.some((finish) => finish.userId === id));
  return { theme: escapeText(theme.name), drawn: !outcome?.winners.length, finishes, leaverIds };
}

/** Oldest first. Running and cancelled games are never read, so no figure can hint at a role in play. */
export async function finishedGames(hosting: Hosting, guildId: string, userId?: string): Promise<Finished[]> {
  const details = userId === undefined ? undefined : { path: ["seatedIds"], array_contains: [userId] };
  const results = new Map<number, Finished>();
  for (let after: number | undefined = 0; after !== undefined; ) {
    const where: object = { guildId, status: "ended", details, id: { gt: after } };
    const rows = await hosting.db.game.findMany({ where, orderBy: { id: "asc" }, take: BATCH });
    for (const game of rows.map(gameFromRow)) {
      results.set(game.id, resultOf({ game, theme: await hosting.themes.load(game.themeId) }));
    }
    after = rows[BATCH - 1]?.id;
  }
  // Read second, so that a game that expires in between is not missed.
  const userIds = userId === undefined ? undefined : { has: userId };
  for (const { gameId, result } of await hosting.db.pastResult.findMany({ where: { guildId, userIds } })) {
    results.set(gameId, result as unknown as Finished);
  }
  return [...results].sort(([a], [b]) => a - b).map(([, result]) => result);
}
