import { byId, roleOf } from "../../engine/index.js";
import { roleRefName } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import type { Hosting } from "../basics/index.js";
import { chunks } from "../basics/index.js";
import { gameFromRow, publicView, type Table, tableFor } from "../game/index.js";

/** A finished game of a hundred players takes milliseconds to read. */
const BATCH = 10;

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
    // Without modifiers, so that every Cop counts as one.
    role: escapeText(roleRefName(theme, roleOf(theme, { role: seats[seat]?.role ?? "" }).bare)),
    won: outcome?.winners.includes(seat) ?? false,
  }));
  const leaverIds = game.seatedIds.filter((id) => !finishes.some((finish) => finish.userId === id));
  return { theme: escapeText(theme.name), drawn: !outcome?.winners.length, finishes, leaverIds };
}

/** Oldest first. Running and cancelled games are never read, so no figure can hint at a role in play. */
export async function* finishedGames(hosting: Hosting, guildId: string, userId?: string): AsyncGenerator<Finished> {
  const { db } = hosting;
  const details = userId === undefined ? undefined : { path: ["seatedIds"], array_contains: [userId] };
  const userIds = userId === undefined ? undefined : { has: userId };
  // Past results are read second, both times, so that a game that expires in between is not missed.
  const kept = await db.game.findMany({ where: { guildId, status: "ended" }, select: { id: true } });
  const past = await db.pastResult.findMany({ where: { guildId, userIds }, select: { gameId: true } });
  const all = new Set([...kept.map(({ id }) => id), ...past.map(({ gameId }) => gameId)]);
  for (const ids of chunks(
    [...all].sort((a, b) => a - b),
    BATCH,
  )) {
    const results = new Map<number, Finished>();
    const rows = await db.game.findMany({ where: { id: { in: ids }, details } });
    for (const game of rows.map(gameFromRow).filter(({ practice }) => !practice)) {
      results.set(game.id, resultOf(tableFor(game, await hosting.themes.load(game.themeId))));
    }
    const expired =
      rows.length < ids.length ? await db.pastResult.findMany({ where: { gameId: { in: ids }, userIds } }) : [];
    for (const { gameId, result } of expired) results.set(gameId, result as unknown as Finished);
    yield* ids.flatMap((id) => results.get(id) ?? []);
  }
}
