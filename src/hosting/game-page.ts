import { gamePage } from "../report/index.js";
import { counted } from "../themes/index.js";
import { escapeText, phaseName, type Voice } from "../wording/index.js";
import type { Table } from "./game.js";
import { effectiveEntries, type LogEntry } from "./game-log.js";
import { labelsOf } from "./people.js";
import { storyDraw } from "./publish.js";

/** The page of a finished game, from its whole log. */
export function pageOf({ game, theme }: Table, wholeLog: LogEntry[]): string {
  if (!game.state) throw new Error(`Game ${game.id} never began.`);
  return gamePage({
    title: game.title,
    theme,
    names: labelsOf(game),
    state: game.state,
    log: effectiveEntries(wholeLog),
    draw: storyDraw(game),
    interventions: (voice: Voice): string[] => wholeLog.flatMap((entry) => interventionLine(voice, entry, wholeLog)),
  });
}

function interventionLine(voice: Voice, { input, stateBefore }: LogEntry, log: LogEntry[]): string[] {
  const line = (phase: Parameters<typeof phaseName>[0] | undefined, text: string): string[] => [
    phase ? `**${phaseName(phase)}:** ${text}` : text,
  ];
  if (input.type === "undo") return line(log[input.to]?.stateBefore?.phase, "A result was taken back.");
  if (input.type === "remove") return line(stateBefore?.phase, `${voice.name(input.seat)} was removed.`);
  if (input.type !== "intervention") return [];
  const who = input.seat === undefined ? "" : `, ${voice.name(input.seat)}`;
  const amount = "amount" in input && input.amount !== undefined ? `, ${counted(input.amount, "")}` : "";
  return line(input.phase, `${escapeText(input.what)}${who}${amount}`);
}
