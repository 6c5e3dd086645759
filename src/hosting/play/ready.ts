import { phaseName, standing } from "../../wording/index.js";
import { button, type Post, paragraphs, Refused, timestamp } from "../basics/index.js";
import {
  type Change,
  currentPhaseLength,
  nextReadyCheck,
  playerAt,
  publicView,
  requireRunning,
  requireSpeaker,
  seatView,
  speakingSeats,
  timingOf,
  voiceOf,
} from "../game/index.js";
import { endPhase, requireOpenPhase } from "./play.js";
import { readyButton } from "./readiness.js";

/** Nothing in the answer depends on who else is ready. */
export function setReady(change: Change, userId: string, isReady: boolean): Post {
  const { game, now } = change;
  requireRunning(game);
  if (!game.setup.houseRules.readyNights) throw new Refused("In this game, a night always runs to its deadline.");
  const view = seatView(change, requireSpeaker(change, userId));
  requireOpenPhase(change);
  if (view.phase.kind === "day") throw new Refused("It is day. **Ready** is for ending a night early.");
  const timing = timingOf(game);
  const others = timing.ready?.userIds.filter((id) => id !== userId) ?? [];
  const checkAt = nextReadyCheck(timing, currentPhaseLength(change), now);
  // A look that is just due is put off only by a change of mind, or anybody could put it off by pressing again.
  const isNews = timing.ready?.userIds.includes(userId) !== isReady;
  if (isNews) timing.ready = { userIds: isReady ? [...others, userId] : others, checkAt };
  const night = phaseName(view.phase);
  const act = button("Act", ["act", game.id]);
  if (!isReady) {
    const text = `You are not ready, so ${night} runs until ${timestamp(timing.deadline)} unless you press **Ready**.`;
    return { text, controls: [readyButton(game), act] };
  }
  const outlook =
    checkAt < timing.deadline
      ? `The night ends early if every living player is ready when I look. I look at set times, next on ${timestamp(checkAt)}.`
      : `The night ends on ${timestamp(timing.deadline)}, which is too soon for it to end early.`;
  return {
    text: paragraphs(`You are ready for the end of ${night}. ${outlook}`, [
      "**Your orders**",
      ...standing(voiceOf(change), view),
    ]),
    controls: [button("Not ready after all", ["unready", game.id]), act],
  };
}

/** Ends the night if a look has come due and finds everybody ready, and says whether it did. */
export function endNightIfReady(change: Change, settledUpTo: number): boolean {
  const { game } = change;
  const { ready, deadline } = timingOf(game);
  if (ready?.checkAt === undefined || ready.checkAt > settledUpTo) return false;
  const isEarly = ready.checkAt < deadline;
  ready.checkAt = undefined;
  const players = speakingSeats(change).map((seat) => playerAt(game, seat));
  if (!isEarly || !players.every(({ userId, isBot }) => isBot || ready.userIds.includes(userId))) return false;
  change.announce({ text: `Everybody is ready, so ${phaseName(publicView(change).phase)} ends early.` });
  endPhase(change);
  return true;
}
