import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { DM_SHARD, HOUR, shardOf } from "../../src/hosting/basics/index.js";
import { RESOLUTION_GATE } from "./evidence.js";
import { type BotProcess, LEASE_MS, SHARD_COUNT } from "./fleet.js";
import { DELIVERIES, type Fault, oneOf, type Scene, waylay } from "./scene.js";

/** Long enough for several sweeps. */
const WATCH_MS = 1000;
const restarting = new WeakSet<object>();

function sender({ arena }: Scene, name: string): BotProcess | undefined {
  return arena.bots.find((bot) => bot.isUp && name.split(" ").includes(bot.name));
}

/** Kills a process and keeps it down past the deadlines of the games that need it, none of which may pass. */
export async function outlastDeadlines({ arena, matches }: Scene, bot: BotProcess): Promise<void> {
  await bot.kill();
  const killedAt = arena.clock.now();
  const games = (await Promise.all(matches.map((match) => match.table()))).flatMap((table) => table?.game ?? []);
  const cutOff = games.filter(
    ({ guildId, timing }) =>
      [DM_SHARD, shardOf(guildId, SHARD_COUNT)].includes(bot.shard) && (timing?.deadline ?? 0) > killedAt,
  );
  if (cutOff.length > 0)
    await arena.jumpTo(Math.min(...cutOff.map(({ timing }) => timing?.deadline ?? 0)) + HOUR, bot.shard);
  await sleep(WATCH_MS);
  for (const { id, logLength } of cutOff) {
    const where = { gameId: id, sequence: { gte: logLength }, input: { path: ["type"], equals: "deadline" } };
    if ((await arena.read((db) => db.logEntry.count({ where }))) > 0)
      arena.findings.add("outage", `game ${id}: a deadline passed while shard ${bot.shard} was down`);
  }
  await bot.start();
}

export const PROCESS_FAULTS = {
  async "kill -9 at a random moment"(scene): Promise<boolean> {
    const bot = oneOf(
      scene.arena.bots.filter(({ isUp }) => isUp),
      scene.random,
    );
    if (!bot) return false;
    if (scene.random() < 0.2) await outlastDeadlines(scene, bot);
    else await bot.kill().then(() => bot.start());
    return true;
  },

  async "kill -9 in a resolution"(scene): Promise<boolean> {
    const gate = new pg.Client({ connectionString: scene.arena.databaseUrl }).on("error", () => {});
    let over = false;
    void scene.ending.then(() => (over = true));
    let bot: BotProcess | undefined;
    try {
      await gate.connect();
      await gate.query("SELECT pg_advisory_lock($1)", [RESOLUTION_GATE]);
      let waiting: { name: string }[] = [];
      while (!over && waiting.length === 0) {
        await sleep(150);
        ({ rows: waiting } = await gate.query(
          `SELECT application_name AS name FROM pg_locks JOIN pg_stat_activity USING (pid)
           WHERE locktype = 'advisory' AND objid = $1 AND mode = 'ShareLock' AND NOT granted`,
          [RESOLUTION_GATE],
        ));
      }
      bot = sender(scene, waiting[0]?.name ?? "");
      await bot?.kill();
    } catch {
      // The database was restarted under it, which opened the gate.
    }
    await gate.end();
    await bot?.start();
    return bot !== undefined;
  },

  "kill -9 in a delivery": (scene): Promise<boolean> =>
    waylay(scene, { ...anyDelivery(scene), afterEffect: scene.random() < 0.7 }, async (userAgent, hold) => {
      const bot = sender(scene, userAgent);
      await bot?.kill();
      hold.release();
      await bot?.start();
      return bot !== undefined;
    }),

  "a process frozen past its lease": (scene): Promise<boolean> =>
    waylay(scene, anyDelivery(scene), async (userAgent, hold) => {
      const thawed = sender(scene, userAgent)?.freeze(LEASE_MS + 700);
      hold.release();
      if (thawed) await scene.arena.steadily(thawed);
      return thawed !== undefined;
    }),

  async "a database restart"({ arena, random }): Promise<boolean> {
    if (restarting.has(arena)) return false;
    restarting.add(arena);
    await arena.postgres.restart(random() * 500);
    restarting.delete(arena);
    return true;
  },
} satisfies Record<string, Fault>;

function anyDelivery({ random }: Scene): (typeof DELIVERIES)[number] {
  return oneOf(DELIVERIES, random) ?? { path: /./ };
}
