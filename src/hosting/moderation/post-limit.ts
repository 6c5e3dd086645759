import type { Seat } from "../../engine/index.js";
import { counted } from "../../themes/index.js";
import { button, timestamp } from "../basics/index.js";
import { type Change, capLiftTime, countsToday, isCapped, playerAt, speakingSeats, voiceOf } from "../game/index.js";

/** Follows each post that has been counted. */
export function watchMaximum(change: Change, seat: Seat): void {
  const { game } = change;
  const { maxPosts } = game.setup.houseRules;
  const player = playerAt(game, seat);
  const { posts, day } = countsToday(game, player);
  if (posts === maxPosts && isCapped(game, seat)) enforceCap(change, seat);
  else if (posts === maxPosts && !game.floor.capLifted) {
    const voting = speakingSeats(change).includes(seat) ? " You can still vote." : "";
    const text = `That was your last post for today in <#${game.channelId}>: the limit is ${maxPosts}.${voting}`;
    change.tell(player.userId, { text });
  } else if (maxPosts > 0 && posts === maxPosts + 1 && !game.floor.capLifted) {
    change.tellHosts(
      `**${voiceOf(change).name(seat)}** is over the limit of ${counted(maxPosts, "post")} on Day ${day}.`,
    );
  }
}

function enforceCap(change: Change, seat: Seat): void {
  const { game } = change;
  const { maxPosts } = game.setup.houseRules;
  const liftAt = capLiftTime(game);
  const until = liftAt === undefined ? "the next day" : timestamp(liftAt);
  const votes = speakingSeats(change).includes(seat);
  const voting = votes ? " You can still vote, with this button or the one on the pinned tally." : "";
  change.queue({ kind: "access" });
  change.announce({
    text: `**${voiceOf(change).name(seat)}** has reached the limit of ${counted(maxPosts, "post")}, and cannot post until ${until}.${votes ? " They can still vote with the **Vote** button." : ""}`,
  });
  change.tell(playerAt(game, seat).userId, {
    text: `You have reached the limit of ${counted(maxPosts, "post")} in <#${game.channelId}>, so you cannot post there until ${until}.${voting}`,
    controls: votes ? [button("Vote", ["ballot", game.id], "primary")] : [],
  });
}
