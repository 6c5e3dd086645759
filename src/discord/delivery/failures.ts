import { RESTJSONErrorCodes as Code, type DiscordAPIError } from "discord.js";
import { changeGame } from "../../hosting/change.js";
import { isOver } from "../../hosting/game.js";
import type { QueuedTask } from "../../hosting/outbox-queue.js";
import { MINUTE } from "../../hosting/schedule.js";
import { isRefusal, type Job } from "./job.js";
import { giveUpStart } from "./prepare.js";

const START_ATTEMPTS = 4;
/** With the backoff, about a day. */
const ATTEMPTS_AFTER_THE_GAME = 300;

/** Decides what becomes of a task that failed. Returns whether it will be tried again. */
export async function handleFailure(job: Job, row: QueuedTask, error: unknown): Promise<boolean> {
  const { game, queue, hosting } = job;
  const { task } = row;
  const refusal = isRefusal(error) && error.code !== Code.OpeningDirectMessagesTooFast ? error : undefined;
  hosting.log.warn({ game: game.id, task: task.kind, attempt: row.attempts + 1, err: error }, "A delivery failed");

  if (task.kind === "prepare" && (refusal || row.attempts + 1 >= START_ATTEMPTS)) {
    const cause = refusal ? `Discord refused a step (${refusal.message})` : "Discord is not answering";
    await giveUpStart(job, `${cause}, so I am putting everything back. No roles were dealt.`);
    await queue.remove([row]);
    return false;
  }
  const advice = refusal && adviceFor(row, refusal);
  if (advice) await changeGame(hosting, game.id, undefined, (change) => change.tellHosts(advice, advice));

  // What lacks a permission waits for it, slowly. The next audit repeats boards and rechecks by itself.
  const lasting = task.kind === "post" || task.kind === "close-chats" || (task.kind === "access" && !task.recheck);
  const mendable = !refusal || (lasting && lacksPermission(refusal));
  if (mendable && !(isOver(game) && row.attempts >= ATTEMPTS_AFTER_THE_GAME)) {
    await queue.retryIn(
      row,
      refusal ? Math.min(15_000 * 2 ** row.attempts, 5 * MINUTE) : Math.min(1000 * 2 ** row.attempts, MINUTE),
    );
    return true;
  }
  await (task.kind === "post" ? queue.finishPost(row, undefined) : queue.remove([row]));
  return false;
}

function lacksPermission(error: DiscordAPIError): boolean {
  return error.code === Code.MissingAccess || error.code === Code.MissingPermissions;
}

// Private deliveries get no mention: a host who plays would learn who is in a chat or has a result.
function adviceFor({ task }: QueuedTask, error: DiscordAPIError): string | undefined {
  const isPublic =
    task.kind === "post" ? task.destination.to === "channel" : task.kind === "board" || task.kind === "access";
  if (task.kind === "close-chats")
    return "I could not delete the channel that holds its private threads. Please delete it.";
  if (task.kind === "off-topic") return "I could not make or delete its off-topic channel. That takes Manage Channels.";
  if (!isPublic) return undefined;
  if (error.code === Code.UnknownChannel) return "its channel has been deleted. `/game cancel` ends the game.";
  if (!lacksPermission(error)) return `Discord refused one of my updates there (${error.message}). The game goes on.`;
  return task.kind === "access"
    ? "I cannot lock or unlock the channel. Give me Manage Roles there, and keep my role above the game's."
    : "I cannot post there. Give me View Channel, Send Messages, Embed Links, Attach Files and Pin Messages, and I will catch up.";
}
