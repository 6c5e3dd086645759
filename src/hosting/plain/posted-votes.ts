import type { Seat } from "../../engine/index.js";
import { button, type Caller, type Control, type Hosting, Refused } from "../basics/index.js";
import {
  type Change,
  changeGame,
  type Game,
  liveGameIdIn,
  playerAt,
  postLink,
  publicView,
  requireSpeaker,
  seatOf,
  timingOf,
} from "../game/index.js";
import { castVote, requireOpenPhase } from "../play/index.js";
import type { PostRequest } from "./post-text.js";
import { choiceOf, standingBallot, voteButtons, voteMeant } from "./vote-meant.js";
import { hasClearVote } from "./vote-text.js";

/** Past this they go by DM, so that one player cannot flood the channel through the bot. */
const PUBLIC_REPLIES_A_DAY = 5;

/** An `ignored` post is no player's vote in a running game's channel, and has had no answer. */
type Outcome = "counted" | "answered" | "ignored";

class NotCounted extends Refused {
  constructor(
    reason: string,
    readonly controls: Control[],
  ) {
    super(reason);
  }
}

/** Counts the vote in a post, whose id is the caller's `interactionId`, or has its writer told why not. */
export async function takePostedVote(hosting: Hosting, caller: Caller, post: PostRequest): Promise<Outcome> {
  const { channelId, userId, interactionId: messageId } = caller;
  const gameId = await liveGameIdIn(hosting, channelId, "running");
  if (gameId === undefined) return "ignored";
  try {
    return await changeGame(hosting, gameId, caller, (change) => countVote(change, caller, post));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // The refusal has rolled everything back, so its answer takes a transaction of its own.
    await changeGame(hosting, gameId, undefined, (change) => {
      const { game } = change;
      const seat = seatOf(game, userId);
      if (seat !== undefined && !game.handledIds.includes(messageId) && claimPost(game, seat, messageId))
        explain(change, seat, messageId, error);
    });
    return "answered";
  }
}

function countVote(change: Change, { userId, interactionId }: Caller, { votes, isToBot }: PostRequest): Outcome {
  const { game } = change;
  const seat = seatOf(game, userId);
  if (game.status !== "running" || seat === undefined) return "ignored";
  const { phase, seats } = publicView(change);
  const couldVote = phase.kind === "day" && seats[seat]?.maySpeak;
  const meant = couldVote || hasClearVote(votes) ? voteMeant(change, seat, votes) : undefined;
  if (!meant) return "ignored";
  if (!claimPost(game, seat, interactionId)) return "answered";
  const { ballots, doubt } = meant;
  requireOpenPhase(change);
  requireSpeaker(change, userId);
  if (phase.kind === "night") throw new Refused("It is night. Voting opens again at dawn.");
  const buttons = voteButtons(change, seat, interactionId, ballots);
  const controls = [...buttons, button(buttons.length > 0 ? "Someone else…" : "Vote", ["ballot", game.id])];
  if (game.postedVotes !== "any" && !(game.postedVotes && isToBot))
    throw new NotCounted("In this game a post is not a vote. Press a button, or use `/vote`.", controls);
  const [ballot] = ballots;
  if (doubt || ballot === undefined)
    throw new NotCounted(`${doubt} To vote, press a button or write a new post.`, controls);
  castVote(change, userId, choiceOf(change, ballot));
  return "counted";
}

/** An edit never counts. Its writer is told so if it now shows a vote that is not their standing one. */
export async function answerEditedVote(hosting: Hosting, caller: Caller, { votes }: PostRequest): Promise<void> {
  const gameId = await liveGameIdIn(hosting, caller.channelId, "running");
  if (gameId === undefined) return;
  await changeGame(hosting, gameId, undefined, (change) => {
    const { game } = change;
    const seat = seatOf(game, caller.userId);
    if (game.status !== "running" || seat === undefined || caller.sentAt <= timingOf(game).phaseStartedAt) return;
    const { phase, seats } = publicView(change);
    if (phase.kind !== "day" || !seats[seat]?.maySpeak) return;
    const standing = standingBallot(change, seat);
    const ballots = voteMeant(change, seat, votes)?.ballots.filter((ballot) => ballot !== standing) ?? [];
    if (ballots.length === 0) return;
    const buttons = voteButtons(change, seat, caller.interactionId, ballots);
    const reason = "An edit changes no vote. To vote, press the button or use `/vote`.";
    explain(change, seat, caller.interactionId, new NotCounted(reason, buttons));
  });
}

/** Says whether this post is later than the player's last one that was dealt with. Discord may send an event twice. */
export function claimPost(game: Game, seat: Seat, messageId: string): boolean {
  const { activity } = playerAt(game, seat);
  if (activity.awaitedVotePost === messageId) activity.awaitedVotePost = undefined;
  if (BigInt(messageId) <= BigInt(activity.lastVotePost ?? 0)) return false;
  activity.lastVotePost = messageId;
  return true;
}

/** A vote is refused only for what everyone can see, so the reason may be given in the channel. */
function explain(change: Change, seat: Seat, messageId: string, refusal: Refused): void {
  const { game } = change;
  const { userId, activity } = playerAt(game, seat);
  const controls = refusal instanceof NotCounted ? refusal.controls : [];
  const day = publicView(change).phase.number;
  const count = (activity.voteReplies?.day === day ? activity.voteReplies.count : 0) + 1;
  activity.voteReplies = { day, count };
  const text = `I have not counted a vote from ${postLink(game, messageId)}\n${refusal.message}`;
  if (count > PUBLIC_REPLIES_A_DAY) change.tell(userId, { text, controls });
  else change.announce({ text: `<@${userId}>, ${text}`, controls, ping: { userIds: [userId] } });
}
