import type { Seat } from "../../engine/index.js";
import { escapeText, phaseName } from "../../wording/index.js";
import { blockQuote, button, type Caller, paragraphs, Refused, readFreeText } from "../basics/index.js";
import {
  type Change,
  type Game,
  isNightHeld,
  markInformed,
  noteForTheEnd,
  playerAt,
  publicView,
  requireImpartialHost,
  voiceOf,
} from "../game/index.js";
import { keepForDawn } from "./rulings.js";

export const NOTE_LENGTH = 1000;
/** Older ones stay in the player's DMs. */
const NOTES_KEPT_FOR_A_SEAT = 10;

/** A host's private words to one player: an answer, or a result that the rules know nothing of. */
export function tellPlayer(change: Change, host: Caller, seat: Seat, typed: string, atOnce = false): string {
  const { game } = change;
  const inLobby = game.status === "lobby" || game.status === "starting";
  // A host who plays could pass a lie off as a result.
  if (!inLobby) requireImpartialHost(game, host);
  const words = readFreeText(typed, NOTE_LENGTH);
  const name = voiceOf(change).name(seat);
  if (playerAt(game, seat).leftServer) throw new Refused(`**${name}** has left the server, so I cannot reach them.`);
  if (inLobby) {
    sendNote(change, seat, words, host.userId);
  } else {
    markInformed(game, host.userId);
    if (isNightHeld(game) && !atOnce) return `${keepForDawn(change, seat, words, host.userId)}\n${blockQuote(words)}`;
    giveNote(change, seat, words, host.userId);
  }
  return `I am sending this to **${name}**, and to nobody else:\n${blockQuote(words)}`;
}

/** Sends a note in a running game, and keeps it with the seat. The log says that it was sent, but not what it said. */
export function giveNote(change: Change, seat: Seat, words: string, authorId: string): void {
  const { game } = change;
  const { phase } = publicView(change);
  const note = { seat, phase: phaseName(phase), words, authorId };
  const earlier = game.hostNotes.filter((it) => it.seat === seat);
  change.record({ input: { type: "intervention", what: "tell", phase, seat }, events: [] });
  // A conversation takes one line of the list at the end.
  if (!earlier.some((it) => it.phase === note.phase && it.authorId === authorId))
    noteForTheEnd(change, `wrote in private to ${voiceOf(change).name(seat)}`);
  const dropped = earlier.length >= NOTES_KEPT_FOR_A_SEAT ? earlier[0] : undefined;
  game.hostNotes = [...game.hostNotes.filter((it) => it !== dropped), note];
  sendNote(change, seat, words, authorId);
}

function sendNote(change: Change, seat: Seat, words: string, authorId: string): void {
  const { game } = change;
  change.tell(playerAt(game, seat).userId, {
    title: "From the hosts",
    text: paragraphs(blockQuote(words), `-# ${escapeText(game.title)}, <#${game.channelId}>`),
    controls: [button("Write back", ["ask", game.id])],
    writtenBy: authorId,
  });
}

/** What the hosts have told a seat, for whoever sits in it now. */
export function hostNoteLines(game: Game, seat: Seat): string[] {
  return game.hostNotes.filter((it) => it.seat === seat).map(({ phase, words }) => `${phase}:\n${blockQuote(words)}`);
}
