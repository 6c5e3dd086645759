import { PrismaPg } from "@prisma/adapter-pg";
import { Prisma, PrismaClient } from "../generated/prisma/client.js";
import { type Connection, type ConnectionOptions, connectTo, type DatabaseLocation } from "./connection.js";
import { requireRoom } from "./embedded/folder.js";
import { migrate } from "./migrate.js";

export type Db = PrismaClient;
/** The client, or a transaction on it. Embedded Postgres has one connection: inside a transaction, use only that. */
export type Queries = Prisma.TransactionClient;

export interface Database extends Connection {
  db: Db;
}

/** How a bot's connections show in a server's `pg_stat_activity`. */
export const APPLICATION_NAME = "nightfall";
const TRANSACTION_MS = 30_000;

/** Connects and migrates. */
export async function openDatabase(location: DatabaseLocation, options: ConnectionOptions = {}): Promise<Database> {
  const connection = await connectTo(location, { name: APPLICATION_NAME, ...options });
  const { pool } = connection;
  try {
    if (!location.url && location.folder) requireRoom(location.folder);
    await migrate(pool);
    // Prisma would look in "public", wherever the search path has put the tables.
    const { rows } = await pool.query<{ schema: string }>("SELECT current_schema() AS schema");
    const db = new PrismaClient({
      adapter: new PrismaPg(pool, { schema: rows[0]?.schema }),
      transactionOptions: { maxWait: TRANSACTION_MS, timeout: TRANSACTION_MS },
    });
    // Prisma waits for its transactions to roll back, which on a silent connection ends only when the pool closes.
    const close = async (): Promise<void> => void (await Promise.all([db.$disconnect(), connection.close()]));
    return { ...connection, db, close };
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** For Json columns: Prisma's input type does not accept interfaces. */
export function json(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

/** JSON for a jsonb parameter. Postgres refuses NUL and half an emoji, which people's text can hold, so they are dropped. */
export function jsonText(value: unknown): string {
  const text = JSON.stringify(value);
  if (!text.includes("\\u")) return text;
  return text.replace(/(\\\\)|\\u0000|\\ud[89a-f]../g, "$1");
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}
