import { createHash, randomUUID } from "node:crypto";
import { type APIMessage, RESTJSONErrorCodes as Code, Routes } from "discord.js";
import { type Post, paginate } from "../../hosting/basics/index.js";
import type { Board } from "../../hosting/game/index.js";
import { boardState } from "../../hosting/play/index.js";
import type { Fixture } from "../../hosting/upkeep/index.js";
import { mentionedUserIds, payloadOf } from "../payload.js";
import { isRefusal } from "./errors.js";
import { type Job, unless } from "./job.js";
import { findEarlierTry, gistOf, sendOnce } from "./send-once.js";
import { withinLimit } from "./time-limit.js";

/** Shorter than for other requests, because posts are waiting behind it and an edit can be made again. */
const EDIT_PATIENCE_MS = 5000;

interface Shown {
  digest: string;
  pinned: boolean;
  /** Set until the message is known to exist. Whichever update comes next finishes posting it, so there is only one. */
  posting?: { key: string; since: number; post: Post };
}

/** Makes a board show what it should: by an edit if its message is there, else by a new one. A recheck reads it first. */
export async function updateBoard(job: Job, board: Board, recheck: boolean): Promise<void> {
  const { rest, fixtures, game } = job;
  const { post, pinned, wanted } = boardState(job, board);
  const digest = digestOf(post);
  let current = await fixtures.get<Shown>(board);
  const unfinished = current?.data.posting;
  if (unfinished) current = await finishPosting(job, board, unfinished, true);
  if (current && (recheck || unfinished)) current = await readBack(job, current, post);
  if (current && current.data.digest !== digest && !(await edit(job, current.discordId, post))) current = undefined;
  if (!current && !wanted) return fixtures.forget(board);
  if (!current) {
    const posting = { key: randomUUID(), since: job.hosting.now(), post };
    await fixtures.set(board, "", { posting });
    current = await finishPosting(job, board, posting, false);
  }
  if (current.data.pinned !== pinned) {
    const pin = Routes.channelMessagesPin(game.channelId, current.discordId);
    await unless([Code.UnknownMessage], pinned ? rest.put(pin) : rest.delete(pin));
  }
  if (recheck || current.data.digest !== digest || current.data.pinned !== pinned)
    await fixtures.set(board, current.discordId, { digest, pinned });
}

async function finishPosting(
  job: Job,
  board: Board,
  { key, since, post }: NonNullable<Shown["posting"]>,
  triedBefore: boolean,
): Promise<Fixture<Shown>> {
  const sending = { key, triedSince: triedBefore ? since : undefined };
  const { channelId } = job.game;
  // Release 0.1.0 may have left one that is too long now. The update that follows replaces its words anyway.
  const [page = post, overflow] = paginate(post);
  const discordId =
    (overflow && (await findEarlierTry(job, sending, channelId, post))) ??
    (await sendOnce(job, sending, channelId, page));
  const data = { digest: digestOf(post), pinned: false };
  await job.fixtures.set(board, discordId, data);
  return { discordId, data };
}

async function readBack(
  job: Job,
  { discordId, data }: Fixture<Shown>,
  post: Post,
): Promise<Fixture<Shown> | undefined> {
  const request = job.rest.get(Routes.channelMessage(job.game.channelId, discordId)) as Promise<APIMessage>;
  const message = await unless([Code.UnknownMessage], request);
  if (!message) return undefined;
  const digest = gistOf(message) === gistOf(payloadOf(post)) ? data.digest : "";
  return { discordId, data: { digest, pinned: message.pinned } };
}

/** Returns false, with the message gone, if it cannot be edited. */
async function edit({ rest, game }: Job, messageId: string, post: Post): Promise<boolean> {
  const route = Routes.channelMessage(game.channelId, messageId);
  const payload = payloadOf(post);
  const body = { ...payload, allowed_mentions: { parse: [], users: mentionedUserIds(payload.content) } };
  try {
    await withinLimit(EDIT_PATIENCE_MS, (signal) => rest.patch(route, { body, signal }));
    return true;
  } catch (error) {
    if (isRefusal(error, Code.UnknownMessage)) return false;
    if (!isRefusal(error, Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)) throw error;
    await unless([Code.UnknownMessage], rest.delete(route));
    return false;
  }
}

function digestOf(post: Post): string {
  return createHash("sha256")
    .update(JSON.stringify(payloadOf(post)))
    .digest("base64url");
}
