import type { GameEvent, GameSetup, GameState, Input, Phase, Seat } from "../../engine/index.js";
import type { Queries } from "../../store/index.js";

/** Things that a host, or the bot in a host's place, did. */
export type InterventionKind =
  | "next"
  | "extend"
  | "pause"
  | "resume"
  | "replace"
  | "narrate"
  | "cohost"
  | "order"
  | "award"
  | "reword"
  | "reopen"
  | "look"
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
  /** Kept for resolutions, removals and revivals. */
  stateBefore?: GameState;
  /** The state before it, if the entry before was handled by another version of the rules. */
  checkpoint?: GameState;
}

/** The whole log, oldest first, undone entries included. */
export async function readLog(db: Queries, gameId: number): Promise<LogEntry[]> {
  const rows = await db.logEntry.findMany({ where: { gameId }, orderBy: { sequence: "asc" } });
  return rows.map((row) => ({
    sequence: row.sequence,
    at: row.at.getTime(),
    actorId: row.actorId ?? undefined,
    rulesVersion: row.rulesVersion,
    input: row.input as unknown as LogInput,
    events: row.events as unknown as GameEvent[],
    stateBefore: (row.stateBefore ?? undefined) as GameState | undefined,
    checkpoint: (row.checkpoint ?? undefined) as GameState | undefined,
  }));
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
