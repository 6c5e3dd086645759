import { type DestinationStream, type Logger, pino } from "pino";
import type { Settings } from "./environment.js";

const HIDDEN = "[hidden]";
const DEEPEST_CAUSE = 3;
const MOST_UNREAD_BYTES = 1024 * 1024;

/** The parts of an error that are read here: Node's, Postgres's, Prisma's and discord.js's. */
interface Fault extends Error {
  code?: unknown;
  status?: unknown;
  syscall?: unknown;
  rawError?: { message?: unknown };
  meta?: { modelName?: unknown; driverAdapterError?: { cause?: { kind?: unknown; originalCode?: unknown } } };
}

/** JSON lines that hold no token and no secret of a game, so that an operator who plays can read them. */
export function createLog(
  settings: Pick<Settings, "LOG_LEVEL" | "DISCORD_TOKEN">,
  destination: DestinationStream = standardOutput(),
): Logger {
  const token = settings.DISCORD_TOKEN.replace(/^Bot /, "");
  return pino(
    {
      level: settings.LOG_LEVEL,
      serializers: { err: (error: unknown): object => describeError(error) },
      hooks: {
        // Without a message of its own, pino would use the error's.
        logMethod(args, method): void {
          const hasMessage = args.some((it) => typeof it === "string");
          method.apply(this, hasMessage ? args : [args[0], "Something failed"]);
        },
        streamWrite: (line: string): string => line.replaceAll(token, HIDDEN),
      },
    },
    destination,
  );
}

/** Drops the lines that cannot be written. pino's own throws on a full disk, and blocks for good on a full pipe. */
function standardOutput(): DestinationStream {
  const { stdout } = process;
  // Other commands exit when their output is lost. Games are worth more than their log.
  stdout.removeAllListeners("error").on("error", () => {});
  return {
    write(line: string): void {
      if (stdout.writableLength < MOST_UNREAD_BYTES) stdout.write(line);
    },
  };
}

/**
 * An error's kind, codes and place in the source. Its message and other fields can quote a row, a query, a request or
 * a role, so nothing is taken that is not named here.
 */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status, syscall, rawError, meta, message, stack = "" } = error as Fault;
  const database = meta?.driverAdapterError?.cause;
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  const frames = stack.replace(message, "").split("\n");
  return {
    type: error.constructor.name,
    code,
    status,
    // The system's words, or Discord's without their details.
    message: syscall ? message : (rawError?.message ?? wordsOfABug(error)),
    model: meta?.modelName,
    database: database && { kind: database.kind, code: database.originalCode },
    stack: frames.filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim()),
    cause: cause !== undefined && depth < DEEPEST_CAUSE ? describeError(cause, depth + 1) : undefined,
  };
}

/** What JavaScript says of a mistake in the code, as far as the first thing that it quotes. */
function wordsOfABug(error: Error): string | undefined {
  const isBug = [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind);
  return isBug ? error.message.replace(/['"`:[{\d\n].*/s, "…") : undefined;
}
