import { MINUTE } from "../../src/hosting/basics/index.js";
import { GRACE, PRIORITY } from "../../src/hosting/game/index.js";
import type { Arena } from "./arena.js";
import { real } from "./clock.js";
import { eventually } from "./waiting.js";

export const PHASE_MINUTES = 30;
/** How long after a deadline a bot in good order has ended or extended the phase. */
const VERDICT_PATIENCE = 90_000;
const LAST_LOOK = 1000;

/** A phase that is open, as it stood at one moment. */
export interface Phase {
  gameId: number;
  guildId: string;
  deadline: number;
  logLength: number;
}

export interface Fate {
  /** Only the clock ends a phase in this sense. One that a vote ended, or that is paused, is "set aside". */
  is: "open" | "ended" | "extended" | "set aside";
  deadline: number;
}

const IS_OPEN = `status = 'running' AND details->'pause' IS NULL AND details->'held' IS NULL`;
const DEADLINE = `(details#>>'{timing,deadline}')::float8`;
const PHASE = `id AS "gameId", "guildId", ${DEADLINE} AS deadline, (details->>'logLength')::int AS "logLength"`;

export function openPhases(arena: Arena): Promise<Phase[]> {
  return arena.read((db) => db.$queryRawUnsafe(`SELECT ${PHASE} FROM "Game" WHERE ${IS_OPEN}`));
}

/**
 * Moves the deadlines of the open phases, or of those in `only`, to `lead` from now, as if they had run their course.
 * A jump of the clocks would not do, since that is an outage.
 */
export function bringDeadlines(arena: Arena, lead: number, only?: Phase[]): Promise<Phase[]> {
  const sql = `
    WITH moved AS (
      UPDATE "Game" SET "wakeAt" = to_timestamp($1::float8 / 1000), details = jsonb_set(details, '{timing}',
        details->'timing' || jsonb_build_object('madeUpTo', $1::float8, 'remindAt', $1::float8, 'deadline', $2::float8))
      WHERE ${IS_OPEN} AND ($3::int[] IS NULL OR id = ANY ($3::int[])) RETURNING *
    ), tallies AS (
      INSERT INTO "Outbox" ("gameId", lane, task, priority, "dueAt")
      SELECT id, 'channel ' || "channelId", '{"kind": "board", "board": "tally"}', ${PRIORITY.announcement}, "wakeAt" FROM moved
    ) SELECT ${PHASE} FROM moved`;
  const ids = only?.map(({ gameId }) => gameId) ?? null;
  return arena.read((db) => db.$queryRawUnsafe(sql, arena.now(), arena.now() + lead, ids));
}

export async function fateOf(arena: Arena, { gameId, deadline, logLength }: Phase): Promise<Fate> {
  const sql = `
    SELECT ${DEADLINE} AS deadline, CASE
      WHEN details#>>'{held,input,type}' = 'deadline' OR EXISTS (${SINCE} AND input->>'type' = 'deadline') THEN 'ended'
      WHEN NOT (${IS_OPEN}) OR EXISTS (${SINCE} AND "stateBefore" IS NOT NULL) THEN 'set aside'
      WHEN ${DEADLINE} = $3::float8 THEN 'open' ELSE 'extended' END AS is
    FROM "Game" WHERE id = $1::int`;
  const [fate] = await arena.read((db) => db.$queryRawUnsafe<Fate[]>(sql, gameId, logLength, deadline));
  if (!fate) throw new Error(`Game ${gameId} is gone.`);
  return fate;
}

const SINCE = `SELECT FROM "LogEntry" WHERE "gameId" = $1::int AND sequence >= $2::int`;

/** Waits for the bot to deal with a deadline, and checks that it did not end the phase before it. */
export async function awaitFate(arena: Arena, phase: Phase): Promise<Fate> {
  await arena.sleepUntil(phase.deadline - LAST_LOOK);
  await checkNotEarly(arena, phase);
  await arena.sleepUntil(phase.deadline + GRACE);
  const isDecided = async (): Promise<boolean> => (await fateOf(arena, phase)).is !== "open";
  await eventually(isDecided, real(VERDICT_PATIENCE));
  return fateOf(arena, phase);
}

export async function checkNotEarly(arena: Arena, phase: Phase): Promise<void> {
  const fate = await fateOf(arena, phase);
  const early = phase.deadline - arena.now();
  if (fate.is === "ended" && early > 0)
    arena.findings.add("timely", `game ${phase.gameId}: a phase ended ${Math.ceil(early / 1000)} s early, or more`);
}

/** The longest that the rules can give: what is left, half a phase for an outage, and the wait for the host's hour. */
const FURTHEST = 3 * PHASE_MINUTES * MINUTE;

export function checkNotFar(arena: Arena, { gameId, deadline }: Phase): void {
  if (deadline - arena.now() > FURTHEST)
    arena.findings.add("timely", `game ${gameId}: its deadline was thrown to ${new Date(deadline).toISOString()}`);
}

/** For a phase whose players could not act from before its deadline until `backAt`. */
export async function checkExtended(arena: Arena, phase: Phase, backAt: number, cause: string): Promise<void> {
  const report = (what: string): void => arena.findings.add("outage", `game ${phase.gameId}: after ${cause}, ${what}`);
  const { is, deadline } = await awaitFate(arena, phase);
  if (is === "ended") report(`the phase was ended at ${new Date(phase.deadline).toISOString()}, with no extension`);
  if (is !== "extended") return;
  // Half a phase is promised. The bot may have granted it while the players were still cut off.
  const left = Math.round((deadline - backAt) / MINUTE);
  if (left < PHASE_MINUTES / 3) report(`players had only ${left} minutes more`);
  const stamp = `<t:${Math.floor(deadline / 1000)}:`;
  const told = await arena.read(
    (db) => db.$queryRaw<unknown[]>`
      SELECT id FROM chaos.queued WHERE game = ${phase.gameId}
        AND task#>>'{destination,to}' = 'channel' AND strpos(task#>>'{post,text}', ${stamp}) > 0`,
  );
  if (told.length === 0) report("the new deadline was not announced");
}
