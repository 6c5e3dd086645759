import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startUpkeep } from "../../src/cli/upkeep.js";
import { repeat } from "../../src/discord/repeat.js";
import { DAY, HOUR } from "../../src/hosting/basics/schedule.js";

const EVERY_TWO_SECONDS = "*/2 * * * * *";
/** Three seconds before New York's clocks go back. */
const START = Date.UTC(2027, 10, 7, 5, 59, 57);

beforeEach(() => {
  vi.stubEnv("TZ", "America/New_York");
  vi.useFakeTimers({ now: START });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([0, -HOUR, 7 * DAY, 20_000 * DAY])("a job keeps its pace after the clock steps by %i ms", async (step) => {
  const work = vi.fn();
  const job = repeat(EVERY_TWO_SECONDS, work);
  vi.setSystemTime(START + step);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(work).toHaveBeenCalledTimes(5);
  job.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test("a slot is skipped while the run before it goes on", async () => {
  const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 3000)));
  const job = repeat(EVERY_TWO_SECONDS, work);
  await vi.advanceTimersByTimeAsync(10_000);
  job.stop();
  expect(work).toHaveBeenCalledTimes(3);
});

test.each([-7 * DAY, 7 * DAY])("backups and expiry stay hourly after the clock steps by %i ms", async (step) => {
  const findMany = vi.fn(async () => []);
  const settings = { DATABASE_URL: "postgresql://server", KEEP_GAMES_DAYS: 1, KEEP_MESSAGES_DAYS: 1 };
  const upkeep = startUpkeep(settings, undefined, { db: { game: { findMany } }, now: Date.now });
  vi.setSystemTime(START + step);
  await vi.advanceTimersByTimeAsync(3 * HOUR);
  await upkeep.stop();
  expect(findMany).toHaveBeenCalledTimes(1 + 3);
});
