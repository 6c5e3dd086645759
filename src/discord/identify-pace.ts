import { setTimeout as sleep } from "node:timers/promises";
import { type APIGatewayBotInfo, type REST, Routes } from "discord.js";
import type { Logger } from "pino";

/**
 * Discord resets the token of a bot that identifies over 1000 times in a day. Once half are spent, this spreads the
 * rest over what is left of the day. The count is Discord's own, so it covers a process that keeps being restarted.
 */
export class IdentifyPace {
  /** Outlasts a connection that closes during the wait. */
  private notBefore?: number;

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  async wait(signal?: AbortSignal): Promise<void> {
    this.notBefore ??= performance.now() + (await this.pause());
    const left = this.notBefore - performance.now();
    if (left > 0) await sleep(left, undefined, { signal });
    this.notBefore = undefined;
  }

  private async pause(): Promise<number> {
    const info = (await this.rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const { total, remaining, reset_after: resetAfter } = info.session_start_limit;
    if (remaining >= total / 2) return 0;
    const pause = resetAfter / Math.max(1, remaining);
    this.log.warn(
      { remaining, seconds: Math.round(pause / 1000) },
      "Few of today's logins are left, so this one waits",
    );
    return pause;
  }
}
