/** By SQLSTATE, or by Node's or Prisma's code. Codes that a move's own content can cause are left out. */
const FAULTS: [RegExp, string][] = [
  [/^(53100|ENOSPC)$/, "the database's disk is full"],
  [/^53...$/, "the database has run out of memory or connections"],
  [/^25006$/, "the database is read-only"],
  [/^42501$/, "the database's user lacks a permission"],
  [/^(58|XX)...$/, "the database cannot read or write its files"],
  [/^((08|28|57)...|25P03|P10\d\d|P202[48]|ECONN\w+|ETIMEDOUT|EPIPE)$/, "the database is not answering"],
];

/** The three shapes in which Prisma passes on what Postgres said. */
interface DatabaseError extends Error {
  code?: unknown;
  cause?: { originalCode?: unknown };
  meta?: { driverAdapterError?: DatabaseError };
}

/** If the error is the database's own trouble, what that is, in words that quote nothing of a game. */
export function storageFault(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code, cause, meta, message } = error as DatabaseError;
  // pg gives a lost connection no code.
  const lost = /^(Connection terminated|Client has encountered a connection error|timeout exceeded)/.test(message);
  const found = lost ? "ECONNRESET" : ((meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code);
  return FAULTS.find(([codes]) => codes.test(String(found)))?.[1];
}
