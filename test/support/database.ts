import { randomUUID } from "node:crypto";
import pg from "pg";

const serverUrl = process.env.TEST_DATABASE_URL;

/** A new, empty database on the server that TEST_DATABASE_URL names; undefined, for embedded Postgres, without one. */
export async function freshDatabaseUrl() {
  if (!serverUrl) return undefined;
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client({ connectionString: serverUrl });
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return url.href;
}
