import { setTimeout as sleep } from "node:timers/promises";
import { DAY, HOUR } from "../../src/hosting/basics/index.js";
import { real } from "./clock.js";
import { type Fault, oneOf } from "./scene.js";

const A_MOMENT = 6000;

/**
 * Sets the clock of one process, or of all, wrong by one of these. It is put right, which is a step the other way,
 * after a moment or once the phases have turned.
 */
function step(errors: number[]): Fault {
  return async ({ arena, random, ending }) => {
    const clockError = oneOf(errors, random) ?? 0;
    const one = random() < 0.3 && oneOf(arena.bots, random);
    const bots = one ? [one] : arena.bots;
    arena.note(`The clock of shard ${bots.map(({ shard }) => shard).join(" and ")} is off by ${clockError / HOUR} h`);
    for (const bot of bots) bot.alter({ clockError });
    await (random() < 0.25 ? sleep(real(A_MOMENT)) : ending);
    for (const bot of bots) bot.alter({ clockError: 0 });
    arena.note("The clocks are right");
    return true;
  };
}

export const CLOCK_FAULTS = {
  "a clock set back": step([-HOUR, -DAY]),
  "a clock set forward": step([2 * HOUR, 7 * DAY]),
} satisfies Record<string, Fault>;
