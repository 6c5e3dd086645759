import { type Change, changeGame } from "./change.js";
import { AUDIT_INTERVAL, timingOf } from "./clock.js";
import { cancelGame } from "./closing.js";
import type { Hosting } from "./context.js";
import { beat, makeUpForOutages } from "./outages.js";
import { pauseIfAbandoned } from "./pauses.js";
import { endPhase } from "./play.js";
import { attendQuietPlayers, reportTooFewPosts } from "./prods.js";
import { Refused } from "./refused.js";
import { remind } from "./reminders.js";
import { publishHeld } from "./review.js";
import { MINUTE } from "./schedule.js";
import { requestStart } from "./start.js";
import { PRIORITY } from "./tasks.js";
import { GRACE, LOBBY_IDLE_DAYS, lobbyExpiry } from "./wake-time.js";

/**
 * Does whatever has come due in any game. `oldestUnhandled` gives the time of the oldest command still being
 * handled: a deadline after it waits, so that the command can count.
 */
export async function sweep(hosting: Hosting, oldestUnhandled: () => number | undefined): Promise<void> {
  await beat(hosting);
  // Deadlines are judged as of the heartbeat, so none can pass in an outage that has not been recorded.
  const sweptAt = hosting.now();
  const due = await hosting.db.game.findMany({
    where: { wakeAt: { lte: new Date(sweptAt) } },
    orderBy: { wakeAt: "asc" },
    select: { id: true },
  });
  for (const { id } of due) {
    try {
      await changeGame(hosting, id, undefined, async (change) => {
        const settledUpTo = Math.min(sweptAt - GRACE, (oldestUnhandled() ?? Number.POSITIVE_INFINITY) - 1);
        if (change.game.status === "lobby") attendLobby(change);
        else if (change.game.status === "running") await attendGame(change, settledUpTo);
      });
    } catch (error) {
      hosting.log.error({ err: error, game: id }, "The sweep failed on a game, and will try it again in a minute");
      await hosting.db.game.updateMany({ where: { id }, data: { wakeAt: new Date(sweptAt + MINUTE) } });
    }
  }
}

async function attendGame(change: Change, settledUpTo: number): Promise<void> {
  const { game, now } = change;
  const timing = timingOf(game);
  if (timing.auditAt <= now) {
    timing.auditAt = now + AUDIT_INTERVAL;
    change.queue({ kind: "audit" }, PRIORITY.reminder);
  }
  if (game.pause) return;
  if (game.held) {
    if (game.held.publishAt <= now) publishHeld(change);
    return;
  }
  await makeUpForOutages(change);
  if (now < timing.deadline) attendQuietPlayers(change);
  if (timing.remindAt !== undefined && timing.remindAt <= now) {
    timing.remindAt = undefined;
    if (now < timing.deadline) remind(change);
  }
  if (timing.deadline > settledUpTo || pauseIfAbandoned(change)) return;
  reportTooFewPosts(change);
  endPhase(change);
}

function attendLobby(change: Change): void {
  const { game, now } = change;
  const { schedule } = game.setup;
  if (schedule.startAt === undefined) {
    if (lobbyExpiry(game) <= now)
      cancelGame(change, `This lobby was idle for ${LOBBY_IDLE_DAYS} days, so I have closed it.`);
    return;
  }
  if (schedule.startAt > now) return;
  schedule.startAt = undefined;
  game.lastActivityAt = now;
  try {
    requestStart(change);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    change.announce({ text: "The game could not start at its set time. The lobby stays open." });
    change.tellHosts(`it could not start at its set time. ${error.message}`);
    change.queue({ kind: "board", board: "lobby" });
  }
}
