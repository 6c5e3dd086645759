import { type InternalRequest, type RateLimitData, RateLimitError, REST, type ResponseLike } from "discord.js";
import { isOurFault, Unanswered } from "./errors.js";
import { hasJumpedSince, machineOrigin } from "./machine-clock.js";
import { withinLimit } from "./time-limit.js";

/** A lane that Discord tells to wait longer than this gives up its turn meanwhile. */
const LONGEST_RATE_LIMIT_WAIT_MS = 5000;

/** A client whose every request ends, and whose errors tell the network's faults from the bot's. */
export class LimitedRest extends REST {
  private limitsOrigin = machineOrigin();

  override async request(request: InternalRequest): Promise<unknown> {
    // Each try has discord.js's time-out, and as long again is left for queueing and rate limits.
    const limit = 2 * this.options.timeout * (this.options.retries + 1);
    try {
      return await withinLimit(limit, (signal) => super.request({ ...request, signal }), request.signal);
    } catch (error) {
      // The network's errors have a code or a cause, and a body that was cut short does not parse.
      const isMisuse = error instanceof TypeError && !("code" in error) && error.cause === undefined;
      throw isOurFault(error) && !isMisuse ? new Unanswered("Discord did not answer", { cause: error }) : error;
    }
  }

  /** discord.js times rate limits by the machine's clock, so after an hour's step back it would wait for an hour. */
  override async queueRequest(request: InternalRequest): Promise<ResponseLike> {
    const origin = machineOrigin();
    this.forgetMistimedLimits();
    try {
      return await super.queueRequest(request);
    } catch (error) {
      if (!(error instanceof RateLimitError && hasJumpedSince(origin))) throw error;
      throw new Unanswered("The machine's clock jumped during a rate limit", { cause: error });
    } finally {
      this.forgetMistimedLimits();
    }
  }

  private forgetMistimedLimits(): void {
    if (!hasJumpedSince(this.limitsOrigin)) return;
    this.limitsOrigin = machineOrigin();
    this.globalReset = -1;
    this.globalDelay = null;
    this.handlers.clear();
  }
}

/** An edit waits for no limit of its own, because the posts behind it in the lane would wait too. */
export function isTooLongAWait({ retryAfter, method, route, global }: RateLimitData): boolean {
  const isEdit = method.toUpperCase() === "PATCH" && route === "/channels/:id/messages/:id";
  return retryAfter > LONGEST_RATE_LIMIT_WAIT_MS || (isEdit && !global);
}
