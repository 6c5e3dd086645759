import { gamePageInSlices } from "../../report/index.js";
import type { Written } from "../../wording/index.js";
import type { Hosting } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { effectiveEntries, type LogEntry, labelsOf, writtenIn } from "../game/index.js";
import { keptChats, storyDraw, willsReadOut } from "../play/index.js";

/** The page of a finished game, from its whole log. */
export async function pageOf({ db }: Hosting, table: Table, wholeLog: LogEntry[]): Promise<string> {
  const { game, theme } = table;
  if (!game.state) throw new Error(`Game ${game.id} never began.`);
  const log = effectiveEntries(wholeLog);
  return gamePageInSlices({
    title: game.title,
    theme,
    names: labelsOf(game),
    formerPlayers: game.formerPlayers,
    state: game.state,
    log: log.map((entry) => ({ ...entry, wording: wordingOf(wholeLog[entry.sequence - 1]) })),
    draw: storyDraw(game),
    interventions: game.interventions.map(withoutMentions),
    written: publicWritings(table),
    wills: willsReadOut(
      table,
      log.flatMap(({ events }) => events),
    ),
    chats: await keptChats(db, game),
  });
}

/** The ending tells everyone the name that a host gave a role. All else that hosts wrote was for one player or chat. */
function publicWritings(table: Table): Written {
  const { card } = writtenIn(table);
  return { card: (seat) => ({ role: card(seat)?.role, roleName: card(seat)?.roleName }), chat: () => undefined };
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
