import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { startBot } from "../../src/discord/bot.js";
import { SteadyClock } from "../../src/discord/steady-clock.js";
import { DAY, HOUR } from "../../src/hosting/basics/schedule.js";
import { useStage } from "../support/table.js";

const bot = useStage();
const CAST = { m: "mafia", a: "villager", b: "villager", c: "villager", d: "villager" };
const RealDate = Date;
const log = pino({ level: "silent" });

/** The bot on node-cron, six seconds before the end of a one-minute day, on a machine whose clock the test can set. */
async function lastSeconds(machineTime?) {
  const { stage } = bot;
  const town = await bot.lobby(Object.keys(CAST));
  await town.ok("host", "setup schedule", { day: "1m" });
  await town.deal(CAST, { idleSelfVote: false });
  const { deadline } = (await town.game()).timing;
  await stage.wait(deadline - 6000 - stage.now);
  await stage.stopBot();

  const origin = stage.now - performance.now();
  const trueTime = () => Math.round(origin + performance.now());
  const machine = { fastBy: machineTime ? machineTime - stage.now : 0, asleepFor: 0 };
  const discordTime = () => trueTime() + machine.asleepFor;
  const running = setInterval(() => stage.setClock(discordTime(), []), 100);
  class MachineDate extends RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [MachineDate.now()]));
    }
    static now = () => discordTime() + machine.fastBy;
    static [Symbol.hasInstance] = (it) => it instanceof RealDate;
  }
  vi.stubGlobal("Date", MachineDate);
  const clock = new SteadyClock(log);
  const hosting = { ...stage.hosting(), log, now: clock.now };
  // Few enough requests a second for a stale rate limit to show.
  const rest = { api: stage.discord.apiUrl, globalRequestsPerSecond: 4 };
  const live = await startBot({ token: stage.discord.token, rest, hosting, clock });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await live.stop();
    clearInterval(running);
    vi.unstubAllGlobals();
    await stage.startBot();
  });
  const turnsOnTime = async () => {
    await expect.poll(() => town.said(), { timeout: 40_000, interval: 200 }).toMatch(/Dusk of Day 1|out of reach/);
    expect(town.said()).not.toContain("out of reach");
    const { phaseStartedAt } = (await town.game()).timing;
    expect(phaseStartedAt - deadline).toBeGreaterThanOrEqual(5000);
    expect(phaseStartedAt - deadline).toBeLessThan(25_000);
    expect(await live.problem()).toBeUndefined();
  };
  return { town, deadline, machine, live, turnsOnTime };
}

test.each([
  ["back an hour", -HOUR],
  ["forward a week", 7 * DAY],
])("with the clock set %s, the day ends on time", async (_, step) => {
  const { machine, turnsOnTime } = await lastSeconds();
  machine.fastBy = step;
  await turnsOnTime();
});

test("with the clock two hours fast for six seconds, the day ends on time", async () => {
  const { machine, turnsOnTime } = await lastSeconds();
  machine.fastBy = 2 * HOUR;
  await sleep(6000);
  machine.fastBy = 0;
  await turnsOnTime();
});

test("in the hour that New York has twice, on a clock that was wrong from the start, the day ends on time", async () => {
  vi.stubEnv("TZ", "America/New_York");
  const { turnsOnTime } = await lastSeconds(RealDate.UTC(2027, 10, 7, 5, 59, 57));
  await turnsOnTime();
});

test("a machine that slept through the deadline has had an outage, and says so while it cannot learn the time", async () => {
  const { town, deadline, machine, live } = await lastSeconds();
  const mend = town.discord.fail({ path: /^\/users\/@me$/, status: 503, times: 1000 });
  machine.asleepFor = HOUR;
  await expect.poll(() => live.problem(), { timeout: 20_000 }).toContain("clock has jumped");
  mend();
  await expect.poll(() => town.said(), { timeout: 20_000 }).toContain("out of reach");
  expect((await town.game()).timing.deadline).toBeGreaterThan(deadline + HOUR);
  expect(await town.phase()).toBe("Day 1");
});
