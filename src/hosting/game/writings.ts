import { type GameSetup, roleOf, type Seat } from "../../engine/index.js";
import type { Written } from "../../wording/index.js";
import { Refused } from "../basics/index.js";
import type { Game, Table } from "./game.js";
import type { Writing } from "./writing-schema.js";

/** They are part of the game's row, which every command reads. */
const MOST_CHARACTERS = 250_000;
const MOST_WRITINGS = 2000;

export const CARD_PARTS = ["roleName", "flavour", "notes", "power"] as const;
export type CardPart = (typeof CARD_PARTS)[number];

/** Call it before the log entry that the words belong to. */
export function addWriting(game: Game, writing: Omit<Writing, "sequence">): void {
  const characters = [...game.writings, writing].reduce((sum, { wording }) => sum + wording.length, 0);
  if (characters > MOST_CHARACTERS || game.writings.length >= MOST_WRITINGS) {
    throw new Refused(
      `A game holds at most ${MOST_WRITINGS} cards' parts, chats' names and results for dawn, with ${MOST_CHARACTERS} characters between them.`,
    );
  }
  game.writings.push({ ...writing, sequence: game.logLength });
}

export function cardWriting(game: Game, seat: Seat, part: CardPart): Writing | undefined {
  const isTheirs = (it: Writing): boolean =>
    it.userId === undefined ? it.seat === seat : it.userId === game.players[seat]?.userId;
  const latest = game.writings.findLast((it) => it.kind === part && isTheirs(it));
  return latest?.wording ? latest : undefined;
}

export function writtenIn({ game, theme }: Table): Written {
  return {
    card(seat) {
      if (game.writings.length === 0) return undefined;
      const player = game.state?.players[seat];
      const parts = CARD_PARTS.map((part) => [part, cardWriting(game, seat, part)?.wording] as const);
      return { role: player && roleOf(theme, player).bare, ...Object.fromEntries(parts) };
    },
    chat: (id) => game.writings.findLast(({ chat }) => chat === id)?.wording,
  };
}

/** Ties the cards that were written in the lobby to seats, so that a replacement gets them too. */
export function seatWritings(game: Game): Pick<GameSetup, "specials"> {
  game.writings = game.writings.flatMap(({ userId, ...writing }) => {
    const seat = game.players.findIndex((player) => player.userId === userId);
    return seat < 0 ? [] : { ...writing, seat };
  });
  const specials = plannedSpecials(game);
  return specials.length > 0 ? { specials } : {};
}

export function plannedSpecials(game: Game): NonNullable<GameSetup["specials"]> {
  return game.players.flatMap((_, seat) => {
    const takes = cardWriting(game, seat, "power")?.takes;
    return takes ? { seat, takes } : [];
  });
}

/** For an undo back to that log entry. Returns the seats whose cards change. */
export function dropWritingsSince(game: Game, sequence: number): Seat[] {
  const dropped = game.writings.filter((it) => it.sequence >= sequence);
  game.writings = game.writings.filter((it) => it.sequence < sequence);
  return dropped.flatMap(({ kind, seat }) => (kind === "result" ? [] : (seat ?? [])));
}

/** The results that are, or were, to be given at the dawn after this night. */
export function resultsOfNight({ writings }: Game, night: number): (Writing & { seat: Seat })[] {
  return writings.filter((it): it is Writing & { seat: Seat } => it.night === night);
}
