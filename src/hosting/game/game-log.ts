import type { GameEvent, GameSetup, GameState, Input, Phase, Seat } from "../../engine/index.js";
import type { Queries } from "../../store/index.js";

/** Things that a host, or the bot in a host's place, did. */
export type InterventionKind =
  | "next"
  | "extend"
  | "pause"
  | "resume"
  | "schedule"
  | "replace"
  | "narrate"
  | "cohost"
  | "order"
  | "award"
  | "reword"
  | "reopen"
  | "look"
  | "tell"
  | "prod"
  | "strike"
  | "pardon";

/**
 * It does not step the engine. One that leads to an input, such as `next` or `order`, comes before it. The seat of
 * an `order` is a secret while the game runs.
 */
export interface Intervention {
  type: "intervention";
  what: InterventionKind;
  phase?: Phase;
  seat?: Seat;
  /** Minutes of an extension, credits of an award, or a player's strikes so far. */
  amount?: number;
  /** What was narrated, or the new wording of a result. */
  text?: string;
}

/** Breaches of conduct that the bot saw. A deletion's seat is the post's author, who may not be the deleter. */
export interface Incident {
  type: "intervention";
  what: "edit" | "deletion" | "stray-post";
  phase?: Phase;
  seat?: Seat;
}

/** After it, the state is the `stateBefore` of the entry numbered `to`. */
export interface Undo {
  type: "undo";
  to: number;
}

/** Inputs hold seats, never Discord ids. */
export type LogInput = Input | { type: "setup"; setup: GameSetup } | Undo | Intervention | Incident;

export interface LogEntry {
  sequence: number;
  at: number;
  /** Absent when the clock did it. */
  actorId?: string;
  rulesVersion: number;
  input: LogInput;
  /** Unfiltered: they pass through `eventsFor` before anyone is shown them. */
  events: GameEvent[];
  /** Kept for resolutions, removals, revivals, and instant orders that had a public effect or changed a role. */
  stateBefore?: GameState;
  /** The state before it, if the entry before was handled by another version of the rules. */
  checkpoint?: GameState;
}

/** JSON crosses as text, which Prisma need not walk through. */
interface RowAsText extends Pick<LogEntry, "sequence" | "rulesVersion"> {
  at: Date;
  actorId: string | null;
  input: string;
  events: string;
  stateBefore: string | null;
  checkpoint: string | null;
}

/** One query reads at most this many entries, and at most one with a state, since a resolution can be very large. */
const ENTRIES_AT_ONCE = 200;

/**
 * The whole log, oldest first, undone entries included. It takes many short queries, so that other games get their
 * turn. The states are most of its size: without them, no entry has a `stateBefore` or a `checkpoint`.
 */
export async function readLog(db: Queries, gameId: number, { states = true } = {}): Promise<LogEntry[]> {
  const ends = await db.$queryRaw<{ sequence: number }[]>`
    SELECT sequence FROM "LogEntry" WHERE "gameId" = ${gameId}
    AND ("stateBefore" IS NOT NULL OR (sequence + 1) % ${ENTRIES_AT_ONCE} = 0
      OR sequence = (SELECT max(sequence) FROM "LogEntry" WHERE "gameId" = ${gameId}))
    ORDER BY sequence`;
  const log: LogEntry[] = [];
  for (const [at, { sequence: to }] of ends.entries()) {
    log.push(...(await readEntries(db, gameId, { from: (ends[at - 1]?.sequence ?? -1) + 1, to, states })));
  }
  return log;
}

/** The entries numbered `from` to `to`, in one query. */
export async function readEntries(
  db: Queries,
  gameId: number,
  { from, to, states }: { from: number; to: number; states: boolean },
): Promise<LogEntry[]> {
  const rows = await db.$queryRaw<RowAsText[]>`
    SELECT sequence, at, "actorId", "rulesVersion", input::text, events::text,
      CASE WHEN ${states} THEN "stateBefore"::text END AS "stateBefore",
      CASE WHEN ${states} THEN checkpoint::text END AS checkpoint
    FROM "LogEntry" WHERE "gameId" = ${gameId} AND sequence BETWEEN ${from} AND ${to} ORDER BY sequence`;
  return rows.map((row) => ({
    sequence: row.sequence,
    at: row.at.getTime(),
    actorId: row.actorId ?? undefined,
    rulesVersion: row.rulesVersion,
    input: JSON.parse(row.input),
    events: JSON.parse(row.events),
    stateBefore: JSON.parse(row.stateBefore ?? "null") ?? undefined,
    checkpoint: JSON.parse(row.checkpoint ?? "null") ?? undefined,
  }));
}

/** The inputs alone, and which of them an undo could go back to. It is one query, small enough for a transaction. */
export async function readInputs(
  db: Queries,
  gameId: number,
): Promise<{ sequence: number; input: LogInput; hasState: boolean }[]> {
  const rows = await db.$queryRaw<{ sequence: number; input: string; hasState: boolean }[]>`
    SELECT sequence, input::text, "stateBefore" IS NOT NULL AS "hasState"
    FROM "LogEntry" WHERE "gameId" = ${gameId} ORDER BY sequence`;
  return rows.map((row) => ({ ...row, input: JSON.parse(row.input) }));
}

export function isEngineInput(input: LogInput): input is Input {
  return input.type !== "setup" && input.type !== "undo" && input.type !== "intervention";
}

/**
 * The log without the engine inputs that an undo took back: stepping through those that are left gives the game's
 * state. Undos and interventions stay, because they did happen (an undo does not unseat a replacement).
 */
export function effectiveEntries<Entry extends Pick<LogEntry, "sequence" | "input">>(log: readonly Entry[]): Entry[] {
  let kept: Entry[] = [];
  for (const entry of log) {
    const { input } = entry;
    if (input.type === "undo") kept = kept.filter((it) => it.sequence < input.to || !isEngineInput(it.input));
    kept.push(entry);
  }
  return kept;
}
