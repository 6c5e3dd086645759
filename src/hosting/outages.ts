import { phaseName } from "../wording/index.js";
import { giveGrace } from "./activity.js";
import type { Change } from "./change.js";
import { currentPhaseLength, setDeadline, timingOf } from "./clock.js";
import type { Hosting } from "./context.js";
import { publicView } from "./people.js";
import { MINUTE, onSchedule, timestamp } from "./schedule.js";

/** A longer silence than this counts as an outage. */
const LONGEST_SILENCE = 20_000;
const LAST_MINUTES = 5 * MINUTE;

/** Notes that the bot is taking commands, and records the gap if it has not been. */
export async function beat(hosting: Hosting): Promise<void> {
  const shard = 0;
  const at = new Date(hosting.now());
  await hosting.db.$transaction(async (tx) => {
    const [last] = await tx.$queryRaw<{ at: Date }[]>`SELECT at FROM "Heartbeat" WHERE shard = ${shard} FOR UPDATE`;
    await tx.heartbeat.upsert({ where: { shard }, create: { shard, at }, update: { at } });
    if (!last || at.getTime() - last.at.getTime() <= LONGEST_SILENCE) return;
    await tx.outage.create({ data: { shard, from: last.at, to: at } });
    await tx.game.updateMany({ where: { status: "running" }, data: { wakeAt: at } });
  });
}

/** Extends a phase that lost over a tenth of its length, or any of its last minutes. */
export async function makeUpForOutages(change: Change): Promise<void> {
  const { game, now } = change;
  const timing = timingOf(game);
  const { madeUpTo, deadline, startedAt } = timing;
  const outages = await change.tx.outage.findMany({
    where: { to: { gt: new Date(madeUpTo) }, from: { lt: new Date(deadline) } },
  });
  if (outages.length === 0) return;
  const length = currentPhaseLength(change);
  const lost = outages.reduce(
    (sum, { from, to }) => sum + Math.min(to.getTime(), deadline) - Math.max(from.getTime(), madeUpTo),
    0,
  );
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
