import { RateLimitError, Routes } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { Unanswered } from "../../src/discord/delivery/errors.js";
import { isTooLongAWait, LimitedRest } from "../../src/discord/delivery/limited-rest.js";
import { DAY } from "../../src/hosting/basics/index.js";
import { startStandIn } from "../../src/stand-in/index.js";

/** A client that may make one request a second, on a machine whose clock is a week fast. */
async function onFastClock() {
  const realNow = Date.now;
  const discord = await startStandIn({ now: realNow });
  const options = { api: discord.apiUrl, globalRequestsPerSecond: 1, retries: 0, rejectOnRateLimit: isTooLongAWait };
  const rest = new LimitedRest(options).setToken(discord.token);
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + 7 * DAY);
  onTestFinished(() => {
    clock.mockRestore();
    return discord.close();
  });
  return { discord, ask: () => rest.get(Routes.user()), putRight: () => clock.mockRestore() };
}

test("a rate limit that was timed by a fast clock is forgotten once the clock is put right", async () => {
  const { discord, ask, putRight } = await onFastClock();
  await ask();
  putRight();
  expect(await ask()).toMatchObject({ id: discord.botId });
});

test("a request that was queued when the clock was put right is not told to wait a week", async () => {
  const { discord, ask, putRight } = await onFastClock();
  const hold = discord.hold({ path: /^\/users\// });
  const [first, queued] = [ask(), ask().catch((error) => error)];
  await hold.reached;
  putRight();
  hold.release();
  await first;
  expect(await queued).toBeInstanceOf(Unanswered);
  expect(await ask()).toMatchObject({ id: discord.botId });
});

test("a long rate limit stands while the clock is merely wrong", async () => {
  const { discord, ask } = await onFastClock();
  discord.fail({ path: /^\/users\//, status: 429, retryAfter: 600 });
  await expect(ask()).rejects.toBeInstanceOf(RateLimitError);
});
