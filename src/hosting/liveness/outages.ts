import { phaseName } from "../../wording/index.js";
import { addCounted, countedBetween, DM_SHARD, deadlineFrom, MINUTE, shardOf, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { currentPhaseLength, giveGrace, phaseClock, publicView, setDeadline, timingOf } from "../game/index.js";
import { failingTimes } from "./failed-moves.js";
import type { Gap } from "./gap.js";

const LAST_MINUTES = 5 * MINUTE;

/** Extends a phase that lost over a tenth of its length, or any of its last minutes, to silence or to failing moves. */
export async function makeUpForOutages(change: Change): Promise<void> {
  const { game, now } = change;
  const timing = timingOf(game);
  const { madeUpTo, deadline } = timing;
  const { schedule } = game.setup;
  // Until the deadline, a stored move may yet show that they have stopped failing.
  const failing = now > deadline ? await failingTimes(change) : [];
  const gaps = [...(await silentTimes(change)), ...failing].sort((a, b) => a.from - b.from);
  if (gaps.length === 0) return;
  const length = currentPhaseLength(change);
  // Time that is in two gaps is lost only once.
  let lost = 0;
  let counted = madeUpTo;
  for (const { from, to } of gaps) {
    const end = Math.min(to, deadline);
    lost += Math.max(0, countedBetween(schedule, Math.max(from, counted), end));
    counted = Math.max(counted, end);
  }
  const lostTheEnd = gaps.some(({ to }) => to > deadline - Math.min(LAST_MINUTES, length / 10));
  if (lost <= length / 10 && !lostTheEnd) return;
  const earliest = Math.max(
    addCounted(schedule, now, length / 2),
    addCounted(schedule, deadline, Math.min(lost, length / 2)),
  );
  timing.madeUpTo = now;
  // Posts made meanwhile went unseen.
  for (const player of game.players) giveGrace(game, player, now);
  setDeadline(change, deadlineFrom(phaseClock(change), earliest));
  const phase = phaseName(publicView(change).phase);
  change.announce({
    text: `I was out of reach for part of ${phase}, so it now ends on ${timestamp(timing.deadline)}. Every vote and order that I confirmed still stands.`,
    ping: { players: true },
  });
  change.queue({ kind: "board", board: "tally" });
  if (failing.length === 0) return;
  change.tellHosts(
    `votes or orders were failing on my side during ${phase}, so I extended it to ${timestamp(timing.deadline)}. Please tell whoever runs this bot, whose log has the cause. If everyone has had their turn, \`/host next\` ends the phase now.`,
  );
}

/** The outages in this phase on the server's shard, or on that of DMs. */
async function silentTimes({ tx, game }: Change): Promise<Gap[]> {
  const { madeUpTo, deadline } = timingOf(game);
  const outages = await tx.outage.findMany({
    where: { to: { gt: new Date(madeUpTo) }, from: { lt: new Date(deadline) } },
  });
  return outages
    .filter(({ shard, shardCount }) => [DM_SHARD, shardOf(game.guildId, shardCount)].includes(shard))
    .map(({ from, to }) => ({ from: from.getTime(), to: to.getTime() }));
}
