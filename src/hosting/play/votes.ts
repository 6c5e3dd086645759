import type { Caller, Hosting } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import {
  type Change,
  candidateGames,
  changeGame,
  channelsOf,
  NoSuchGame,
  noGameHere,
  publicView,
  requireRunning,
  requireSeat,
  requireSpeaker,
  seatOf,
  voiceOf,
} from "../game/index.js";
import { playMove, requireUnderWay } from "./play.js";

export type Choice = { userId: string } | "nobody" | "withdraw";

/** A vote typed in a game's channel. It goes straight for the row; only a miss pays for finding out where to send them. */
export async function voteHere(hosting: Hosting, caller: Caller, choice: Choice): Promise<string> {
  try {
    return await changeGame(hosting, { channelId: caller.channelId }, caller, (change) =>
      castVote(change, caller.userId, choice),
    );
  } catch (error) {
    throw error instanceof NoSuchGame ? await whyNotHere(hosting, caller) : error;
  }
}

/** Someone who is locked out of the game's channel types elsewhere, and must not be sent back to it. */
async function whyNotHere(hosting: Hosting, caller: Caller): Promise<Refused> {
  const tables = await candidateGames(hosting, caller, "anyone");
  const [only] = tables;
  if (!only || tables.length > 1 || only.game.status !== "running") return noGameHere(tables);
  requireSpeaker(only, caller.userId);
  requireUnderWay(only.game, caller);
  const isNight = publicView(only).phase.kind === "night";
  return isNight
    ? new Refused(`It is night. Voting opens again at dawn, in ${channelsOf(tables)}.`)
    : noGameHere(tables);
}

/** Casts, changes or withdraws a vote, and returns the confirmation. */
export function castVote(change: Change, voterId: string, choice: Choice): string {
  requireRunning(change.game);
  const by = requireSeat(change.game, voterId);
  if (choice === "withdraw") {
    playMove(change, { type: "unvote", by });
    return "Your vote is withdrawn.";
  }
  const target = choice === "nobody" ? choice : seatOf(change.game, choice.userId);
  if (target === undefined) throw new Refused("That member is not a player in this game.");
  playMove(change, { type: "vote", by, target });
  return `Your vote ${target === "nobody" ? "to lynch nobody" : `for **${voiceOf(change).name(target)}**`} is in.`;
}
