import { setTimeout as sleep } from "node:timers/promises";
import { GRACE, timingOf } from "../../src/hosting/game/index.js";
import { refusalIn } from "../../src/rehearsal/server.js";
import { type Outcome, startStandIn } from "../../src/stand-in/index.js";
import { idleSweepMs, USUAL_PLAYERS } from "./deadlines.js";
import { percentile, rounded } from "./figures.js";
import { copyGame, imaginedVenue, runningGame } from "./games.js";
import { buildVenues, startLiveBot } from "./live-bot.js";
import type { Rig } from "./rig.js";

const COMMANDS_PER_SECOND = 100;
const WARM_UP_SECONDS = 3;
/** Long enough for the bot's first sweep. */
const SETTLING_MS = 2200;
const LONGEST_RESOLUTION_MS = 120_000;

export interface Acknowledgements {
  commands: number;
  p50Ms: number;
  p99Ms: number;
  /** Not acknowledged within Discord's three seconds. */
  missed: number;
}

export interface LoadFigures {
  games: number;
  steady: Acknowledgements;
  duringDeadlines: Acknowledgements;
  /** From the end of the grace until the last game has turned. */
  allTurnedSeconds: number;
  lost: number;
}

/** Votes at a fixed rate against a real bot process; then every game's deadline falls, and the votes keep coming. */
export async function measureLoad({ hosting, url }: Rig, games: number, seconds: number): Promise<LoadFigures> {
  const { db } = hosting;
  const discord = await startStandIn();
  const venues = buildVenues(discord, games, USUAL_PLAYERS);
  const original = await runningGame(hosting, "classic", imaginedVenue(USUAL_PLAYERS));
  timingOf(original).remindAt = undefined;
  await copyGame(hosting, original, venues);
  await db.game.delete({ where: { id: original.id } });
  const bot = await startLiveBot(discord, { DATABASE_URL: url });
  try {
    const confirmed: string[] = [];
    let sent = 0;
    const send = async (): Promise<Outcome> => {
      const turn = sent++;
      const { channelId, userIds } = venues[turn % games] ?? imaginedVenue(0);
      const [voter = "", target = ""] = [userIds[Math.floor(turn / games) % USUAL_PLAYERS], userIds[0]];
      // A locked channel takes no command, so at night players ask by DM.
      if (!discord.canPost(voter, channelId)) return discord.command(voter, discord.dmChannelId(voter), "role");
      const outcome = await discord.command(voter, channelId, "vote", { player: target });
      if (refusalIn(outcome) === undefined) confirmed.push(voter);
      return outcome;
    };
    const after = (milliseconds: number): (() => boolean) => {
      const end = performance.now() + milliseconds;
      return () => performance.now() >= end;
    };
    await sendUntil(send, after(WARM_UP_SECONDS * 1000));
    const steady = await sendUntil(send, after(seconds * 1000));

    const deadline = Date.now() + 1000;
    await db.$executeRaw`UPDATE "Game" SET "wakeAt" = ${new Date(deadline + GRACE)},
      details = jsonb_set(details, '{timing,deadline}', to_jsonb(${deadline}::bigint))`;
    let turnedAt: number | undefined;
    const givenUp = after(LONGEST_RESOLUTION_MS);
    const watching = (async (): Promise<void> => {
      while (!givenUp() && (await db.game.count({ where: { wakeAt: { lte: new Date(deadline + GRACE) } } })) > 0)
        await sleep(250);
      turnedAt = Date.now();
    })();
    const duringDeadlines = await sendUntil(send, () => turnedAt !== undefined);
    await watching;
    if (givenUp()) throw new Error("The deadlines did not all pass.");

    const stored = await db.logEntry.findMany({
      where: { input: { path: ["type"], equals: "vote" } },
      select: { actorId: true },
    });
    const owed = new Map<string | null, number>();
    for (const voter of confirmed) owed.set(voter, (owed.get(voter) ?? 0) + 1);
    for (const { actorId } of stored) owed.set(actorId, (owed.get(actorId) ?? 0) - 1);
    const lost = [...owed.values()].reduce((sum, missing) => sum + Math.max(0, missing), 0);
    return {
      games,
      steady,
      duringDeadlines,
      allTurnedSeconds: rounded(((turnedAt ?? 0) - deadline - GRACE) / 1000),
      lost,
    };
  } finally {
    await bot.stop();
    await discord.close();
  }
}

/** Keeps to the rate whether or not answers come, as people would. */
async function sendUntil(send: () => Promise<Outcome>, done: () => boolean): Promise<Acknowledgements> {
  const began = performance.now();
  const pending: Promise<Outcome>[] = [];
  while (!done()) {
    while (pending.length < ((performance.now() - began) * COMMANDS_PER_SECOND) / 1000) pending.push(send());
    await sleep(5);
  }
  const outcomes = await Promise.all(pending);
  const times = outcomes.map(({ acknowledgedAfterMs }) => acknowledgedAfterMs ?? 3000);
  const missed = outcomes.filter(({ acknowledgedAfterMs }) => acknowledgedAfterMs === undefined).length;
  return {
    commands: times.length,
    p50Ms: rounded(percentile(times, 0.5)),
    p99Ms: rounded(percentile(times, 0.99)),
    missed,
  };
}

/** What so many live games cost while nothing is due in any. */
export async function measureIdle(
  rig: Rig,
  games: number,
  sweeps: number,
): Promise<{ games: number; sweepMs: number; residentMb: number }> {
  const discord = await startStandIn();
  const original = await runningGame(rig.hosting, "classic", imaginedVenue(USUAL_PLAYERS));
  const venues = buildVenues(discord, games - 1, 0).map((venue) => ({
    ...venue,
    userIds: imaginedVenue(USUAL_PLAYERS).userIds,
  }));
  await copyGame(rig.hosting, original, venues);
  const sweepMs = rounded(await idleSweepMs(rig, sweeps));
  const bot = await startLiveBot(discord, { DATABASE_URL: rig.url });
  try {
    await sleep(SETTLING_MS);
    return { games, sweepMs, residentMb: rounded(bot.residentMegabytes()) };
  } finally {
    await bot.stop();
    await discord.close();
  }
}
