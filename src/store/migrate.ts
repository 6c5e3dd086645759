import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type pg from "pg";

const MIGRATIONS = new URL("../../prisma/migrations/", import.meta.url);
// Prisma's own lock and table, so `prisma migrate` agrees with what is applied here.
const PRISMA_MIGRATION_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count int NOT NULL DEFAULT 0)`;

/** Applies every migration that is missing, all or nothing. Safe when several processes start at once. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const names = readdirSync(MIGRATIONS).filter((name) => /^\d/.test(name));
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_MIGRATION_LOCK}); ${HISTORY_TABLE}`);
    const { rows } = await client.query<{ migration_name: string; checksum: string }>(
      "SELECT migration_name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
    );
    const unknown = rows.find((row) => !names.includes(row.migration_name));
    if (unknown) throw new Error(`it has migration ${unknown.migration_name}, which this version does not know`);
    for (const name of names.sort()) {
      const sql = readFileSync(new URL(`${name}/migration.sql`, MIGRATIONS), "utf8");
      const checksum = createHash("sha256").update(sql).digest("hex");
      const applied = rows.find((row) => row.migration_name === name);
      if (applied && applied.checksum !== checksum) throw new Error(`migration ${name} changed after it was applied`);
      if (applied) continue;
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum, name],
      );
    }
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}
