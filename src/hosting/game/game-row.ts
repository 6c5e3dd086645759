import type { GameState } from "../../engine/index.js";
import { type GameRow, jsonText, type Queries } from "../../store/index.js";
import { columnsOf, type Game, gameFromRow } from "./game.js";
import type { LogEntry } from "./game-log.js";
import type { Task } from "./tasks.js";

// Every command pays for these two, so each is one statement, and JSON crosses as text that is parsed once.

type RowAsText = Omit<GameRow, "details" | "state"> & { details: string; state: string | null };

export interface Writes {
  wakeAt?: number;
  /** Set in the change that ends the game. */
  endedAt?: number;
  /** Left out when it has not changed. */
  state?: GameState;
  log: LogEntry[];
  outbox: { lane: string; task: Task; priority: number; dueAt: number }[];
}

/** Waits for the game's row, by its id or as the live game of a channel. */
export async function lockGame(tx: Queries, which: number | { channelId: string }): Promise<Game | undefined> {
  const [row] =
    typeof which === "number"
      ? await tx.$queryRaw<RowAsText[]>`
          SELECT id, "guildId", "channelId", status::text, "themeId", details::text, state::text
          FROM "Game" WHERE id = ${which} FOR NO KEY UPDATE`
      : await tx.$queryRaw<RowAsText[]>`
          SELECT id, "guildId", "channelId", status::text, "themeId", details::text, state::text
          FROM "Game" WHERE "liveChannelId" = ${which.channelId} FOR NO KEY UPDATE`;
  return row && gameFromRow({ ...row, details: JSON.parse(row.details), state: JSON.parse(row.state ?? "null") });
}

export async function writeGame(tx: Queries, game: Game, writes: Writes): Promise<void> {
  const { channelId, liveChannelId, status, userIds, details } = columnsOf(game);
  const time = (at: number | undefined): Date | null => (at === undefined ? null : new Date(at));
  await tx.$executeRaw`
    WITH log AS (
      INSERT INTO "LogEntry" ("gameId", sequence, at, "actorId", "rulesVersion", input, events, "stateBefore", checkpoint)
      SELECT ${game.id}, sequence, to_timestamp(at / 1000), "actorId", "rulesVersion", input, events, "stateBefore", checkpoint
      FROM jsonb_to_recordset(${jsonText(writes.log)}::text::jsonb) AS entry (sequence int, at float8, "actorId" text,
        "rulesVersion" int, input jsonb, events jsonb, "stateBefore" jsonb, checkpoint jsonb)
    ), outbox AS (
      INSERT INTO "Outbox" ("gameId", lane, task, priority, "dueAt")
      SELECT ${game.id}, lane, task, priority, to_timestamp("dueAt" / 1000)
      FROM jsonb_to_recordset(${jsonText(writes.outbox)}::text::jsonb) AS queued (lane text, task jsonb, priority int, "dueAt" float8)
    )
    UPDATE "Game" SET "channelId" = ${channelId}, "liveChannelId" = ${liveChannelId}, status = ${status}::"GameStatus",
      "userIds" = ${userIds}::text[], details = ${jsonText(details)}::text::jsonb,
      state = coalesce(${writes.state ? jsonText(writes.state) : null}::text::jsonb, state),
      "wakeAt" = ${time(writes.wakeAt)}, "endedAt" = coalesce(${time(writes.endedAt)}::timestamptz, "endedAt")
    WHERE id = ${game.id}`;
}
