import { MAX_PLAYERS } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { button, type Person, Refused } from "../basics/index.js";
import { type Change, type Game, isQueued, newPlayer, requireLobby, seatOf } from "../game/index.js";

// A lobby's waiting list is the game's `queue`, so at the start it is the queue of replacements.

export const LONGEST_QUEUE = 25;

function isFull({ players, setup }: Game): boolean {
  return players.length >= (setup.houseRules.maxPlayers || MAX_PLAYERS);
}

/** Gives a seat or, in a full lobby, a place on the waiting list. */
export function join(change: Change, { userId, username, name }: Person): void {
  const { game } = change;
  requireLobby(game);
  if (seatOf(game, userId) !== undefined) throw new Refused("You have already joined this game.");
  if (isQueued(game, userId)) throw new Refused("You are on the waiting list already. `/leave` takes you off it.");
  if (game.informedIds.includes(userId))
    throw new Refused("You handed out a role in this game, so you cannot play in it.");
  const person = { userId, username, name };
  if (!isFull(game)) seat(change, person, "You are signed up for");
  else if (game.queue.length < LONGEST_QUEUE) game.queue.push(person);
  else throw new Refused(`The game is full, and so is its waiting list of ${LONGEST_QUEUE}.`);
  change.queue({ kind: "board", board: "lobby" });
}

function seat(change: Change, person: Person, news: string): void {
  const { game } = change;
  game.players.push(newPlayer(person));
  // Only a real message shows whether DMs are open.
  const text = `${news} **${escapeText(game.title)}** (<#${game.channelId}>). Your role will arrive here.`;
  change.tell(person.userId, { text });
}

export function dropFromLobby(change: Change, userId: string): void {
  const { game } = change;
  game.players = game.players.filter((player) => player.userId !== userId);
  game.queue = game.queue.filter((person) => person.userId !== userId);
  game.setup.assigned = game.setup.assigned.filter((assignment) => assignment.userId !== userId);
  fillFreeSeats(change);
  change.queue({ kind: "board", board: "lobby" });
}

/** Seats those who have waited longest, after someone has left or the limit has been raised. */
export function fillFreeSeats(change: Change): void {
  const { game } = change;
  while (!isFull(game)) {
    const next = game.queue.shift();
    if (!next) return;
    seat(change, next, "A seat has come free, so you are now signed up for");
  }
}

export function tellWaitingListOfStart(change: Change): void {
  const { game } = change;
  for (const [at, { userId }] of game.queue.entries()) {
    change.tell(userId, {
      text: `**${escapeText(game.title)}** (<#${game.channelId}>) has started without a seat for you. You are number ${at + 1} in the queue to replace a player.`,
      controls: [button("Leave the queue", ["unqueue", game.id])],
    });
  }
}
