import { gamePageInSlices } from "../../report/index.js";
import type { Table } from "../game/index.js";
import { effectiveEntries, type LogEntry, labelsOf } from "../game/index.js";
import { storyDraw } from "../play/index.js";

/** The page of a finished game, from its whole log. */
export function pageOf({ game, theme }: Table, wholeLog: LogEntry[]): Promise<string> {
  if (!game.state) throw new Error(`Game ${game.id} never began.`);
  return gamePageInSlices({
    title: game.title,
    theme,
    names: labelsOf(game),
    formerPlayers: game.formerPlayers,
    state: game.state,
    log: effectiveEntries(wholeLog).map((entry) => ({ ...entry, wording: wordingOf(wholeLog[entry.sequence - 1]) })),
    draw: storyDraw(game),
    interventions: game.interventions.map(withoutMentions),
  });
}

/** A host's story is logged just before the result that it tells. */
function wordingOf(entry: LogEntry | undefined): string | undefined {
  return entry?.input.type === "intervention" && entry.input.what === "reword" ? entry.input.text : undefined;
}

/** Only Discord can put a name to a mention, and the game keeps no host's name. */
function withoutMentions(sentence: string): string {
  return sentence
    .replace(/^([^:]+): (<@\d+>|I) /, (_, phase, who) => `**${phase}:** ${who === "I" ? "The bot" : "A host"} `)
    .replace(/<@\d+>/g, "a member");
}
