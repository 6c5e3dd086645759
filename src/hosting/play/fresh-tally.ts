import { phaseName, tallyLines } from "../../wording/index.js";
import { button, paragraphs } from "../basics/index.js";
import { type Change, countsToday, playerAt, publicView, speakingSeats, voiceOf } from "../game/index.js";
import { majorityStamp } from "./boards.js";
import { deadlineLine } from "./publish.js";

export function postTallyIfDue(change: Change): void {
  const { floor, setup } = change.game;
  if (setup.houseRules.tallyEvery > 0 && floor.postsSinceTally >= setup.houseRules.tallyEvery) postFreshTally(change);
}

/** A copy of the pinned tally where people are reading. It is never edited, so it stays as a record of that moment. */
export function postFreshTally(change: Change): void {
  const { game } = change;
  const [view, voice] = [publicView(change), voiceOf(change)];
  game.floor.postsSinceTally = 0;
  const posts = speakingSeats(change)
    .map((seat) => ({ seat, count: countsToday(game, playerAt(game, seat)).posts }))
    .sort((a, b) => b.count - a.count);
  change.announce({
    title: `Vote count, ${phaseName(view.phase)}`,
    text: paragraphs(
      tallyLines(voice, view, majorityStamp(game)),
      deadlineLine(game, view),
      posts.some(({ count }) => count > 0) &&
        `-# Posts today: ${posts.map(({ seat, count }) => `${voice.name(seat)} (${count})`).join(", ")}`,
    ),
    controls: [button("Vote", ["ballot", game.id])],
  });
}
