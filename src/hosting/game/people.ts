import {
  cardRole,
  mayPost,
  type Seat,
  type SeatView,
  type SelfView,
  type View,
  type Viewer,
  viewFor,
} from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { escapeText, type Voice } from "../../wording/index.js";
import { type Named, Refused, shorten } from "../basics/index.js";
import type { Participant } from "./details.js";
import type { Game, Table } from "./game.js";
import { isCapped } from "./post-cap.js";

export type OwnView = View & { self: SelfView };

export function seatOf(game: Game, userId: string): Seat | undefined {
  const seat = game.players.findIndex((player) => player.userId === userId);
  return seat < 0 ? undefined : seat;
}

/** The players whom Discord knows: all but the bots of a practice game. */
export function humansOf(game: Game): Participant[] {
  return game.players.filter((player) => !player.isBot);
}

export function isQueued(game: Game, userId: string): boolean {
  return game.queue.some((person) => person.userId === userId);
}

export function hasEntered(game: Game, userId: string): boolean {
  return seatOf(game, userId) !== undefined || isQueued(game, userId);
}

export function requireSeat(game: Game, userId: string): Seat {
  const seat = seatOf(game, userId);
  if (seat === undefined) throw new Refused(`You are not a player in the game in <#${game.channelId}>.`);
  return seat;
}

export function playerAt(game: Game, seat: Seat): Participant {
  const player = game.players[seat];
  if (!player) throw new Error(`Game ${game.id} has no seat ${seat}.`);
  return player;
}

// Folding is slow, and one resolution asks for every name many times.
const foldedNames = new WeakMap<Participant, { name: string; folded: string }>();

function foldedName(player: Participant): string {
  const known = foldedNames.get(player);
  if (known?.name === player.name) return known.folded;
  const folded = fold(player.name) || player.name;
  foldedNames.set(player, { name: player.name, folded });
  return folded;
}

/** Plain names by seat. Players whose names read alike get their usernames added. */
export function labelsOf(game: Game): string[] {
  const keys = game.players.map(foldedName);
  return game.players.map(({ name, username }, seat) => {
    const key = keys[seat] ?? "";
    return keys.indexOf(key) === keys.lastIndexOf(key) ? name : `${name} (${username})`;
  });
}

export function voiceOf({ game, theme }: Table, nameLength = 80): Voice {
  const labels = labelsOf(game);
  return {
    theme,
    name: (seat: Seat): string => escapeText(shorten(labels[seat] ?? "?", nameLength)),
    cardOf: (seat) => game.state && cardRole(theme, game.state, seat),
  };
}

export function namesOf(voice: Voice, seats: Seat[]): string {
  return seats.map((seat) => voice.name(seat)).join(", ");
}

export function playerOptions(game: Game): Named<Seat>[] {
  return labelsOf(game).map((label, seat) => {
    const { userId, name, username } = playerAt(game, seat);
    return { value: seat, label, token: `<@${userId}>`, aliases: [name, username] };
  });
}

export function viewOf({ game, theme }: Table, viewer: Viewer): View {
  if (!game.state) {
    throw new Refused(game.status === "cancelled" ? "That game was cancelled." : "The game has not started yet.");
  }
  return viewFor(theme, game.state, viewer);
}

export function publicView(table: Table): View {
  return viewOf(table, { is: "public" });
}

export function seatView(table: Table, seat: Seat): OwnView {
  return viewOf(table, { is: "seat", seat }) as OwnView;
}

/** Those who are in play: they vote and give orders. */
export function speakingSeats(table: Table): Seat[] {
  return publicView(table).seats.flatMap(({ seat, maySpeak }) => (maySpeak ? seat : []));
}

/** Those who may post while the channel is open. Some of the dead may, and some of the living may not. */
export function postingSeats(table: Table): Seat[] {
  return publicView(table).seats.flatMap((it) => (mayPost(it) && !isCapped(table.game, it.seat) ? it.seat : []));
}

/** In play, but unable to post today. */
export function isGagged(seat: SeatView | undefined): boolean {
  return seat?.maySpeak === true && !mayPost(seat);
}

export function requireSpeaker(table: Table, userId: string): Seat {
  const seat = requireSeat(table.game, userId);
  if (!speakingSeats(table).includes(seat)) throw new Refused("You are out of this game.");
  return seat;
}

/** The caller's own view, which is all that a reply to them may be made from. */
export function ownView(table: Table, userId: string): OwnView {
  return seatView(table, requireSeat(table.game, userId));
}
