import { setTimeout as sleep } from "node:timers/promises";
import { type APIMessage, MessageType, type REST, Routes, SnowflakeUtil } from "discord.js";
import { type Caller, type Post, paginate } from "../../hosting/basics/index.js";
import { isRefusal } from "../delivery/errors.js";
import { withinLimit } from "../delivery/time-limit.js";
import { filesOf, payloadOf } from "../payload.js";

const ATTEMPTS = 4;
const PAUSE_MS = 250;
const REQUEST_MS = 30_000;

export function isByPerson({ author, webhook_id, type }: APIMessage): boolean {
  return !author.bot && !webhook_id && (type === MessageType.Default || type === MessageType.Reply);
}

/** A message stands in for an interaction: its id is as unique, and bears Discord's time too. */
export function senderOf({ id, author, channel_id: channelId }: APIMessage): Caller {
  return {
    userId: author.id,
    username: author.username,
    name: author.global_name ?? author.username,
    interactionId: id,
    sentAt: SnowflakeUtil.timestampFrom(id),
    channelId,
  };
}

/**
 * Answers a message where it was sent, as a reply to it. Like an interaction's answer it bypasses the outbox, which
 * needs a game and a working database. Its nonce makes a repeat harmless; `key` tells two answers to one message apart.
 */
export async function replyTo(rest: REST, message: APIMessage, post: Post, key = ""): Promise<void> {
  for (const [at, page] of paginate(post).entries()) {
    const body = {
      ...payloadOf(page),
      allowed_mentions: { parse: [], replied_user: true },
      message_reference: at === 0 ? { message_id: message.id, fail_if_not_exists: false } : undefined,
      nonce: `${BigInt(message.id).toString(36)} ${at} ${key}`.trim(),
      enforce_nonce: true,
    };
    const route = Routes.channelMessages(message.channel_id);
    await persist((signal) => rest.post(route, { body, files: filesOf(page), signal }));
  }
}

async function persist(request: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await withinLimit(REQUEST_MS, request);
    } catch (error) {
      if (isRefusal(error) || attempt === ATTEMPTS) throw error;
      await sleep(attempt * PAUSE_MS);
    }
  }
}
