import { migrationFiles } from "./migrate.js";
import type { Sql } from "./sql.js";

export interface Column {
  name: string;
  /** As SQL. */
  type: string;
  /** The sequence that numbers it, as SQL. */
  sequence: string | null;
}

export interface StoredTable {
  name: string;
  columns: Column[];
}

/** Nightfall's tables as the database has them now. Any other table in the same schema is left out. */
export async function storedTables(client: Sql): Promise<StoredTable[]> {
  const { rows } = await client.query<StoredTable>(
    `SELECT relname AS name, json_agg(json_build_object(
       'name', attname, 'type', format_type(atttypid, atttypmod),
       'sequence', pg_get_serial_sequence(quote_ident(relname), attname)) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
     WHERE relkind = 'r' AND pg_table_is_visible(pg_class.oid) AND relname = ANY ($1)
     GROUP BY relname ORDER BY relname`,
    [ownNames()],
  );
  return rows;
}

export async function storedEnums(client: Sql): Promise<string[]> {
  const { rows } = await client.query<{ typname: string }>(
    "SELECT typname FROM pg_type WHERE typtype = 'e' AND pg_type_is_visible(oid) AND typname = ANY ($1)",
    [ownNames()],
  );
  return rows.map((row) => row.typname);
}

/** Every name that a migration has given to a table or a type. */
function ownNames(): string[] {
  return migrationFiles().flatMap(({ sql }) => sql.match(/(?<=\b(?:TABLE|TYPE|EXISTS|RENAME TO) ")\w+(?=")/g) ?? []);
}
