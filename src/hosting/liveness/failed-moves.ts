import { jsonText, type Queries } from "../../store/index.js";
import { type Change, timingOf } from "../game/index.js";
import { type Gap, LONGEST_SILENCE } from "./gap.js";

/** A vote or order that the bot could not take. */
export interface FailedMove {
  userId: string;
  /** Absent in a DM. */
  guildId?: string;
  sentAt: number;
  /** The database or Discord failed. Any other error might be one that the sender can cause at will. */
  blameless: boolean;
}

/** The failures between one stored move and the next. */
interface Spell {
  first: Date;
  last: Date;
  people: number;
  blameless: boolean;
  mendedAt: Date | null;
}

/** A move can fail before its game is known, so it counts in each of the sender's games that it could be for. */
export async function recordFailedMoves(tx: Queries, moves: FailedMove[]): Promise<void> {
  if (moves.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "FailedMove" ("gameId", at, person, blameless)
    SELECT game.id, to_timestamp("sentAt" / 1000), array_position(game."userIds", "userId"), blameless
    FROM jsonb_to_recordset(${jsonText(moves)}::text::jsonb)
      AS move ("userId" text, "guildId" text, "sentAt" float8, blameless boolean)
    JOIN "Game" game ON game.status = 'running' AND game."userIds" @> ARRAY["userId"]
      AND game."guildId" = coalesce(move."guildId", game."guildId")`;
}

/** The parts of the phase in which moves were failing. A stumble that was soon over is none. */
export async function failingTimes({ tx, game }: Change): Promise<Gap[]> {
  const { madeUpTo, deadline } = timingOf(game);
  const [from, to] = [new Date(madeUpTo), new Date(deadline)];
  const spells = await tx.$queryRaw<Spell[]>`
    WITH forgotten AS (DELETE FROM "FailedMove" WHERE "gameId" = ${game.id} AND at <= ${from}),
    stored AS MATERIALIZED (
      SELECT at FROM "LogEntry" WHERE "gameId" = ${game.id} AND "actorId" IS NOT NULL AND at > ${from} AND at <= ${to}
    )
    SELECT min(at) AS first, max(at) AS last, count(DISTINCT person)::int AS people, bool_or(blameless) AS blameless,
      "mendedAt"
    FROM "FailedMove" failed, LATERAL (SELECT min(at) AS "mendedAt" FROM stored WHERE stored.at > failed.at) next
    WHERE "gameId" = ${game.id} AND at > ${from} AND at <= ${to} GROUP BY "mendedAt"`;
  return spells.flatMap(({ first, last, people, blameless, mendedAt }) => {
    if (people === 1 && !blameless) return [];
    if (mendedAt && last.getTime() - first.getTime() <= LONGEST_SILENCE) return [];
    // People who see others fail stop trying, so only a stored move shows that it is over.
    return { from: first.getTime(), to: (people === 1 ? last : (mendedAt ?? to)).getTime() };
  });
}
