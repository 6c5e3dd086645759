import type pg from "pg";
import { ServerClient } from "./server-client.js";

/** For what Prisma cannot do: work on a schema that may not be this version's. */
export type Sql = Pick<pg.Pool, "query">;

/** For one statement of a migration, backup, restore or erasure, which may read every row. */
export const LONG_WAIT_MS = 5 * 60_000;

export async function inTransaction<T>(pool: pg.Pool, work: (client: Sql) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  if (client instanceof ServerClient) client.allowAtLeast(LONG_WAIT_MS);
  try {
    await client.query("BEGIN");
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // On a broken connection this fails too, and the first error is the one to tell.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
