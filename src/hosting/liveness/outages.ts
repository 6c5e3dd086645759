import { phaseName } from "../../wording/index.js";
import { DM_SHARD, MINUTE, onSchedule, shardOf, timestamp } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { currentPhaseLength, giveGrace, publicView, setDeadline, timingOf } from "../game/index.js";

const LAST_MINUTES = 5 * MINUTE;

/** Extends a phase that lost over a tenth of its length, or any of its last minutes, on its server's shard or that of DMs. */
export async function makeUpForOutages(change: Change): Promise<void> {
  const { game, now } = change;
  const timing = timingOf(game);
  const { madeUpTo, deadline, startedAt } = timing;
  const recorded = await change.tx.outage.findMany({
    where: { to: { gt: new Date(madeUpTo) }, from: { lt: new Date(deadline) } },
    orderBy: { from: "asc" },
  });
  const outages = recorded.filter(({ shard, shardCount }) =>
    [DM_SHARD, shardOf(game.guildId, shardCount)].includes(shard),
  );
  if (outages.length === 0) return;
  const length = currentPhaseLength(change);
  // Time in which both shards were down is lost only once.
  let lost = 0;
  let counted = madeUpTo;
  for (const { from, to } of outages) {
    const end = Math.min(to.getTime(), deadline);
    lost += Math.max(0, end - Math.max(from.getTime(), counted));
    counted = Math.max(counted, end);
  }
  const lostTheEnd = outages.some(({ to }) => to.getTime() > deadline - Math.min(LAST_MINUTES, length / 10));
  if (lost <= length / 10 && !lostTheEnd) return;
  const earliest = Math.max(now + length / 2, deadline + Math.min(lost, length / 2));
  timing.madeUpTo = now;
  // Posts made meanwhile went unseen.
  for (const player of game.players) giveGrace(game, player, now);
  setDeadline(change, onSchedule(game.setup.schedule, startedAt, earliest) ?? earliest);
  const phase = phaseName(publicView(change).phase);
  change.announce({
    text: `I was out of reach for part of ${phase}, so it now ends on ${timestamp(timing.deadline)}. Every vote and order that I confirmed still stands.`,
    ping: { players: true },
  });
  change.queue({ kind: "board", board: "tally" });
}
