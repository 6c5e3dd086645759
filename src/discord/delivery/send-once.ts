import { createHash } from "node:crypto";
import {
  type APIEmbed,
  type APIMessage,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { type Post, paginate } from "../../hosting/basics/index.js";
import type { QueuedTask } from "../../hosting/upkeep/index.js";
import { filesOf, HEADING, mentionedUserIds, payloadOf } from "../payload.js";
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
  sending: Sending,
  channelId: string,
  post: Post,
  roleId?: string,
): Promise<string> {
  const earlier = await findEarlierTry(job, sending, channelId, post);
  if (earlier) return earlier;
  // Only a post that release 0.1.0 queued, as an embed, can be too long for one message.
  const [first = post, ...more] = paginate(post);
  if (more.length === 0) return send(job, sending.key, channelId, post, roleId);
  const messageId = await sendOnce(job, sending, channelId, first, roleId);
  for (const [at, page] of more.entries())
    await sendOnce(job, { ...sending, key: `${sending.key} page ${at + 2}` }, channelId, page);
  return messageId;
}

async function send(job: Job, key: string, channelId: string, post: Post, roleId?: string): Promise<string> {
  const payload = payloadOf(post);
  const content = roleId ? `<@&${roleId}>${post.title ? "\n" : " "}${payload.content}` : payload.content;
  const allowed = { parse: [], roles: roleId ? [roleId] : [], users: post.ping?.userIds ?? [] };
  const body: RESTPostAPIChannelMessageJSONBody = {
    ...payload,
    content,
    allowed_mentions: allowed,
    nonce: createHash("sha256").update(`nonce ${job.game.secret} ${key} ${channelId}`).digest("base64url").slice(0, 24),
    enforce_nonce: true,
  };
  const { id } = (await job.rest.post(Routes.channelMessages(channelId), { body, files: filesOf(post) })) as APIMessage;
  const users = mentionedUserIds(content);
  if (users.some((userId) => !allowed.users.includes(userId))) {
    // An edit that allows a mention makes it show as a name, and notifies nobody. The post stands without it.
    await job.rest
      .patch(Routes.channelMessage(channelId, id), { body: { content, allowed_mentions: { ...allowed, users } } })
      .catch((err: unknown) => job.hosting.log.warn({ game: job.game.id, err }, "Could not put names to mentions"));
  }
  return id;
}

/**
 * A message's words, less what may differ between tries: the role that is pinged, spaces that Discord trims, a link's
 * preview, and whether it went out as text or, under release 0.1.0, as an embed.
 */
export function gistOf({ content, embeds: [card] }: { content: string; embeds: APIEmbed[] }): string {
  const words = content.replace(/^<@&\d+>\s*/, "") || (card ? `${HEADING}${card.title}${card.description ?? ""}` : "");
  return words.replace(/\s/g, "");
}

/** Looks in the channel's history, because Discord honours a nonce for only a few minutes and an outage can be longer. */
export async function findEarlierTry(
  job: Job,
  { triedSince }: Sending,
  channelId: string,
  post: Post,
): Promise<string | undefined> {
  if (triedSince === undefined) return undefined;
  const gist = gistOf(payloadOf(post));
  const since = Math.min(triedSince, job.hosting.now());
  let after = SnowflakeUtil.generate({ timestamp: since - CLOCK_SKEW });
  for (let page = 0; page < MOST_PAGES; page++) {
    const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
    const history = (await job.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const alike = history.filter((it) => it.author.id === job.botId && gistOf(it) === gist).map((it) => it.id);
    const taken = alike.length > 0 ? await job.queue.accountedFor(job.game.id, alike) : [];
    const found = alike.find((id) => !taken.includes(id));
    if (found || history.length < PAGE) return found;
    after = history.reduce((latest, { id }) => (BigInt(id) > latest ? BigInt(id) : latest), after);
  }
  return undefined;
}
