import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import pg from "pg";
import { type StoredTable, storedTables } from "../catalog.js";
import { flush } from "../flush.js";
import { appliedMigrations, filesOf } from "../migrate.js";
import { inTransaction, type Sql } from "../sql.js";
import { FORMAT, FORMAT_VERSION, type Header, type Line } from "./format.js";

const ROWS_AT_ONCE = 200;
export const UNFINISHED = ".unfinished";

export interface BackupSummary {
  madeAt: Date;
  games: number;
  rows: number;
}

/** Writes the database as it is at one moment. The file appears only once it is whole and on the disk. */
export async function writeBackup(pool: pg.Pool, file: string, madeAt = new Date()): Promise<BackupSummary> {
  const summary = { madeAt, games: 0, rows: 0 };
  const draft = `${file}.${randomUUID()}${UNFINISHED}`;
  // It holds every role and seed, so only its owner may read it.
  const handle = await open(draft, "wx", 0o600);
  try {
    await inTransaction(pool, async (client) => {
      await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL DateStyle = ISO");
      const text = Readable.from(snapshot(client, summary), { highWaterMark: 1 });
      await pipeline(text, createGzip(), createWriteStream(draft, { flags: "r+" }));
    });
    await handle.sync();
    await rename(draft, file);
    flush(dirname(file));
    return summary;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

async function* snapshot(client: Sql, summary: BackupSummary): AsyncGenerator<string> {
  const migrations = await appliedMigrations(client);
  if (migrations.length === 0) throw new Error("Nightfall has never run on it");
  // A newer version may have tables that this one would leave out.
  filesOf(migrations);
  yield textOf({ format: FORMAT, version: FORMAT_VERSION, madeAt: summary.madeAt.toISOString(), migrations });
  for (const table of await storedTables(client)) {
    const columns = table.columns.map(({ name }) => name);
    yield textOf({ table: table.name, columns, counters: await countersOf(client, table) });
    const values = columns.map((name) => `${pg.escapeIdentifier(name)}::text`);
    await client.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${values} FROM ${pg.escapeIdentifier(table.name)}`);
    for (;;) {
      const { rows } = await client.query({ text: `FETCH ${ROWS_AT_ONCE} FROM backup`, rowMode: "array" });
      if (rows.length === 0) break;
      summary.rows += rows.length;
      if (table.name === "Game") summary.games += rows.length;
      yield rows.map(textOf).join("");
    }
    await client.query("CLOSE backup");
  }
  yield textOf({ end: true, rows: summary.rows });
}

/** The last number given out, which may be past every row that is left. No id is ever used twice. */
async function countersOf(client: Sql, { columns }: StoredTable): Promise<Record<string, string>> {
  const counters: Record<string, string> = {};
  for (const { name, sequence } of columns.filter((column) => column.sequence)) {
    const { rows } = await client.query<{ last: string }>(
      `SELECT last_value::text AS last FROM ${sequence} WHERE is_called`,
    );
    if (rows[0]) counters[name] = rows[0].last;
  }
  return counters;
}

function textOf(line: Header | Line): string {
  return `${JSON.stringify(line)}\n`;
}
