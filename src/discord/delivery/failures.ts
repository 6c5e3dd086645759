import { RESTJSONErrorCodes as Code, type DiscordAPIError, RateLimitError } from "discord.js";
import { DAY, HOUR, MINUTE } from "../../hosting/basics/index.js";
import { type Change, changeGame, channelLane, isOver, type Task } from "../../hosting/game/index.js";
import { cancelGame } from "../../hosting/play/index.js";
import type { QueuedTask } from "../../hosting/upkeep/index.js";
import {
  endTrouble,
  everyone,
  hasTrouble,
  postpone,
  rechecks,
  reportTrouble,
  stopFor,
} from "../../hosting/upkeep/index.js";
import { isOutOfServer, isRefusal, type Job } from "./job.js";
import { giveUpStart } from "./prepare.js";

const START_ATTEMPTS = 4;
/** Discord hands out a role only about ten times before it asks for a wait, so a large game takes many turns. */
const RATE_LIMITED_START_ATTEMPTS = 40;
/** With the backoff, a day or more. */
const ATTEMPTS_AFTER_THE_GAME = 300;
const ATTEMPTS_IN_AN_HOUR = 60;
const DAYS_OUT_OF_THE_SERVER = 30;

/** Decides what becomes of a task that failed. Returns whether it will be tried again. */
export async function handleFailure(job: Job, row: QueuedTask, error: unknown): Promise<boolean> {
  const { game, queue, hosting } = job;
  const { task } = row;
  const refusal = isRefusal(error) && error.code !== Code.OpeningDirectMessagesTooFast ? error : undefined;
  hosting.log.warn({ game: game.id, task: task.kind, attempt: row.attempts + 1, err: error }, "A delivery failed");

  const cause = task.kind === "prepare" && whyGiveUpStart(row, error);
  if (cause) {
    await giveUpStart(job, `${cause}, so I am putting everything back. No roles were dealt.`);
    await queue.remove([row]);
    return false;
  }
  if (error instanceof Error && error.name === "AbortError") await recheckLater(job, task);
  const delay = refusal ? await answerRefusal(job, row, refusal) : backoff(row, error);
  const most = isOver(game) ? ATTEMPTS_AFTER_THE_GAME : isHourly(task) ? ATTEMPTS_IN_AN_HOUR : Number.POSITIVE_INFINITY;
  if (delay !== undefined && row.attempts < most) {
    await queue.retryIn(row, delay);
    return true;
  }
  await (task.kind === "post" ? queue.finishPost(row, undefined) : queue.remove([row]));
  return false;
}

/** Once a task gets through where one was refused, the hosts will be told if the trouble comes back. */
export async function handleSuccess(job: Job, row: QueuedTask): Promise<void> {
  const trouble = troubleOf(row.task);
  if (!trouble || !hasTrouble(job.game, trouble) || !(row.attempts > 0 || isRecheck(row.task))) return;
  await inGame(job, (change) => endTrouble(change, trouble));
}

/**
 * For upkeep that may have landed out of turn: a request that was given up on can still take effect, and two
 * processes can overlap when a lease lapses. Posts need none of this, as their nonce makes a repeat harmless.
 */
export async function recheckLater(job: Job, task: Task): Promise<void> {
  const toChat = task.kind === "post" && task.destination.to === "chat";
  const kind = toChat ? "chat" : task.kind === "prepare" ? "access" : task.kind;
  if (kind !== "access" && kind !== "board" && kind !== "chat") return;
  await inGame(job, async (change) => {
    const { game, now } = change;
    const again = game.status === "running" ? rechecks(change, everyone(game)) : lastRechecks(task);
    for (const recheck of again.filter((it) => it.kind === kind)) await postpone(change, recheck, now + MINUTE);
  });
}

function whyGiveUpStart({ attempts }: QueuedTask, error: unknown): string | undefined {
  if (isRefusal(error)) return `Discord refused a step (${error.message})`;
  if (!(error instanceof RateLimitError))
    return attempts + 1 >= START_ATTEMPTS ? "Discord is not answering" : undefined;
  if (error.retryAfter <= MINUTE && attempts + 1 < RATE_LIMITED_START_ATTEMPTS) return undefined;
  return "Discord is making me wait too long between steps";
}

function lastRechecks(task: Task): Task[] {
  return task.kind === "board" ? [{ ...task, recheck: true }] : [];
}

function backoff({ attempts }: QueuedTask, error: unknown): number {
  return error instanceof RateLimitError ? error.retryAfter : Math.min(1000 * 2 ** attempts, MINUTE);
}

/** Tells the hosts what they can mend. Returns how long the task waits for that, or undefined if it is dropped. */
async function answerRefusal(job: Job, row: QueuedTask, error: DiscordAPIError): Promise<number | undefined> {
  const { task, attempts } = row;
  const lasting = !isHourly(task) && task.kind !== "repair";
  const wait = (longest: number): number | undefined =>
    lasting ? Math.min(15_000 * 2 ** attempts, longest) : undefined;

  // A DM fails this way only once the bot is known to be out. By a second look, it might be back.
  const heldDm = error.code === Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds;
  if (heldDm || (await isOutOfServer(job, error))) {
    await inGame(job, async (change) => {
      await stopFor(change, "server");
      if (change.game.pause && !isOver(change.game) && change.now - change.game.pause.at > DAYS_OUT_OF_THE_SERVER * DAY)
        cancelGame(
          change,
          `I was out of this server, so I ended the game after a pause of ${DAYS_OUT_OF_THE_SERVER} days.`,
        );
    });
    return wait(HOUR);
  }
  if (error.code === Code.UnknownChannel && row.lane === channelLane(job.game)) {
    await inGame(job, async (change) => {
      if (change.game.channelId === job.game.channelId) await stopFor(change, "channel");
    });
    return task.kind === "post" && !isOver(job.game) ? wait(HOUR) : undefined;
  }

  const lacksPermission = error.code === Code.MissingAccess || error.code === Code.MissingPermissions;
  const trouble = troubleOf(task);
  if (trouble) {
    const advice = `Discord refused one of my updates there (${error.message}). The game goes on.`;
    await inGame(job, (change) => {
      if (!lacksPermission) change.tellHosts(advice, `refusal ${error.message}`);
      else if (task.kind !== "board" || !toldOfPosting(change)) reportTrouble(change, trouble, fixFor(task));
    });
  }
  return lacksPermission ? wait(5 * MINUTE) : undefined;
}

function toldOfPosting({ game }: Change): boolean {
  return ["post", "board lobby", "board tally", "board controls"].some((trouble) => hasTrouble(game, trouble));
}

// Private deliveries get no mention: a host who plays would learn who is in a chat or has a result.
function troubleOf(task: Task): string | undefined {
  if (task.kind === "post") return task.destination.to === "channel" ? "post" : undefined;
  if (task.kind === "board") return `board ${task.board}`;
  return task.kind === "chat" || task.kind === "audit" ? undefined : task.kind;
}

function fixFor({ kind }: Task): string {
  switch (kind) {
    case "close-chats":
      return "I could not delete the channel that holds its private threads. Please delete it.";
    case "off-topic":
      return "I could not make or delete its off-topic channel. That takes Manage Channels.";
    case "repair":
      return "I could not repair it. Give me View Channel there or, if the channel is gone, Manage Channels; then use `/host repair` again.";
    case "access":
      return "I cannot lock or unlock the channel. Give me back the permissions that I was invited with, above all Manage Roles, and keep my role above the game's.";
    case "board":
      return "I cannot keep my pinned posts there up to date. Give me View Channel, Send Messages, Embed Links, Read Message History and Pin Messages.";
    default:
      return "I cannot post there. Give me View Channel, Send Messages, Embed Links, Attach Files and Pin Messages, and I will catch up.";
  }
}

/** The next audit repeats these by itself, so they need not pile up. */
function isHourly(task: Task): boolean {
  return task.kind === "audit" || isRecheck(task);
}

function isRecheck(task: Task): boolean {
  return "recheck" in task && task.recheck !== undefined;
}

function inGame({ hosting, game }: Job, work: (change: Change) => void | Promise<void>): Promise<void> {
  return changeGame(hosting, game.id, undefined, work);
}
