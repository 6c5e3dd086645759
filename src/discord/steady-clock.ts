import { type REST, RequestMethod, Routes } from "discord.js";
import type { Logger } from "pino";
import { MINUTE } from "../hosting/basics/index.js";
import { hasJumpedSince, machineOrigin } from "./delivery/machine-clock.js";
import { withinLimit } from "./delivery/time-limit.js";

const CHECK_INTERVAL = 10 * MINUTE;
/** A Date header gives whole seconds. */
const SECOND = 1000;

/** Discord's time, by which commands are stamped. Nothing that is done to the machine's clock moves it. */
export class SteadyClock {
  /** The time at which `performance.now()` was 0: by this clock, and by the machine's at the last check. */
  private origin: number;
  private machineOrigin: number;
  private checkedAt = 0;

  constructor(private readonly log: Logger) {
    this.origin = this.machineOrigin = machineOrigin();
  }

  readonly now = (): number => Math.round(this.origin + performance.now());

  /** The machine's clock was set, or the machine slept and this one stood still. Only Discord can say which. */
  get isInDoubt(): boolean {
    return hasJumpedSince(this.machineOrigin);
  }

  /** Sets the clock if it is in doubt, and throws if that fails. A routine check is not waited for. */
  async keepRight(rest: REST): Promise<void> {
    if (this.isInDoubt) {
      await this.set(rest);
    } else if (performance.now() - this.checkedAt > CHECK_INTERVAL) {
      this.set(rest).catch((error: unknown) => this.log.debug({ err: error }, "Could not ask Discord for the time"));
    }
  }

  async set(rest: REST): Promise<void> {
    const askedAt = performance.now();
    this.checkedAt = askedAt;
    const response = await withinLimit(2 * rest.options.timeout, (signal) =>
      rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.user(), signal }),
    );
    const answeredAt = performance.now();
    await withinLimit(rest.options.timeout, () => response.arrayBuffer());
    const date = Date.parse(response.headers.get("date") ?? "");
    const [machine, earliest, latest] = [machineOrigin(), date - answeredAt, date + SECOND - askedAt];
    // Written so that without a header everything fits, and the machine is believed.
    const fits = (origin: number): boolean => !(origin < earliest - SECOND || origin > latest + SECOND);
    this.origin = [machine, this.origin].find(fits) ?? earliest + SECOND / 2;
    this.machineOrigin = machine;
    if (this.origin === machine) return;
    const secondsFast = Math.round((machine - this.origin) / SECOND);
    this.log.warn({ secondsFast }, "This machine's clock is wrong, so games go by Discord's");
  }
}
