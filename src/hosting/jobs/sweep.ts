import type { Hosting, Shards } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import type { Change } from "../game/index.js";
import { AUDIT_INTERVAL, LOBBY_IDLE_DAYS, lobbyExpiry, PRIORITY, timingOf } from "../game/index.js";
import { makeUpForOutages, settledTimes } from "../liveness/index.js";
import { requestStart } from "../lobby/index.js";
import { attendQuietPlayers, endReview, pauseIfAbandoned, reportTooFewPosts, resumeGame } from "../moderation/index.js";
import { cancelGame, endNightIfReady, endPhase } from "../play/index.js";
import { attendPractice } from "../practice/index.js";
import { attendDay } from "./day-rules.js";
import { containingFaults } from "./faults.js";
import { remind } from "./reminders.js";

/** Does whatever has come due in the games on these shards, unless their players are cut off. */
export async function sweep(hosting: Hosting, shards: Shards): Promise<void> {
  const settled = await settledTimes(hosting, shards);
  if (settled.size === 0) return;
  const due = await hosting.db.$queryRaw<{ id: number; shard: number }[]>`
    SELECT id, shard FROM "Game", LATERAL (SELECT (("guildId"::bigint >> 22) % ${shards.count})::int AS shard) its
    WHERE "wakeAt" <= ${new Date(hosting.now())} AND shard = ANY (${[...settled.keys()]}::int[]) ORDER BY "wakeAt"`;
  const faults: unknown[] = [];
  for (const { id, shard } of due) {
    await containingFaults(hosting, id, async (change) => {
      if (change.game.status === "lobby") attendLobby(change);
      else if (change.game.status === "running") await attendGame(change, settled.get(shard) ?? 0);
    }).catch((error: unknown) => faults.push(error));
  }
  // Only now, so that a game whose row cannot be written holds up no other.
  if (faults.length > 0) throw faults[0];
}

async function attendGame(change: Change, settledUpTo: number): Promise<void> {
  const { game, now } = change;
  const timing = timingOf(game);
  if (timing.auditAt <= now) {
    timing.auditAt = now + AUDIT_INTERVAL;
    change.queue({ kind: "audit" }, PRIORITY.reminder);
  }
  if (game.pause?.until !== undefined && game.pause.until <= now) resumeGame(change);
  if (game.pause) return;
  if (game.held) {
    if (game.held.publishAt <= now) endReview(change);
    return;
  }
  await makeUpForOutages(change);
  if (attendPractice(change) || (await attendDay(change, settledUpTo))) return;
  if (endNightIfReady(change, settledUpTo)) return;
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
