import { UNSHARDED } from "../../src/hosting/basics/index.js";
import { changeGame, GRACE, gameFromRow, publicView, timingOf } from "../../src/hosting/game/index.js";
import { sweep } from "../../src/hosting/jobs/index.js";
import { beat } from "../../src/hosting/liveness/index.js";
import { applyInput } from "../../src/hosting/play/index.js";
import { median, millisecondsOf, rounded } from "./figures.js";
import { copyGame, imaginedVenue, runningGame } from "./games.js";
import { bareTransactions, type Rig } from "./rig.js";

export const USUAL_PLAYERS = 13;

/** One sweep as the bot runs it, with no outage before it. */
async function sweepOnce({ hosting }: Rig): Promise<number> {
  await hosting.db.heartbeat.updateMany({ where: { shard: 0 }, data: { at: new Date(hosting.now()) } });
  return millisecondsOf(() => beat(hosting, UNSHARDED, undefined).then(() => sweep(hosting, UNSHARDED)));
}

/** Days that all end in a lynch at the same moment, against as many bare transactions, one after another. */
export async function measureDeadlines(
  rig: Rig,
  games: number,
): Promise<{ resolveMs: number; bareMs: number; ratio: number }> {
  const { hosting, clock } = rig;
  const { id } = await runningGame(hosting, "classic", imaginedVenue(USUAL_PLAYERS));
  const original = await changeGame(hosting, id, undefined, (change) => {
    for (const by of change.game.players.keys()) applyInput(change, { type: "vote", by, target: by % 3 });
    const timing = timingOf(change.game);
    timing.remindAt = undefined;
    timing.auditAt = timing.deadline + 1_000_000;
    return change.game;
  });
  await copyGame(
    hosting,
    original,
    Array.from({ length: games - 1 }, () => imaginedVenue(USUAL_PLAYERS)),
  );
  clock.ahead = timingOf(original).deadline + GRACE - Date.now();
  const bare = await bareTransactions(rig);
  const bares = async (): Promise<void> => {
    for (let done = 0; done < games; done++) await bare();
  };
  const before = await millisecondsOf(bares);
  const resolveMs = await sweepOnce(rig);
  const bareMs = (before + (await millisecondsOf(bares))) / 2;
  const theme = await hosting.themes.load(original.themeId);
  const stuck = (await hosting.db.game.findMany()).filter(
    (row) => publicView({ game: gameFromRow(row), theme }).phase.kind === "day",
  );
  if (stuck.length > 0) throw new Error(`${stuck.length} of ${games} deadlines did not pass.`);
  return { resolveMs: rounded(resolveMs), bareMs: rounded(bareMs), ratio: rounded(resolveMs / bareMs) };
}

/** The sweep's usual round, in which nothing is due. The first half of the rounds warm up. */
export async function idleSweepMs(rig: Rig, rounds: number): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await sweepOnce(rig));
  return median(times.slice(rounds / 2));
}
