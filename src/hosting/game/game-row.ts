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
  /** As it was read. Only the fields that have been replaced since are written. */
  storedState?: GameState;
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
  const { fields, values } = stateChanges(writes.storedState, game.state);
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
      state = coalesce((coalesce(nullif(state, 'null'), '{}') - ${fields}::text[]) || ${values}::text::jsonb, state),
      "wakeAt" = ${time(writes.wakeAt)}, "endedAt" = coalesce(${time(writes.endedAt)}::timestamptz, "endedAt")
    WHERE id = ${game.id}`;
}

/** The engine replaces a state's fields and never alters one in place, so a vote need not send every player again. */
function stateChanges(before?: GameState, after?: GameState): { fields: string[]; values: string | null } {
  if (!after || after === before) return { fields: [], values: null };
  const all = Object.keys({ ...before, ...after }) as (keyof GameState)[];
  const fields = all.filter((field) => after[field] !== before?.[field]);
  return { fields, values: jsonText(Object.fromEntries(fields.map((field) => [field, after[field]]))) };
}
