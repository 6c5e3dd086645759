import type { Socket } from "node:net";
import pg from "pg";

/** A process that freezes or loses its network in a transaction would otherwise keep its game locked for hours. */
const IDLE_IN_TRANSACTION_MS = 30_000;
/** So that a server which is merely slow gives up first, and says so. */
const SILENCE_OVER_LIMIT = 1.1;

export class DatabaseSilent extends Error {
  readonly code = "ETIMEDOUT";
}

/** A connection to a server. It keeps nothing in the session that a pooler in transaction mode would lose. */
export class ServerClient extends pg.Client {
  private limitMs = 0;

  constructor(config?: pg.ClientConfig) {
    super(config);
    this.once("connect", () =>
      this.socket.on("timeout", () => this.socket.destroy(new DatabaseSilent("the database did not answer in time"))),
    );
  }

  /** How long a query may take from now on. pg's own `query_timeout` would put a silent connection back in the pool. */
  limitWaits(milliseconds: number): void {
    this.limitMs = milliseconds;
    this.socket.setTimeout(milliseconds * SILENCE_OVER_LIMIT);
  }

  /** Until it goes back to the pool. */
  allowAtLeast(milliseconds: number): void {
    this.limitWaits(Math.max(this.limitMs, milliseconds));
  }

  /** A transaction's limits travel with its BEGIN, so they cost no round trip. */
  override query(query: string | pg.QueryConfig | pg.Submittable, ...rest: unknown[]): never {
    const text = typeof query === "string" ? query : (query as pg.QueryConfig).text;
    return Reflect.apply(super.query, this, text === "BEGIN" ? [this.begin()] : [query, ...rest]) as never;
  }

  private begin(): string {
    return `BEGIN; SET LOCAL statement_timeout = ${this.limitMs};
      SET LOCAL idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}`;
  }

  private get socket(): Socket {
    return this.connection.stream as Socket;
  }
}
