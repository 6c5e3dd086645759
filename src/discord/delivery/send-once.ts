import { createHash } from "node:crypto";
import { type APIMessage, type RESTPostAPIChannelMessageJSONBody, Routes, SnowflakeUtil } from "discord.js";
import type { QueuedTask } from "../../hosting/outbox-queue.js";
import type { Post } from "../../hosting/post.js";
import { filesOf, payloadOf } from "../payload.js";
import { CLOCK_SKEW, type Job } from "./job.js";

/** Posts a message, unless an earlier try of the same outbox row already did. Returns its id. */
export async function sendOnce(
  job: Job,
  row: QueuedTask,
  channelId: string,
  post: Post,
  roleId?: string,
): Promise<string> {
  const payload = payloadOf(post);
  const body: RESTPostAPIChannelMessageJSONBody = {
    ...payload,
    content: roleId ? `<@&${roleId}> ${payload.content}`.trim() : payload.content,
    allowed_mentions: { parse: [], roles: roleId ? [roleId] : [], users: post.ping?.userIds ?? [] },
    nonce: createHash("sha256")
      .update(`nonce ${job.game.secret} ${row.id} ${channelId}`)
      .digest("base64url")
      .slice(0, 24),
    enforce_nonce: true,
  };
  const earlier = await findEarlierTry(job, row, channelId, body);
  if (earlier) return earlier;
  await job.queue.noteAttempt(row);
  const message = (await job.rest.post(Routes.channelMessages(channelId), {
    body,
    files: filesOf(post),
  })) as APIMessage;
  return message.id;
}

// Discord honours a nonce for only a few minutes, which an outage can outlast.
async function findEarlierTry(
  job: Job,
  row: QueuedTask,
  channelId: string,
  body: RESTPostAPIChannelMessageJSONBody,
): Promise<string | undefined> {
  if (!row.firstTriedAt) return undefined;
  const after = SnowflakeUtil.generate({ timestamp: row.firstTriedAt.getTime() - CLOCK_SKEW });
  const query = new URLSearchParams({ after: String(after), limit: "100" });
  const history = (await job.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
  // A board's text may have moved on since.
  const gist = ({ content, embeds }: Pick<typeof body, "content" | "embeds">): string =>
    [content, embeds?.[0]?.title, row.task.kind === "post" && embeds?.[0]?.description].join().replace(/\s/g, "");
  const alike = history.filter((it) => it.author.id === job.botId && gist(it) === gist(body)).map((it) => it.id);
  const taken = await job.queue.accountedFor(row.lane, alike);
  return alike.find((id) => !taken.includes(id));
}
