import { setTimeout as sleep } from "node:timers/promises";
import { HTTPError, RateLimitError } from "discord.js";
import { type Bot, type BotOptions, startBot } from "../discord/bot.js";
import { MINUTE } from "../hosting/basics/index.js";
import { type Settings, UsageError } from "./environment.js";
import { loginProblem } from "./problems.js";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 5 * MINUTE;

/** Tries for as long as Discord says that the trouble is its own, with longer and longer waits. */
export async function logIn(settings: Settings, options: BotOptions, onWait: (why: string) => void): Promise<Bot> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      return await startBot(options);
    } catch (error) {
      const problem = loginProblem(error, settings);
      if (options.signal?.aborted || !isPassing(error)) throw new UsageError(problem);
      onWait(`${problem} Trying again in ${wait / 1000} seconds.`);
      await sleep(wait, undefined, { signal: options.signal });
    }
  }
}

function isPassing(error: unknown): boolean {
  if (error instanceof HTTPError || error instanceof RateLimitError) return true;
  return error instanceof Error && /^Unexpected server response: (5\d\d|429)$/.test(error.message);
}
