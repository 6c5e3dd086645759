import { type GameState, isLever, type Seat } from "../../engine/index.js";
import { identityName, phaseName } from "../../wording/index.js";
import { button, type Post } from "../basics/index.js";
import type { Change, LogEntry, Table } from "../game/index.js";
import { hasHadSpoilers, hasVoice, namesOf, playerAt, readEntries, viewOf, voiceOf } from "../game/index.js";
import { postSpoiler } from "../play/index.js";
import { explainEntry } from "./resolution-log.js";

/** Secret. */
export function rolesList(table: Table): string[] {
  const voice = voiceOf(table);
  return viewOf(table, { is: "host" }).seats.map(
    (it) =>
      `- ${voice.name(it.seat)}: ${identityName(table.theme, it)}${it.status === "alive" ? "" : `, ${it.status}`}`,
  );
}

/** Posts to the spoiled spectators each resolution that they have not had yet. */
export async function postNewLogs(change: Change): Promise<void> {
  const { game, tx } = change;
  const range = { from: game.spoiledUpTo, to: game.logLength - 1, states: false };
  game.spoiledUpTo = game.logLength;
  for (const entry of await readEntries(tx, game.id, range)) {
    const title = resolutionTitle(entry);
    if (title) postSpoiler(change, `**${title}, step by step**\n${await explainEntry(tx, change, entry)}`);
  }
}

function resolutionTitle({ input, events }: LogEntry): string | undefined {
  const ending = events.find((event) => event.type === "day-ended" || event.type === "night-ended");
  if (ending) return phaseName(ending.phase);
  if (isLever(input)) return "A host's change";
  return events.some((event) => event.type === "trace" && event.what === "ordered") ? "An instant order" : undefined;
}

/** Who has had the spoilers, and would have a voice again if the game went back to this state. */
export function spoiledReturners(table: Table, state: GameState): Seat[] {
  const { game, theme } = table;
  const then = { game: { ...game, state }, theme };
  return game.players.flatMap(({ userId }, seat) =>
    hasHadSpoilers(game, userId) && !hasVoice(table, userId) && hasVoice(then, userId) ? seat : [],
  );
}

/** For the host who is about to bring these players back. */
export function returnWarning(table: Table, seats: Seat[]): string | false {
  return (
    seats.length > 0 &&
    `⚠️ ${spoiledNames(table, seats)} every role, the private chats and the night logs. Back in the game, they would know all of that, and I would tell everyone so.`
  );
}

/** Asks for a confirmation if the player has had the spoilers. */
export function revivalWarning(table: Table, seat: Seat): Post | undefined {
  const { game } = table;
  const isDead = game.state?.players[seat]?.status !== "alive";
  const text = isDead && hasHadSpoilers(game, playerAt(game, seat).userId) && returnWarning(table, [seat]);
  if (!text) return undefined;
  const controls = [button("Revive anyway", ["revive", game.id, seat], "danger")];
  return { title: "Revive a player who knows everything?", text, controls };
}

/** The table has a right to know that somebody plays on with every secret. */
export function announceSpoiledReturn(change: Change, seat: Seat): void {
  if (!hasHadSpoilers(change.game, playerAt(change.game, seat).userId)) return;
  change.announce({ text: `⚠️ ${spoiledNames(change, [seat])} this game's secrets, and is back in it.` });
}

function spoiledNames(table: Table, seats: Seat[]): string {
  return `**${namesOf(voiceOf(table), seats)}** watched with spoilers while dead, and so ${seats.length === 1 ? "has" : "have"} seen`;
}
