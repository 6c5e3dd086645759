import { counted } from "../../themes/index.js";
import { phaseName } from "../../wording/index.js";
import { DM_SHARD, MINUTE, shardOf, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import {
  capLiftTime,
  daylightAt,
  isCapped,
  lastTallyTime,
  majorityTime,
  PRIORITY,
  publicView,
  speakingSeats,
  timingOf,
} from "../game/index.js";
import { applyInput, postFreshTally } from "../play/index.js";

/** An outage this close to the majority's hour may have kept someone from taking back their vote. */
const LAST_MINUTES = 5 * MINUTE;
const TIME_TO_RECONSIDER = 15 * MINUTE;

/** Does what is due at a set time within a day. Returns whether that ended the day. */
export async function attendDay(change: Change, settledUpTo: number): Promise<boolean> {
  const { game, now } = change;
  if (now >= timingOf(game).deadline) return false;
  const hour = majorityTime(game);
  if (hour !== undefined && hour <= settledUpTo) {
    const { phase } = publicView(change);
    if (await wasOutOfReachSince(change, hour - LAST_MINUTES)) putOffMajority(change);
    else openMajority(change);
    if (game.held || game.status !== "running" || phaseName(publicView(change).phase) !== phaseName(phase)) return true;
  }
  if ((capLiftTime(game) ?? Number.POSITIVE_INFINITY) <= now) liftCap(change);
  if ((lastTallyTime(game) ?? Number.POSITIVE_INFINITY) <= now) {
    game.floor.lastTallyAt = now;
    postFreshTally(change);
  }
  return false;
}

function openMajority(change: Change): void {
  const { phase, tally } = publicView(change);
  change.announce({ text: `From now on, a majority of ${counted(tally.majority, "vote")} ends ${phaseName(phase)}.` });
  applyInput(change, { type: "majority-hour", phase });
  change.queue({ kind: "board", board: "tally" });
}

function putOffMajority(change: Change): void {
  const { game, now } = change;
  game.floor.majorityAt = daylightAt(game, now) + TIME_TO_RECONSIDER;
  const until = timestamp(majorityTime(game) ?? timingOf(game).deadline);
  change.announce({ text: `I was out of reach for a while, so a majority cannot end the day before ${until}.` });
  change.queue({ kind: "board", board: "tally" });
}

async function wasOutOfReachSince({ tx, game }: Change, since: number): Promise<boolean> {
  const outages = await tx.outage.findMany({ where: { to: { gt: new Date(since) } } });
  return outages.some(({ shard, shardCount }) => [DM_SHARD, shardOf(game.guildId, shardCount)].includes(shard));
}

function liftCap(change: Change): void {
  const { game } = change;
  const inPlay = speakingSeats(change);
  const capped = game.players.filter((_, seat) => isCapped(game, seat) && inPlay.includes(seat));
  game.floor.capLifted = true;
  change.queue({ kind: "access" });
  change.announce({ text: `The limit on posts is lifted for the rest of ${phaseName(publicView(change).phase)}.` });
  const text = `The limit on posts is lifted, so you can post in <#${game.channelId}> again.`;
  for (const { userId, leftServer } of capped) if (!leftServer) change.tell(userId, { text }, PRIORITY.reminder);
}
