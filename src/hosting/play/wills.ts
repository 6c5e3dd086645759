import type { GameEvent, Seat, Settings } from "../../engine/index.js";
import { blockQuote, button, type Post, paragraphs, Refused, readFreeText } from "../basics/index.js";
import {
  type Change,
  type Participant,
  playerAt,
  publicView,
  requireNothingHeld,
  requireRunning,
  requireSeat,
  type Table,
  voiceOf,
} from "../game/index.js";
import type { News } from "./news.js";

// A will is its writer's, so it is kept with the person and not the seat: a replacement starts without one.

export const WILL_LENGTH = 800;

function requireTestator(table: Table, userId: string): Participant {
  const { game } = table;
  const seat = requireSeat(game, userId);
  if (!game.setup.houseRules.wills)
    throw new Refused("This game has no wills. A host can allow them before the start, with the `wills` rule.");
  requireRunning(game);
  if (publicView(table).seats[seat]?.status !== "alive")
    throw new Refused("Only a living player can write or change a will.");
  return playerAt(game, seat);
}

/** With no text, tears the will up. */
export function writeWill(change: Change, userId: string, typed: string | undefined): Post {
  const player = requireTestator(change, userId);
  // The tally may have shown them that they are about to die.
  requireNothingHeld(change.game, change.caller);
  player.will = typed === undefined ? undefined : readFreeText(typed, WILL_LENGTH);
  return willPost(change, userId);
}

export function willPost(table: Table, userId: string): Post {
  const { will } = requireTestator(table, userId);
  const { id } = table.game;
  if (will === undefined) {
    return {
      text: "You have no will. If you write one, I post it in the game's channel when you die.",
      controls: [button("Write a will…", ["write-will", id], "primary")],
    };
  }
  return {
    title: "Your will",
    text: paragraphs(
      blockQuote(will),
      "I post it in the game's channel when you die. Until then, only you can read it.",
    ),
    controls: [button("Replace it…", ["write-will", id]), button("Tear it up", ["tear-will", id], "danger")],
  };
}

export function readOutWills(change: Change, news: News): void {
  const { game } = change;
  if (!game.setup.houseRules.wills) return;
  const { settings } = publicView(change);
  for (const event of news.forEveryone()) {
    if (event.type !== "died" || wasCleaned(event, settings)) continue;
    const { will, userId } = playerAt(game, event.seat);
    if (will === undefined) continue;
    const text = `**${voiceOf(change).name(event.seat)}** left a will:\n${blockQuote(will)}`;
    change.announce({ text, writtenBy: userId });
  }
}

/** The wills that the channel has heard, given the game's events. Nobody can change theirs after their last death. */
export function willsReadOut(table: Table, events: readonly GameEvent[]): { seat: Seat; text: string }[] {
  const { game } = table;
  if (!game.setup.houseRules.wills) return [];
  const { settings, seats } = publicView(table);
  const deaths = events.filter((event) => event.type === "died");
  return seats.flatMap(({ seat, status }) => {
    const death = deaths.findLast((event) => event.seat === seat);
    const { will } = playerAt(game, seat);
    return status === "dead" && death && will !== undefined && !wasCleaned(death, settings) ? { seat, text: will } : [];
  });
}

/** Everyone can see that such a death revealed less than the rules promise. A will would undo that. */
function wasCleaned({ how, role, team }: Extract<GameEvent, { type: "died" }>, settings: Settings): boolean {
  const promised = how === "lynched" ? settings.revealLynched : settings.revealKilled;
  return promised !== "none" && role === undefined && team === undefined;
}
