import type { Seat } from "../../engine/index.js";
import type { Queries } from "../../store/index.js";
import { phaseName } from "../../wording/index.js";
import type { Change, Game } from "../game/index.js";
import { isOver, promisesChats, publicView } from "../game/index.js";
import { allChats, hostsLabel } from "./chat-members.js";

/** Of one game. A line counts for its text and for what is stored beside it. */
export const MOST_KEPT_CHARACTERS = 4_000_000;
const LINE_OVERHEAD = 100;

/** What a person wrote in one of the players' chats. The name and the text are plain, not Markdown. */
export interface ChatLine {
  userId: string;
  name: string;
  /** Absent for a host. */
  seat?: Seat;
  text: string;
  /** Only for a line that was typed into a thread. */
  messageId?: string;
}

export interface KeptChat {
  id: string;
  /** Plain text. No two chats of a game share one. */
  name: string;
  lines: { at: number; phase: string; name: string; seat?: Seat; text: string }[];
}

export interface KeptChats {
  chats: KeptChat[];
  /** The game reached `MOST_KEPT_CHARACTERS`, and what was written after that is missing. */
  cutShort: boolean;
}

/** Keeps nothing unless the opening post promised to open the chats. */
export async function keepLine(change: Change, chat: string, line: ChatLine): Promise<void> {
  const { game, tx, now } = change;
  if (!promisesChats(game) || game.keptCharacters >= MOST_KEPT_CHARACTERS) return;
  const label = hostsLabel(change, allChats(change), chat);
  const phase = phaseName(publicView(change).phase);
  const data = [{ ...line, text: storable(line.text), gameId: game.id, chat, label, phase, at: new Date(now) }];
  // Discord may send an event twice.
  const { count } = await tx.chatLine.createMany({ data, skipDuplicates: true });
  game.keptCharacters += count * (line.text.length + LINE_OVERHEAD);
}

/** A line that is edited in its thread is kept as it now reads, or not at all if it grows when there is no room left. */
export async function rewriteLine(change: Change, messageId: string, text: string): Promise<void> {
  const { tx, game } = change;
  const kept = await tx.chatLine.findFirst({ where: { gameId: game.id, messageId } });
  if (!kept) return;
  const growth = Math.max(0, text.length - kept.text.length);
  if (growth > 0 && game.keptCharacters >= MOST_KEPT_CHARACTERS) return forgetLines(change, [messageId]);
  await tx.chatLine.update({ where: { id: kept.id }, data: { text: storable(text) } });
  game.keptCharacters += growth;
}

export async function forgetLines({ tx, game }: Change, messageIds: string[]): Promise<void> {
  await tx.chatLine.deleteMany({ where: { gameId: game.id, messageId: { in: messageIds } } });
}

/** The players' chats in the order of their first lines. There are none until the game is over, or without the promise. */
export async function keptChats(db: Queries, game: Game): Promise<KeptChats> {
  if (!isOver(game) || !promisesChats(game)) return { chats: [], cutShort: false };
  const chats = new Map<string, KeptChat>();
  for (const row of await db.chatLine.findMany({ where: { gameId: game.id }, orderBy: { id: "asc" } })) {
    const { chat: id, label, at, phase, name, seat, text } = row;
    const chat = chats.get(id) ?? { id, name: unusedName(label, [...chats.values()]), lines: [] };
    chats.set(id, chat);
    chat.lines.push({ at: at.getTime(), phase, name, seat: seat ?? undefined, text });
  }
  return { chats: [...chats.values()], cutShort: game.keptCharacters >= MOST_KEPT_CHARACTERS };
}

/** Postgres stores neither a null character nor half of a pair. */
function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, "");
}

function unusedName(label: string, others: KeptChat[]): string {
  let name = label;
  for (let number = 2; others.some((other) => other.name === name); number++) name = `${label} (${number})`;
  return name;
}
