import { dialectOf, explainRefusal, VOTES_LOCKED } from "../../wording/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { button, type Post, paragraphs, Refused } from "../basics/index.js";
import {
  type Change,
  candidateGames,
  changeGame,
  channelsOf,
  isCapped,
  isGagged,
  liveGameIdIn,
  loadTable,
  NoSuchGame,
  noGameHere,
  playerOptions,
  publicView,
  requireRunning,
  requireSeat,
  requireSpeaker,
  seatOf,
  type Table,
  voiceOf,
  whyNotAPlayer,
} from "../game/index.js";
import { menusOf } from "./order-controls.js";
import { playMove, requireUnderWay } from "./play.js";
import { among } from "./targets.js";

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
  requireBallot(only, caller);
  const seat = requireSeat(only.game, caller.userId);
  if (isGagged(publicView(only).seats[seat]) || isCapped(only.game, seat)) {
    return new Refused(
      `You cannot post today, so vote with the **Vote** button on the pinned tally in ${channelsOf([only])}.`,
    );
  }
  return noGameHere(tables);
}

function requireBallot(table: Table, caller: Caller): void {
  requireRunning(table.game);
  requireSpeaker(table, caller.userId);
  requireUnderWay(table.game, caller);
  if (publicView(table).phase.kind === "night")
    throw new Refused(`It is night. Voting opens again at dawn, in ${channelsOf([table])}.`);
}

/** The vote menu of the game in the caller's channel. */
export async function ballotHere(hosting: Hosting, caller: Caller): Promise<Post> {
  const gameId = await liveGameIdIn(hosting, caller.channelId);
  if (gameId === undefined) throw await whyNotHere(hosting, caller);
  return ballotPost(await loadTable(hosting, gameId), caller);
}

/** Discord's own picker cannot name a bot's seat, or a player who has left the server; this menu can. */
export function ballotPost(table: Table, caller: Caller): Post {
  requireBallot(table, caller);
  const { game } = table;
  const { lynched, noVote } = dialectOf(table.theme);
  const { seats, settings, tally } = publicView(table);
  const voter = requireSeat(game, caller.userId);
  const living = seats.flatMap(({ seat, status }) => (status === "alive" ? seat : []));
  const candidates = living.filter((seat) => seat !== voter || !settings.noSelfVote);
  const hasVoted = tally.wagons.some(({ voters }) => voters.includes(voter));
  if (hasVoted && tally.locked) throw new Refused(explainRefusal(voiceOf(table), { reason: "vote-locked" }));
  return {
    text: paragraphs(`Who should be ${lynched}? Your vote is public.`, tally.locked && VOTES_LOCKED),
    controls: [
      ...menusOf("Vote for…", ["ballot", game.id], among(playerOptions(game), candidates)),
      ...(settings.noLynchVote === "off" ? [] : [button("Vote for nobody", [noVote, game.id])]),
      ...(hasVoted ? [button("Take back my vote", ["unvote", game.id])] : []),
    ],
  };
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
  if (target === undefined) {
    const how = change.game.practice ? " To vote for a bot, send `/vote` by itself and pick from the menu." : "";
    throw new Refused(whyNotAPlayer(change, (choice as { userId: string }).userId) + how);
  }
  playMove(change, { type: "vote", by, target });
  return `Your vote ${target === "nobody" ? `to ${dialectOf(change.theme).toLynch} nobody` : `for **${voiceOf(change).name(target)}**`} is in.`;
}
