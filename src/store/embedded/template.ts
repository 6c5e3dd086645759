import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { applyMigrations, lockSchema, migrationFiles } from "../migrate.js";
import type { Sql } from "../sql.js";

// Every new embedded database starts as a copy of this one, as initdb takes seconds and twice the bot's memory.
const TEMPLATE = fileURLToPath(new URL("../../../prisma/template.tgz", import.meta.url));
const TAR_BLOCK = 512;

/** Part of `npm run build`. */
export async function makeTemplate(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), "nightfall-template-"));
  const postgres = await PGlite.create({ dataDir, initDbStartParams: ["--wal-segsize=1"] });
  const query = (text: string, values?: unknown[]): Promise<unknown> =>
    values ? postgres.query(text, values) : postgres.exec(text);
  const client = { query } as Sql;
  await lockSchema(client);
  await applyMigrations(client, migrationFiles());
  // Postgres's own two templates are most of the size, and only CREATE DATABASE reads them.
  await query("UPDATE pg_database SET datistemplate = false");
  for (const name of ["template0", "template1"]) await query(`DROP DATABASE ${name}`);
  await postgres.close();
  // Packed while Postgres is not running, so that a copy has no crash to recover from.
  const archive = await (await PGlite.create({ dataDir, noInitDb: true })).dumpDataDir("gzip");
  rmSync(dataDir, { recursive: true });
  const draft = `${TEMPLATE}.${process.pid}.tgz`;
  writeFileSync(draft, new Uint8Array(await archive.arrayBuffer()));
  renameSync(draft, TEMPLATE);
}

/** As a tar archive. */
export function readTemplate(): Buffer {
  return gunzipSync(readFileSync(TEMPLATE));
}

/** Returns every path that it made. PGlite could do this only by starting twice, which would double the memory. */
export function unpackTemplate(folder: string): string[] {
  const tar = readTemplate();
  const paths = [folder];
  let at = 0;
  const field = (start: number, end: number): string => tar.toString("utf8", at + start, at + end).replace(/\0.*/s, "");
  mkdirSync(folder, { mode: 0o700 });
  while (tar[at]) {
    const path = join(folder, field(0, 100));
    const isFolder = field(156, 157) === "5";
    const size = isFolder ? 0 : Number.parseInt(field(124, 136), 8);
    at += TAR_BLOCK;
    if (isFolder) mkdirSync(path, { mode: 0o700 });
    else writeFileSync(path, tar.subarray(at, at + size), { mode: 0o600 });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
    paths.push(path);
  }
  return paths;
}
