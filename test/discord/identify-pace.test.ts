import { expect, test, vi } from "vitest";
import { IdentifyPace } from "../../src/discord/identify-pace.js";
import { DAY } from "../../src/hosting/basics/schedule.js";

function paceWith(remaining) {
  const get = vi.fn(async () => ({ session_start_limit: { total: 1000, remaining, reset_after: DAY } }));
  const warn = vi.fn();
  return { pace: new IdentifyPace({ get }, { warn }), get, warn };
}

test("with half of the day's identifies left, none waits", async () => {
  await expect(paceWith(500).pace.wait(AbortSignal.abort())).resolves.toBeUndefined();
});

test.each([
  [400, 216],
  [1, 86_400],
  [0, 86_400],
])(
  "with %i left, the next waits %i seconds, which a new connection does not start afresh",
  async (remaining, seconds) => {
    const { pace, get, warn } = paceWith(remaining);
    for (let connection = 0; connection < 2; connection++)
      await expect(pace.wait(AbortSignal.abort())).rejects.toThrow(/aborted/);
    expect(warn.mock.calls).toEqual([[{ remaining, seconds }, expect.any(String)]]);
    expect(get).toHaveBeenCalledTimes(1);
  },
);
