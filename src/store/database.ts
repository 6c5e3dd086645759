import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { Prisma, PrismaClient } from "../generated/prisma/client.js";
import { startEmbeddedPostgres } from "./embedded.js";
import { migrate } from "./migrate.js";

export type Db = PrismaClient;
/** The client, or a transaction on it. Embedded Postgres has one connection: inside a transaction, use only that. */
export type Queries = Prisma.TransactionClient;

/** A server, a data folder, or neither for a throwaway database in memory. */
export interface DatabaseLocation {
  url?: string;
  folder?: string;
}

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

export interface Database extends Connection {
  db: Db;
}

/** How Nightfall's connections show in a server's `pg_stat_activity`. */
export const APPLICATION_NAME = "nightfall";
const PATIENCE_MS = 30_000;
// A process that freezes or loses its network in a transaction would otherwise keep its game locked for hours.
const SESSION = `-c TimeZone=UTC -c idle_in_transaction_session_timeout=${PATIENCE_MS}`;

/** Connects, and leaves the schema as it is. */
export async function connectTo({ url, folder }: DatabaseLocation): Promise<Connection> {
  const embedded = url ? undefined : await startEmbeddedPostgres(folder);
  const pool = new pg.Pool(
    embedded?.config ?? {
      connectionString: url,
      // In any other zone the adapter shifts the timestamps that it stores.
      options: SESSION,
      application_name: APPLICATION_NAME,
      connectionTimeoutMillis: PATIENCE_MS,
    },
  );
  // The pool replaces a connection that breaks, and the query that met the break reports it.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const close = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };
  return { pool, close };
}

/** Connects and migrates. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const connection = await connectTo(location);
  const { pool } = connection;
  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: PATIENCE_MS, timeout: PATIENCE_MS },
  });
  const close = async (): Promise<void> => {
    await db.$disconnect();
    await connection.close();
  };
  try {
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, pool, close };
}

/** For Json columns: Prisma's input type does not accept interfaces. */
export function json(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

/** JSON for a jsonb parameter. Postgres refuses NUL and half an emoji, which people's text can hold, so they are dropped. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value).replace(/(\\\\)|\\u0000|\\ud[89a-f]../g, "$1");
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}
