import { type APIMessage, type REST, Routes, SnowflakeUtil } from "discord.js";
import type { Hosting } from "../../hosting/basics/index.js";
import { liveInboxes } from "../../hosting/plain/index.js";
import { withinLimit } from "../delivery/time-limit.js";
import { isByPerson } from "./message.js";

const LOOKED_AT = 50;
/** What is sent this long after the login comes over the gateway, even if the clock is a little out. */
const CLOCK_MARGIN = 5000;
const MOST_ANSWERED = 3;
const REQUEST_MS = 30_000;

/**
 * Discord does not resend what came while the bot was logged out, so this looks in the DMs of everyone in a live game.
 * It asks for one at a time, to leave room for the outbox.
 */
export async function answerMissedDms(
  { hosting, rest }: { hosting: Hosting; rest: REST },
  answer: (message: APIMessage) => Promise<void>,
  stopped: AbortSignal,
): Promise<void> {
  const until = hosting.now() + CLOCK_MARGIN;
  const query = new URLSearchParams({ limit: String(LOOKED_AT) });
  for (const { channelId, since, handledIds } of await liveInboxes(hosting)) {
    if (stopped.aborted) return;
    try {
      const route = Routes.channelMessages(channelId);
      const history = (await withinLimit(
        REQUEST_MS,
        (signal) => rest.get(route, { query, signal }),
        stopped,
      )) as APIMessage[];
      const missed = unanswered(history).filter(({ id }) => {
        const sentAt = SnowflakeUtil.timestampFrom(id);
        return sentAt > since && sentAt <= until && !handledIds.includes(id);
      });
      for (const message of missed.slice(0, MOST_ANSWERED).reverse()) await answer(message);
    } catch (err) {
      if (stopped.aborted) return;
      hosting.log.warn({ err }, "Could not look for DMs that came while the bot was away");
    }
  }
}

/** The person's messages since the last one that has a reply, newest first as Discord lists them. */
function unanswered(history: APIMessage[]): APIMessage[] {
  const answered = history.flatMap(({ author, message_reference: to }) => (author.bot && to?.message_id) || []);
  const own = history.filter(isByPerson);
  const last = own.findIndex(({ id }) => answered.includes(id));
  return last < 0 ? own : own.slice(0, last);
}
