import { setTimeout as sleep } from "node:timers/promises";
import type { BotProcess } from "./bot-process.js";
import { real } from "./clock.js";
import { DELIVERIES, type Fault, oneOf, type Scene, waylay } from "./scene.js";
import { eventually } from "./waiting.js";

/** A lease lasts 20 seconds. */
const PAST_A_LEASE = 24_000;
const restarting = new WeakSet<object>();

function sender({ arena }: Scene, userAgent: string): BotProcess | undefined {
  return arena.bots.find((bot) => bot.isUp && userAgent.split(" ").includes(bot.name));
}

/** Ends a process that is at work. The supervisor starts it again. */
function ending(how: "kill" | "terminate"): Fault {
  return async ({ arena, random }) => {
    const bot = oneOf(
      arena.bots.filter(({ isUp }) => isUp),
      random,
    );
    await bot?.[how]();
    return bot !== undefined;
  };
}

export const PROCESS_FAULTS = {
  "kill -9 at a random moment": ending("kill"),
  SIGTERM: ending("terminate"),

  async "kill -9 in a resolution"({ arena: { bots }, ending }): Promise<boolean> {
    const kills = (): number => bots.reduce((sum, bot) => sum + bot.killsInResolutions, 0);
    const before = kills();
    let isOver = false;
    void ending.then(() => (isOver = true));
    for (const bot of bots) bot.alter({ stopsInResolution: true });
    await eventually(() => isOver || kills() > before, Number.POSITIVE_INFINITY);
    for (const bot of bots) bot.alter({ stopsInResolution: false });
    return kills() > before;
  },

  "kill -9 in a delivery": (scene): Promise<boolean> =>
    waylay(scene, { ...anyDelivery(scene), afterEffect: scene.random() < 0.7 }, async (userAgent) => {
      const bot = sender(scene, userAgent);
      await bot?.kill();
      return bot !== undefined;
    }),

  "a process frozen past its lease": (scene): Promise<boolean> =>
    waylay(scene, anyDelivery(scene), async (userAgent, hold) => {
      const thaw = sender(scene, userAgent)?.freeze();
      hold.release();
      if (thaw) await sleep(real(PAST_A_LEASE)).then(thaw);
      return thaw !== undefined;
    }),

  async "a database restart"({ arena, random }): Promise<boolean> {
    if (!arena.server || restarting.has(arena)) return false;
    restarting.add(arena);
    await arena.server.postgres.restart(random() * 500);
    restarting.delete(arena);
    return true;
  },

  "database connections dropped in silence": async ({ arena }): Promise<boolean> =>
    (arena.server?.proxy.silence() ?? 0) > 0,
} satisfies Record<string, Fault>;

function anyDelivery({ random }: Scene): (typeof DELIVERIES)[number] {
  return oneOf(DELIVERIES, random) ?? { path: /./ };
}
