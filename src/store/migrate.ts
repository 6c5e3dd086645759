import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type pg from "pg";
import { inTransaction, type Sql } from "./sql.js";

const MIGRATIONS = new URL("../../prisma/migrations/", import.meta.url);
// Prisma's own lock and table, so `prisma migrate` agrees with what is applied here.
const PRISMA_MIGRATION_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count int NOT NULL DEFAULT 0)`;

export interface Migration {
  name: string;
  checksum: string;
}

export interface MigrationFile extends Migration {
  sql: string;
}

/** Applies every migration that is missing, all or nothing. Safe when several processes start at once. */
export function migrate(pool: pg.Pool): Promise<void> {
  return inTransaction(pool, async (client) => {
    await lockSchema(client);
    await applyMigrations(client, missingMigrations(await appliedMigrations(client)));
  });
}

/** Until the transaction ends, no other process migrates. */
export async function lockSchema(client: Sql): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_MIGRATION_LOCK}); ${HISTORY_TABLE}`);
}

export function migrationFiles(): MigrationFile[] {
  const names = readdirSync(MIGRATIONS).filter((name) => /^\d/.test(name));
  return names.sort().map((name) => {
    const sql = readFileSync(new URL(`${name}/migration.sql`, MIGRATIONS), "utf8");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

/** In the order in which they ran. */
export async function appliedMigrations(client: Sql): Promise<Migration[]> {
  const history = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<Migration>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL ORDER BY finished_at, migration_name`,
  );
  return rows;
}

/** The files of these migrations. Throws if one is not this version's. */
export function filesOf(applied: Migration[]): MigrationFile[] {
  const files = migrationFiles();
  return applied.map(({ name, checksum }) => {
    const file = files.find((it) => it.name === name);
    if (!file) throw new Error(`it has migration ${name}, which this version does not know`);
    if (file.checksum !== checksum) throw new Error(`migration ${name} changed after it was applied`);
    return file;
  });
}

export function missingMigrations(applied: Migration[]): MigrationFile[] {
  const done = filesOf(applied).map(({ name }) => name);
  return migrationFiles().filter(({ name }) => !done.includes(name));
}

export async function applyMigrations(client: Sql, files: MigrationFile[]): Promise<void> {
  for (const { name, sql, checksum } of files) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
