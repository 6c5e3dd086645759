import { type GameEvent, isLever } from "../../engine/index.js";
import type { Queries } from "../../store/index.js";
import { dialectOf, escapeText, identityName, phaseName, tell, type Voice, wagonLine } from "../../wording/index.js";
import { blockQuote, type Hosting, type Named, type Post, paragraphs, pick, Refused } from "../basics/index.js";
import type { Table } from "../game/index.js";
import {
  effectiveEntries,
  type LogEntry,
  readEntries,
  readLog,
  resultsOfNight,
  viewOf,
  voiceOf,
} from "../game/index.js";
import { manualOrderLines } from "./manual-orders.js";

/** Secret: every step of a resolution, in the order that the engine took them. */
export function explainEvents(voice: Voice, events: GameEvent[]): string[] {
  const { lynch, lynched } = dialectOf(voice.theme);
  const lines = events.flatMap((event) => {
    if (event.type === "day-ended") {
      const idle = event.idle.map((seat) => `${voice.name(seat)} did not vote, and gets a vote against them.`);
      return [...event.wagons.map((wagon) => `By heads, ${wagonLine(voice, wagon)}`), ...idle];
    }
    if (event.type === "died")
      return `**${voice.name(event.seat)}** ${event.how === "lynched" ? `is ${lynched}` : "dies"}.`;
    if (event.type === "survived-lynch") return `**${voice.name(event.seat)}** survives the ${lynch}.`;
    if (event.type === "disclosed")
      return `Everyone is told that **${voice.name(event.seat)}** is ${identityName(voice.theme, event)}.`;
    if (event.type === "gagged") return `Everyone is told that **${voice.name(event.seat)}** cannot post today.`;
    const text = tell(voice, event);
    if (text === undefined) return [];
    return event.audience.to === "seat" ? `${voice.name(event.audience.seat)} is told: ${text}` : text;
  });
  return lines.map((line, at) => `${at + 1}. ${line}`);
}

/** The phases, instant orders and hosts' changes that have been resolved, newest first. Their entry numbers are secret. */
export async function resolutionOptions({ db }: Hosting, gameId: number): Promise<Named<LogEntry>[]> {
  const log = await readLog(db, gameId, { states: false });
  const standing = new Set(effectiveEntries(log));
  let open = "";
  const options = log.flatMap((entry): Named<LogEntry> | [] => {
    const during = open;
    const began = entry.events.findLast((event) => event.type === "phase-began");
    if (began && standing.has(entry)) open = phaseName(began.phase);
    const token = `entry ${entry.sequence}`;
    const ending = entry.events.find((event) => event.type === "day-ended" || event.type === "night-ended");
    if (!ending) {
      const instant = entry.events.some((event) => event.type === "trace" && event.what === "ordered");
      const byHand = isLever(entry.input);
      const what = byHand ? "A host's change" : "An instant order";
      const label = `${standing.has(entry) ? "" : "Undone: "}${what} on ${during} (${token})`;
      return instant || byHand ? { value: entry, label, token } : [];
    }
    const { kind, number } = ending.phase;
    return standing.has(entry)
      ? { value: entry, label: phaseName(ending.phase), token, aliases: [`${kind[0]}${number}`] }
      : { value: entry, label: `Undone: ${phaseName(ending.phase)} (${token})`, token };
  });
  return options.toReversed();
}

/** Secret. */
export async function resolutionPost(hosting: Hosting, table: Table, typedPhase: string | undefined): Promise<Post> {
  const options = await resolutionOptions(hosting, table.game.id);
  const [latest] = options;
  if (!latest) throw new Refused("No phase has ended yet.");
  const entry = typedPhase === undefined ? latest.value : pick(options, typedPhase, "finished phase");
  return {
    title: `${escapeText(options.find(({ value }) => value === entry)?.label ?? "")}, step by step`,
    text: paragraphs(
      await explainEntry(hosting.db, table, entry),
      table.game.formerPlayers.length > 0 && "-# Each seat goes by the name of its present player.",
    ),
  };
}

/** Secret: a resolution's steps, with a night's manual orders before them and the hosts' results after. */
export async function explainEntry(db: Queries, table: Table, entry: LogEntry): Promise<string> {
  const { seats } = viewOf(table, { is: "host" });
  const steps = explainEvents({ ...voiceOf(table), role: (seat) => seats[seat]?.role }, entry.events);
  const night = entry.events.find((event) => event.type === "night-ended")?.phase.number;
  const results = night === undefined ? [] : resultsOfNight(table.game, night);
  const manual = night !== undefined && table.game.state?.byHand ? await manualOrdersOf(db, table, entry) : [];
  return paragraphs(
    manual.length > 0 && ["**Manual orders**", ...manual],
    steps.length > 0 ? steps : "Nobody did anything.",
    results
      .filter(({ sequence }) => sequence < entry.sequence)
      .map(({ seat, wording }) => `A host tells ${voiceOf(table).name(seat)}:\n${blockQuote(wording)}`),
  );
}

async function manualOrdersOf(db: Queries, { game, theme }: Table, { sequence, events }: LogEntry): Promise<string[]> {
  const [{ stateBefore: state } = {}] = await readEntries(db, game.id, { from: sequence, to: sequence, states: true });
  return state ? manualOrderLines({ theme, game: { ...game, state } }, events) : [];
}
