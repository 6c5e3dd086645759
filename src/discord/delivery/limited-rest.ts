import { type InternalRequest, type RateLimitData, REST } from "discord.js";
import { isOurFault, Unanswered } from "./errors.js";
import { withinLimit } from "./time-limit.js";

/** A lane that Discord tells to wait longer than this gives up its turn meanwhile. */
const LONGEST_RATE_LIMIT_WAIT_MS = 5000;

/** A client whose every request ends, and whose errors tell the network's faults from the bot's. */
export class LimitedRest extends REST {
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
}

/** An edit waits for no limit of its own, because the posts behind it in the lane would wait too. */
export function isTooLongAWait({ retryAfter, method, route, global }: RateLimitData): boolean {
  const isEdit = method.toUpperCase() === "PATCH" && route === "/channels/:id/messages/:id";
  return retryAfter > LONGEST_RATE_LIMIT_WAIT_MS || (isEdit && !global);
}
