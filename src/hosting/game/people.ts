import {
  cardRole,
  mayPost,
  type Seat,
  type SeatView,
  type SelfView,
  type View,
  type Viewer,
  viewAhead,
  viewFor,
} from "../../engine/index.js";
import { fold } from "../../themes/index.js";
import { escapeText, type Voice } from "../../wording/index.js";
import { type Named, Refused } from "../basics/index.js";
import type { Participant } from "./details.js";
import type { Game, Table } from "./game.js";
import { labelsOf, shortLabelsOf } from "./labels.js";
import { isCapped } from "./post-cap.js";
import { writtenIn } from "./writings.js";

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

export function voiceOf({ game, theme }: Table, nameLength = 80): Voice {
  const labels = shortLabelsOf(game, nameLength);
  return {
    theme,
    name: (seat: Seat): string => escapeText(labels[seat] ?? "?"),
    cardOf: (seat) => game.state && cardRole(theme, game.state, seat),
    written: writtenIn({ game, theme }),
  };
}

export function namesOf(voice: Voice, seats: Seat[]): string {
  return seats.map((seat) => voice.name(seat)).join(", ");
}

export function playerOptions(game: Game): Named<Seat>[] {
  return labelsOf(game).map((label, seat) => {
    const { userId, name, username, earlierNames = [], nameIsTaken } = playerAt(game, seat);
    const isLesser = nameIsTaken && !isHiddenUsername(game, name);
    const predecessors = game.formerPlayers
      .filter((former) => former.seat === seat)
      .map((former) => ({
        label: former.name,
        token: `<@${former.userId}>`,
        names: [former.name, ...(former.earlierNames ?? [])],
      }));
    return {
      value: seat,
      label,
      token: `<@${userId}>`,
      aliases: isLesser ? [username] : [name, username],
      person: { lesserNames: isLesser ? [name, ...earlierNames] : earlierNames, predecessors },
    };
  });
}

/** Whether it is the username of somebody who is shown as something else. It then means either, and gets a question. */
function isHiddenUsername({ players }: Game, name: string): boolean {
  return players.some((other) => fold(other.username) === fold(name) && fold(other.name) !== fold(name));
}

/** For a member who was picked from Discord's own list, and has no seat. */
export function whyNotAPlayer(table: Table, userId: string): string {
  const former = table.game.formerPlayers.find((it) => it.userId === userId);
  if (!former) return "That member is not a player in this game.";
  const successor = voiceOf(table).name(former.seat);
  return `${successor} has replaced ${escapeText(former.name)}. If you mean that seat, name **${successor}**.`;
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

/** Those who have a seat worth taking over or away: they are in play, or they still post though dead. */
export function talkingSeats(table: Table): Seat[] {
  return publicView(table).seats.flatMap((it) => (it.maySpeak || mayPost(it) ? it.seat : []));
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
  const { game, theme } = table;
  const seat = requireSeat(game, userId);
  if (game.state && game.setup.houseRules.ordersAhead) return viewAhead(theme, game.state, seat) as OwnView;
  return seatView(table, seat);
}
