import { isDeepStrictEqual } from "node:util";
import { type GameEvent, type GameState, startGame, step } from "../../src/engine/index.js";
import type { Table } from "../../src/hosting/game/index.js";
import { effectiveEntries, isEngineInput, type LogEntry } from "../../src/hosting/game/index.js";
import type { Report } from "./findings.js";
import type { Match, Move } from "./match.js";

/** The game after one entry of its log, worked out afresh. */
export interface Moment {
  sequence: number;
  state: GameState;
  events: GameEvent[];
}

/** The moves in the log are exactly those that were confirmed, give or take those that got no clear answer. */
export function checkMoves(
  moves: Move[],
  log: Pick<LogEntry, "sequence" | "at" | "actorId" | "input">[],
  report: Report,
): void {
  const unmatched = new Set(moves.filter(({ answer }) => answer !== "refused"));
  const latest = new Map<string, number>();
  for (const { sequence, at, actorId, input } of log) {
    if (!("by" in input)) continue;
    const move = [...unmatched].find((it) => it.userId === actorId && it.sentAt === at && isSame(it.input, input));
    if (move) unmatched.delete(move);
    else report("accepted", `entry ${sequence}, ${JSON.stringify(input)}, matches no command that could count`);
    const choice = `${input.by} ${input.type} ${"ability" in input ? input.ability : ""}`;
    if (at < (latest.get(choice) ?? 0)) report("kept", `entry ${sequence} overrides a later ${input.type}`);
    latest.set(choice, at);
  }
  for (const { input, answer } of unmatched)
    if (answer === "confirmed") report("kept", `${JSON.stringify(input)} was confirmed, and is not in the log`);
}

/** Returns how many there were. */
export function checkInterventions(
  confirmed: Match["confirmedByHost"],
  log: LogEntry[],
  report: Report,
): typeof confirmed {
  const logged = {
    replacements: log.filter(({ input }) => input.type === "intervention" && input.what === "replace").length,
    undos: log.filter(({ input }) => input.type === "undo").length,
  };
  for (const kind of ["replacements", "undos"] as const)
    if (logged[kind] < confirmed[kind])
      report("kept", `${confirmed[kind]} ${kind} were confirmed, and ${logged[kind]} logged`);
  return logged;
}

/** An ending that a host took back does not count. */
export function checkPhases(log: LogEntry[], report: Report): void {
  const endings = effectiveEntries(log).flatMap(({ events }) =>
    events.flatMap((it) =>
      it.type === "day-ended" || it.type === "night-ended" ? `${it.phase.kind} ${it.phase.number}` : [],
    ),
  );
  for (const [at, phase] of endings.entries()) if (endings.indexOf(phase) < at) report("once", `${phase} ended twice`);
}

export function replay({ game, theme }: Table, log: LogEntry[], report: Report): Moment[] {
  const moments: Moment[] = [];
  for (const { sequence, input } of log) {
    const state = moments.at(-1)?.state;
    if (input.type === "setup") moments.push({ sequence, ...startGame(theme, input.setup) });
    const restored = input.type === "undo" && moments.findLast((it) => it.sequence < input.to);
    if (restored) moments.push({ sequence, state: restored.state, events: [] });
    if (!state || !isEngineInput(input)) continue;
    const stepped = step(theme, state, input);
    if ("refusal" in stepped) report("replay", `entry ${sequence} is refused (${stepped.refusal.reason})`);
    else moments.push({ sequence, ...stepped });
  }
  if (!isSame(moments.at(-1)?.state, game.state)) report("replay", "the stored state differs");
  return moments;
}

/** As stored: without the fields that are undefined. */
function isSame(a: unknown, b: unknown): boolean {
  const stored = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return isDeepStrictEqual(stored(a), stored(b));
}
