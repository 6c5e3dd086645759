import { escapeText } from "../../wording/index.js";
import { blockQuote, button, HOUR, paragraphs, Refused, readFreeText, timestamp } from "../basics/index.js";
import {
  type Change,
  type Game,
  hostsWithoutSeat,
  isOver,
  markInformed,
  playerAt,
  requireSeat,
  voiceOf,
} from "../game/index.js";

export const QUESTION_LENGTH = 1000;
const QUESTIONS_AN_HOUR = 10;

/** Who would read a player's question. A question may give a role away, so once roles are dealt no player does. */
export function readersOfQuestions(game: Game, askerId: string): string[] {
  return hostsWithoutSeat(game).filter((userId) => userId !== askerId);
}

/** A player's private line to the hosts. The words are kept only in the messages that carry them. */
export function askHosts(change: Change, userId: string, typed: string): string {
  const { game, now } = change;
  if (isOver(game)) throw new Refused("That game is over, so you can ask its hosts in the open.");
  const seat = requireSeat(game, userId);
  const words = readFreeText(typed, QUESTION_LENGTH);
  const readers = readersOfQuestions(game, userId);
  if (readers.length === 0) {
    throw new Refused(
      game.status === "running"
        ? "This game has no host who is not playing, so I sent nothing: your question could give your role away. `/role` and `/help` may answer it, and a host can add someone who is not playing with `/host cohost`."
        : "This game has no other host to ask.",
    );
  }
  const player = playerAt(game, seat);
  const recent = (player.askedAt ?? []).filter((at) => at > now - HOUR);
  if (recent.length >= QUESTIONS_AN_HOUR) {
    throw new Refused(
      `You can send ${QUESTIONS_AN_HOUR} questions an hour, so this one was not sent. You can ask again on ${timestamp(Math.min(...recent) + HOUR)}.`,
    );
  }
  player.askedAt = [...recent, now];
  for (const hostId of readers) {
    if (game.status === "running") markInformed(game, hostId);
    change.tell(hostId, {
      text: paragraphs(
        `**${voiceOf(change).name(seat)}** asks the hosts:\n${blockQuote(words)}`,
        `-# ${escapeText(game.title)}, <#${game.channelId}>`,
      ),
      controls: [button("Answer", ["answer", game.id, userId], "primary")],
      writtenBy: userId,
    });
  }
  const who = game.status === "running" ? "the hosts who are not playing" : "the hosts";
  return `Your question has gone to ${who}, and to nobody else. Their answer will come by DM.`;
}
