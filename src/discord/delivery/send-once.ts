import { createHash } from "node:crypto";
import { type APIMessage, type RESTPostAPIChannelMessageJSONBody, Routes, SnowflakeUtil } from "discord.js";
import type { Post } from "../../hosting/basics/index.js";
import type { QueuedTask } from "../../hosting/upkeep/index.js";
import { filesOf, type Payload, payloadOf } from "../payload.js";
import { CLOCK_SKEW, type Job } from "./job.js";

const PAGE = 100;
const MOST_PAGES = 100;

/** One message, over all the tries that it takes. */
export interface Sending {
  key: string;
  /** When the first try was, if this is not it. */
  triedSince?: number;
}

export function sendingOf(row: QueuedTask): Sending {
  return { key: String(row.id), triedSince: row.firstTriedAt?.getTime() };
}

/** Posts a message, unless an earlier try already did. Returns its id. */
export async function sendOnce(
  job: Job,
  { key, triedSince }: Sending,
  channelId: string,
  post: Post,
  roleId?: string,
): Promise<string> {
  const payload = payloadOf(post);
  const earlier = triedSince === undefined ? undefined : await findEarlierTry(job, triedSince, channelId, payload);
  if (earlier) return earlier;
  const body: RESTPostAPIChannelMessageJSONBody = {
    ...payload,
    content: roleId ? `<@&${roleId}> ${payload.content}`.trim() : payload.content,
    allowed_mentions: { parse: [], roles: roleId ? [roleId] : [], users: post.ping?.userIds ?? [] },
    nonce: createHash("sha256").update(`nonce ${job.game.secret} ${key} ${channelId}`).digest("base64url").slice(0, 24),
    enforce_nonce: true,
  };
  const message = (await job.rest.post(Routes.channelMessages(channelId), {
    body,
    files: filesOf(post),
  })) as APIMessage;
  return message.id;
}

/** A message's words, less what may differ between tries: the role that is pinged, and spaces that Discord trims. */
export function gistOf({ content, embeds }: Pick<Payload, "content" | "embeds">): string {
  return [content.replace(/^<@&\d+>/, ""), embeds[0]?.title, embeds[0]?.description].join().replace(/\s/g, "");
}

// Discord honours a nonce for only a few minutes, which an outage can outlast.
async function findEarlierTry(
  job: Job,
  since: number,
  channelId: string,
  payload: Payload,
): Promise<string | undefined> {
  let after = SnowflakeUtil.generate({ timestamp: since - CLOCK_SKEW });
  for (let page = 0; page < MOST_PAGES; page++) {
    const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
    const history = (await job.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const alike = history
      .filter((it) => it.author.id === job.botId && gistOf(it) === gistOf(payload))
      .map((it) => it.id);
    const taken = alike.length > 0 ? await job.queue.accountedFor(job.game.id, alike) : [];
    const found = alike.find((id) => !taken.includes(id));
    if (found || history.length < PAGE) return found;
    after = history.reduce((latest, { id }) => (BigInt(id) > latest ? BigInt(id) : latest), after);
  }
  return undefined;
}
