import { Socket } from "node:net";
import pg from "pg";
import { startEmbeddedPostgres } from "./embedded/start.js";
import { checkServer, serverPool } from "./server.js";

const USUAL_WAIT_MS = 20_000;
const CLOSING_MS = 3000;

/** A server, a data folder, or neither for a throwaway database in memory. */
export interface DatabaseLocation {
  url?: string;
  folder?: string;
}

export interface ConnectionOptions {
  /** How it shows in a server's `pg_stat_activity`. */
  name?: string;
  /** The longest wait for a connection, or for a server's answer. */
  waitMs?: number;
}

export interface Connection {
  pool: pg.Pool;
  /** Resolves if embedded Postgres stops for good, as on a full disk, with a reason that is safe to print. */
  failed: Promise<Error>;
  /** Gives the queries under way a few seconds, then cuts them off. */
  close(): Promise<void>;
}

/** Connects, and leaves the schema as it is. */
export async function connectTo(
  { url, folder }: DatabaseLocation,
  { name = "nightfall-operator", waitMs = USUAL_WAIT_MS }: ConnectionOptions = {},
): Promise<Connection> {
  const embedded = url ? undefined : await startEmbeddedPostgres(folder);
  const sockets = new Set<Socket>();
  const stream = (): Socket => {
    const socket: Socket = new Socket().on("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  };
  const pool = url
    ? serverPool(url, { stream, application_name: name }, waitMs)
    : new pg.Pool({ ...embedded?.config, stream, connectionTimeoutMillis: waitMs });
  // The pool replaces a connection that breaks, and the query that met the break reports it.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const close = async (): Promise<void> => {
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([pool.end(), new Promise((resolve) => (timer = setTimeout(resolve, CLOSING_MS)))]);
    clearTimeout(timer);
    for (const socket of sockets) socket.destroy();
    await embedded?.stop();
  };
  try {
    if (url) await checkServer(pool, url);
  } catch (error) {
    await close();
    throw error;
  }
  return { pool, close, failed: embedded?.failed ?? new Promise(() => {}) };
}
