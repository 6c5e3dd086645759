import { setTimeout as sleep } from "node:timers/promises";
import { HOUR, MINUTE } from "../../src/hosting/basics/index.js";
import type { Arena } from "./arena.js";
import { checkServer } from "./check-server.js";
import type { Finding } from "./findings.js";
import type { Match } from "./match.js";
import { eventually } from "./waiting.js";

const PATIENCE_MS = 120_000;
/** Further off than any retry but one that waits for a new channel or for the bot's return. */
const LONGEST_RETRY = 6 * MINUTE;
const RECOVERY_PATIENCE_MS = 30_000;
const LOOKS = 3;

/** Waits until the bots have nothing left to do, skipping ahead to each retry. Returns false if that never comes. */
export async function drain(arena: Arena, matches: Match[]): Promise<boolean> {
  const tables = await Promise.all(matches.map((match) => match.table()));
  const homeless = tables.flatMap((it) =>
    it && !arena.discord.channel(it.game.channelId) ? `channel ${it.game.channelId}` : [],
  );
  let calm = 0;
  return eventually(async () => {
    await arena.discord.eventsDelivered();
    const now = new Date(arena.now());
    const [work] = await arena.read(
      (db) => db.$queryRaw<{ busy: boolean; retry: Date | null }[]>`
        SELECT EXISTS (SELECT FROM "Outbox" WHERE status = 'pending' AND "dueAt" <= ${now})
          OR EXISTS (SELECT FROM "Game" WHERE "wakeAt" <= ${now})
          OR EXISTS (SELECT FROM "Heartbeat" WHERE "busySince" IS NOT NULL) AS busy,
          (SELECT max("dueAt") FROM "Outbox" WHERE status = 'pending' AND lane <> ALL (${homeless}::text[])
            AND "dueAt" <= ${new Date(now.getTime() + LONGEST_RETRY)}) AS retry`,
    );
    if (!work?.busy && work?.retry) arena.skipTo(work.retry.getTime());
    calm = work?.busy || work?.retry ? 0 : calm + 1;
    return calm >= 2;
  }, PATIENCE_MS);
}

async function look(arena: Arena, match: Match): Promise<Finding[]> {
  const table = await match.table();
  const found: Finding[] = [];
  if (table)
    checkServer(arena.discord, match, table, (check, what) =>
      found.push({ check, what: `game ${table.game.id}: ${what}` }),
    );
  return found;
}

/**
 * Lets the bots and the hosts put things right, then checks every server. One that was damaged gets an hour, for the
 * audit that finds what happened while no bot was listening. Returns false if the bots are stuck.
 */
export async function settle(arena: Arena, matches: Match[]): Promise<boolean> {
  const lookAt = async (some: Match[]): Promise<Finding[] | undefined> => {
    let found: Finding[] = [];
    for (let attempt = 0; attempt < LOOKS; attempt++) {
      if (!(await drain(arena, matches))) return undefined;
      found = (await Promise.all(some.map((match) => look(arena, match)))).flat();
      if (found.length === 0) break;
      const mended = await Promise.all(some.map((match) => match.mend()));
      // With nothing for a host to do, a second look only rules out an event that was still on its way.
      if (!mended.includes(true)) attempt += 1;
      await sleep(100);
    }
    return found;
  };
  if (!(await arena.comesUp())) return false;
  let found = await lookAt(matches);
  if (found && found.length > 0) {
    const unharmed = await Promise.all(matches.filter(({ damaged }) => !damaged).map((match) => look(arena, match)));
    arena.skipTo(arena.now() + HOUR);
    found = (await lookAt(matches))?.concat(unharmed.flat());
  }
  for (const match of matches) match.damaged = false;
  for (const { check, what } of found ?? []) arena.findings.add(check, what);
  if (!found) arena.findings.add("running", `there was still work to do ${PATIENCE_MS / 1000} s after the last fault`);
  return found !== undefined;
}

/** The bot holds a failed move against its health for five minutes, unless another is stored. */
export async function checkWellAgain(arena: Arena, matches: Match[]): Promise<void> {
  const complaints = async (): Promise<string[]> => {
    const answers = await Promise.all(arena.bots.map((bot) => bot.health()));
    return answers.flatMap((it, shard) => (it?.isWell ? [] : `shard ${shard}: ${it?.says ?? "no answer"}`));
  };
  const isWell = async (): Promise<boolean> => (await complaints()).length === 0;
  if (await eventually(isWell, 1000)) return;
  await drain(arena, matches);
  arena.skipTo(arena.now() + LONGEST_RETRY);
  if (!(await eventually(isWell, RECOVERY_PATIENCE_MS)))
    arena.findings.add("health", `with every fault over, ${(await complaints()).join("; ")}`);
}
