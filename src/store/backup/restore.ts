import pg from "pg";
import { type Column, type StoredTable, storedEnums, storedTables } from "../catalog.js";
import { APPLICATION_NAME } from "../database.js";
import {
  appliedMigrations,
  applyMigrations,
  filesOf,
  lockSchema,
  type MigrationFile,
  missingMigrations,
} from "../migrate.js";
import { inTransaction, type Sql } from "../sql.js";
import { BadBackup, DAMAGED, type Header, type Line, openBackup } from "./format.js";
import type { BackupSummary } from "./write.js";

const CHARACTERS_AT_ONCE = 512 * 1024;
const QUIET_SECONDS = 5;
const quoted = pg.escapeIdentifier;

/**
 * Builds the schema that the backup was made at, loads it, then migrates to this version. It is one transaction,
 * so whatever goes wrong leaves the database as it was.
 */
export async function restoreBackup(pool: pg.Pool, file: string): Promise<BackupSummary> {
  const { header, lines, close } = await openBackup(file);
  try {
    const itsSchema = schemaOf(header);
    return await inTransaction(pool, async (client) => {
      await lockSchema(client);
      await requireUnused(client);
      await dropSchema(client);
      await applyMigrations(client, itsSchema);
      const counts = await withoutForeignKeys(client, () => load(client, lines));
      await applyMigrations(client, missingMigrations(header.migrations));
      return { madeAt: new Date(header.madeAt), ...counts };
    });
  } finally {
    await close();
  }
}

function schemaOf({ migrations }: Header): MigrationFile[] {
  try {
    return filesOf(migrations);
  } catch (error) {
    throw new BadBackup((error as Error).message);
  }
}

/** A bot that was only started has stored nothing but the built-in themes, which belong to no server. */
async function requireUnused(client: Sql): Promise<void> {
  const tables = await storedTables(client);
  if (filesOf(await appliedMigrations(client)).length === 0 && tables.length > 0)
    throw new Error(`it has a table "${tables[0]?.name}" that Nightfall did not make`);
  const used: string[] = [];
  for (const { name } of tables.filter(({ columns }) => columns.some((column) => column.name === "guildId"))) {
    await client.query(`LOCK ${quoted(name)}`);
    if ((await client.query(`SELECT FROM ${quoted(name)} WHERE "guildId" <> '' LIMIT 1`)).rowCount) used.push(name);
  }
  if (used.length > 0) {
    const what = used.includes("Game") ? "games" : "servers' settings, themes or records";
    throw new Error(`it already has ${what}. Restore into a new database or data folder`);
  }
  if (await isBotRunning(client, tables))
    throw new Error(`a bot is running on it. Stop that first, and wait ${QUIET_SECONDS} seconds`);
}

async function isBotRunning(client: Sql, tables: StoredTable[]): Promise<boolean> {
  // A pooler keeps a bot's connections after the bot has gone, so only those in use count. A bot sweeps every 2 s.
  const connections = await client.query(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()
     AND (state <> 'idle' OR state_change IS NULL OR state_change > clock_timestamp() - make_interval(secs => $2))`,
    [APPLICATION_NAME, QUIET_SECONDS],
  );
  if (connections.rowCount) return true;
  if (!tables.some(({ name }) => name === "Heartbeat")) return false;
  // A pooler may have handed this restore the only connection that the bot uses.
  const beats = await client.query(`SELECT FROM "Heartbeat" WHERE abs(extract(epoch FROM now() - at)) < $1`, [
    QUIET_SECONDS,
  ]);
  return Boolean(beats.rowCount);
}

async function dropSchema(client: Sql): Promise<void> {
  const tables = (await storedTables(client)).map(({ name }) => quoted(name));
  if (tables.length > 0) await client.query(`DROP TABLE ${tables}`);
  for (const name of await storedEnums(client)) await client.query(`DROP TYPE ${quoted(name)}`);
  await client.query("DELETE FROM _prisma_migrations");
}

/** So that tables can come in any order. Putting the keys back checks every row. */
async function withoutForeignKeys<T>(client: Sql, work: () => Promise<T>): Promise<T> {
  const { rows: keys } = await client.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [(await storedTables(client)).map(({ name }) => quoted(name))],
  );
  for (const { owner, name } of keys) await client.query(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);
  const result = await work();
  for (const { owner, name, definition } of keys)
    await client.query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`);
  return result;
}

async function load(client: Sql, lines: AsyncIterable<Line>): Promise<{ games: number; rows: number }> {
  const tables = await storedTables(client);
  const counts = { games: 0, rows: 0 };
  let loader: TableLoader | undefined;
  let whole = false;
  // Read past the ending too: the checksum comes last.
  for await (const line of lines) {
    if (whole) throw new BadBackup(DAMAGED);
    if (Array.isArray(line)) {
      if (!loader) throw new BadBackup(DAMAGED);
      await loader.add(line);
      counts.rows += 1;
      if (loader.table.name === "Game") counts.games += 1;
      continue;
    }
    await loader?.flush();
    if ("end" in line) whole = line.rows === counts.rows;
    else loader = await beginTable(client, tables, line);
  }
  if (!whole) throw new BadBackup(DAMAGED);
  return counts;
}

/** Names reach SQL only from the database's own catalog, never from the file. */
async function beginTable(
  client: Sql,
  tables: StoredTable[],
  heading: Extract<Line, { table: string }>,
): Promise<TableLoader> {
  const table = tables.find(({ name }) => name === heading.table);
  if (!table) throw new BadBackup(DAMAGED);
  const columnCalled = (name: string): Column => {
    const column = table.columns.find((it) => it.name === name);
    if (!column) throw new BadBackup(`its table ${table.name} has a column that no migration makes (${name})`);
    return column;
  };
  // A migration may have put rows there, which the backup has too.
  await client.query(`DELETE FROM ${quoted(table.name)}`);
  for (const [name, last] of Object.entries(heading.counters))
    await client.query("SELECT setval($1, $2)", [columnCalled(name).sequence, last]);
  return new TableLoader(client, { name: table.name, columns: heading.columns.map(columnCalled) });
}

class TableLoader {
  private waiting: string[] = [];
  private characters = 0;

  constructor(
    private readonly client: Sql,
    readonly table: StoredTable,
  ) {}

  async add(row: (string | null)[]): Promise<void> {
    const text = JSON.stringify(row);
    this.waiting.push(text);
    this.characters += text.length;
    if (this.characters >= CHARACTERS_AT_ONCE) await this.flush();
  }

  async flush(): Promise<void> {
    const { name, columns } = this.table;
    const values = columns.map(({ type }, at) => `(cells->>${at})::${type}`);
    await this.client.query(
      `INSERT INTO ${quoted(name)} (${columns.map((column) => quoted(column.name))})
       SELECT ${values} FROM jsonb_array_elements($1::jsonb) cells`,
      [`[${this.waiting}]`],
    );
    this.waiting = [];
    this.characters = 0;
  }
}
