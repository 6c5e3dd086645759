import pg from "pg";
import { ServerClient } from "./server-client.js";

const LONGEST_LIMIT_SECONDS = 3600;
// In another zone the adapter shifts the times that it stores. PgBouncer carries these two from one transaction to the next.
const SESSION = "SET TimeZone = 'UTC'; SET DateStyle = 'ISO'";

/** What the driver, the server or a pooler says, and what to change in the URL. */
const FIXES: [RegExp, string][] = [
  [
    /self.signed certificate|unable to (verify the first|get( local)? issuer) certificate/,
    "Download your provider's CA certificate and add sslrootcert=/path/to/ca.pem to the URL. To encrypt without checking who answers, use sslmode=no-verify",
  ],
  [
    /does not match certificate/,
    "Use the host name that is on the certificate. To encrypt without checking who answers, use sslmode=no-verify",
  ],
  [/does not support SSL/, "Switch on TLS in the server, or use sslmode=disable in the URL"],
  [
    /no encryption|SSL off|SSL required/,
    "If the server takes only encrypted connections, add sslmode=require to the URL",
  ],
  [
    /unsupported startup parameter/,
    "A pooler such as PgBouncer does not pass that on. Take it out of the URL, and set it with ALTER ROLE ... SET instead",
  ],
];

/** A pool whose every wait ends after `limitMs`, or after the URL's `socket_timeout` if it has one. */
export function serverPool(url: string, config: pg.PoolConfig, usualLimitMs: number): pg.Pool {
  const limitMs = limitIn(url) ?? usualLimitMs;
  const limit = (client: pg.ClientBase): void => (client as ServerClient).limitWaits(limitMs);
  const pool = new pg.Pool({
    ...config,
    connectionString: withStrictTls(url),
    connectionTimeoutMillis: limitMs,
    Client: ServerClient,
    onConnect(client: pg.ClientBase): Promise<unknown> {
      client.on("error", () => {});
      limit(client);
      return client.query(SESSION);
    },
  });
  return pool.on("acquire", limit);
}

/** Connects once, so that a mistake in the URL shows at the start, with its fix. */
export async function checkServer(pool: pg.Pool, url: string): Promise<void> {
  const { rows } = await pool.query<{ schema: string | null }>("SELECT current_schema() AS schema").catch(withFix);
  const actual = rows[0]?.schema;
  if (!actual) throw new Error("no schema in its search_path exists. Make one with CREATE SCHEMA");
  // To follow it would hide the games of a bot that has run with it ignored, and a pooler would lose it.
  const wanted = new URL(url).searchParams.get("schema") || actual;
  if (wanted === actual) return;
  const name = pg.escapeIdentifier(wanted);
  throw new Error(
    `the URL has schema=${wanted}, but this user works in the schema "${actual}". If the bot has run here before, its games ` +
      `are there: take schema= out of the URL. To start afresh in ${name}, run CREATE SCHEMA ${name}; ` +
      `ALTER ROLE CURRENT_USER SET search_path = ${name}`,
  );
}

function withFix(error: Error): never {
  const fix = FIXES.find(([words]) => words.test(error.message))?.[1];
  throw fix ? new Error(`${error.message}. ${fix}`, { cause: error }) : error;
}

function limitIn(url: string): number | undefined {
  const typed = new URL(url).searchParams.get("socket_timeout");
  // To Prisma, whose name this is, 0 means no limit.
  if (!typed || Number(typed) === 0) return undefined;
  if (Number(typed) > 0) return Math.ceil(Math.min(Number(typed), LONGEST_LIMIT_SECONDS) * 1000);
  throw new Error("socket_timeout in the URL must be a number of seconds, such as 60");
}

/** pg checks the certificate for these modes too, but warns that a later version will not. */
function withStrictTls(url: string): string {
  const lowered = url.replace(/(?<=[?&]sslmode=)[^&]*/, (mode) => mode.toLowerCase());
  if (lowered.includes("uselibpqcompat=true")) return lowered;
  return lowered.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)/, "verify-full");
}
