import pg from "pg";
import { storedTables } from "./catalog.js";
import type { Sql } from "./sql.js";

// These go by the database's catalog, so that no table is overlooked.

const quoted = pg.escapeIdentifier;
const TEXT_TYPES = ["text", "text[]", "jsonb"];
const NOT_PEOPLE = ["guildId", "channelId", "discordId", "messageId", "hostRoleId"];

/** For both Postgres and JavaScript: a Discord id, but not as part of a longer one. */
export function idPattern(id: string): string {
  return `(?<![0-9])${id}(?![0-9])`;
}

/** Whether this is the id of a server, channel, role or message, which look just like a user's. */
export async function isIdOfAThing(client: Sql, id: string): Promise<boolean> {
  for (const table of await storedTables(client)) {
    const columns = table.columns.map(({ name }) => name).filter((name) => NOT_PEOPLE.includes(name));
    if (columns.length === 0) continue;
    const found = await client.query(`SELECT FROM ${quoted(table.name)} WHERE $1 IN (${columns.map(quoted)}) LIMIT 1`, [
      id,
    ]);
    if (found.rowCount) return true;
  }
  return false;
}

/** The games that have this id anywhere: in their own row, or in one that belongs to them. */
export async function gamesMentioning(client: Sql, id: string): Promise<number[]> {
  const owned = (await storedTables(client)).filter(({ columns }) => columns.some(({ name }) => name === "gameId"));
  const searches = owned.map(({ name }) => `SELECT "gameId" FROM ${quoted(name)} t WHERE strpos(t::text, $1) > 0`);
  const { rows } = await client.query<{ id: number }>(
    `SELECT id FROM "Game" game WHERE strpos(details::text, $1) > 0 OR id IN (${searches.join(" UNION ")}) ORDER BY id`,
    [id],
  );
  return rows.map((row) => row.id);
}

/** Deletes a user's own rows, and puts `standInId` wherever else their id is. Returns how often it did either. */
export async function forgetId(client: Sql, userId: string, standInId: string, spared: string[]): Promise<number> {
  let changes = 0;
  for (const table of (await storedTables(client)).filter(({ name }) => !spared.includes(name))) {
    const from = quoted(table.name);
    for (const { name, type } of table.columns.filter((column) => TEXT_TYPES.includes(column.type))) {
      const text = `${quoted(name)}::text`;
      const { rowCount } =
        name === "userId"
          ? await client.query(`DELETE FROM ${from} WHERE "userId" = $1`, [userId])
          : await client.query(
              `UPDATE ${from} SET ${quoted(name)} = regexp_replace(${text}, $1, $2, 'g')::${type} WHERE ${text} ~ $1`,
              [idPattern(userId), standInId],
            );
      changes += rowCount ?? 0;
    }
  }
  return changes;
}
