import type { APIMessage, GatewayMessageCreateDispatchData as Message } from "discord.js";
import { PLAIN_LENGTH, type Post, Refused, shorten } from "../../hosting/basics/index.js";
import { WINDOW_SECONDS } from "../command-rate.js";
import { isRefusal } from "../delivery/errors.js";
import type { InFlight } from "../in-flight.js";
import type { MoveFailures } from "../move-failures.js";
import { REFUSAL_MARK } from "../reply.js";
import type { Reply, Request } from "../request.js";
import { replyTo, senderOf } from "./message.js";

const REMEMBERED = 20_000;
const OUR_FAULT =
  "Something went wrong on my side, so I cannot confirm that. Check with `/role` or `/votes`, and send it again if it is missing.";

export interface Parts {
  services: Omit<Request, "caller">;
  inFlight: InFlight;
  failures: MoveFailures;
  botId: string;
  run(what: string, work: Promise<unknown>): unknown;
}

/** Takes messages the way that commands go: counted toward a person's rate, in order, and awaited by deadlines. */
export class Intake {
  /** Oldest first. */
  private readonly seen = new Set<string>();

  constructor(readonly parts: Parts) {}

  /**
   * Nothing is awaited before `track`, so no deadline can slip past a message that has arrived. One that may be no
   * move at all fails quietly, since it may have nothing to do with the bot.
   */
  async handle(
    message: Message,
    isMove: boolean,
    work: (request: Request) => Promise<Reply | undefined>,
  ): Promise<void> {
    const { services, inFlight, failures } = this.parts;
    const caller = senderOf(message);
    const tooMany = inFlight.whyTooMany(caller);
    if (tooMany) {
      const window = Math.floor(caller.sentAt / (WINDOW_SECONDS * 1000));
      if (!isMove || !this.isNew(`too many ${caller.userId} ${window}`)) return;
      return this.send(message, new Refused(`${tooMany} Until then I will not read or answer any more of yours.`));
    }
    const outcome = await inFlight.track(caller, isMove, async (earlier) => {
      await earlier;
      return work({ ...services, caller }).catch((error: unknown) => {
        if (error instanceof Refused) return error;
        if (!isMove) throw error;
        failures.noteError(caller, error, message.guild_id);
        return this.asRefusal(error);
      });
    });
    if (outcome) await this.send(message, outcome);
  }

  asRefusal(error: unknown): Refused {
    if (error instanceof Refused) return error;
    this.parts.services.hosting.log.error({ err: error }, "A plain message failed");
    return new Refused(OUR_FAULT);
  }

  async send(message: APIMessage, reply: Reply | Refused, key?: string): Promise<void> {
    const { rest, hosting } = this.parts.services;
    const outcome = typeof reply === "function" ? await reply().catch((error) => this.asRefusal(error)) : reply;
    const post: Post =
      outcome instanceof Refused ? { text: shorten(`${REFUSAL_MARK} ${outcome.message}`, PLAIN_LENGTH) } : outcome;
    await replyTo(rest, message, post, key).catch((err: unknown) => {
      if (!isRefusal(err)) throw err;
      hosting.log.warn({ err }, "Discord refused the answer to a message");
    });
  }

  /** True once for each key. Discord may send an event twice. */
  isNew(key: string): boolean {
    if (this.seen.has(key)) return false;
    const [oldest] = this.seen;
    if (oldest && this.seen.size >= REMEMBERED) this.seen.delete(oldest);
    this.seen.add(key);
    return true;
  }

  /** When it was edited, if that edit is news and within its writer's rate. A link's preview repeats the last one. */
  newEdit(message: Message): number | undefined {
    if (!message.edited_timestamp) return undefined;
    const sentAt = Date.parse(message.edited_timestamp);
    if (!this.isNew(`${message.id} ${sentAt}`)) return undefined;
    return this.parts.inFlight.whyTooMany({ ...senderOf(message), sentAt }) ? undefined : sentAt;
  }
}
