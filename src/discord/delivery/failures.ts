import { DiscordAPIError, RateLimitError } from "discord.js";
import { DAY, MINUTE } from "../../hosting/basics/index.js";
import { isOver, type Task } from "../../hosting/game/index.js";
import {
  endThreadTrouble,
  endTrouble,
  everyone,
  hasTrouble,
  postpone,
  type QueuedTask,
  rechecks,
  THREAD_TROUBLE,
  wasTried,
} from "../../hosting/upkeep/index.js";
import { knownCure, OUR_FAULT } from "./advice.js";
import { isOurFault, isRefusal, NotYet, wasCalledOff } from "./errors.js";
import { inGame, type Job } from "./job.js";
import { giveUpStart } from "./prepare.js";
import { answerRefusal, isHourly, isRecheck, troubleOf } from "./refusals.js";

const START_ATTEMPTS = 4;
/** Discord hands out a role only about ten times before it asks for a wait, so a large game takes many turns. */
const START_WAITS = { longest: 5 * MINUTE, inAll: 60 * MINUTE };
const ATTEMPTS_IN_AN_HOUR = 60;
/** With the backoff, a day or more. The next game in the channel cannot start until this one's upkeep has ended. */
const REFUSALS_AFTER_THE_GAME = 300;
const KEPT_AFTER_THE_GAME = 30 * DAY;
/** With the backoff, about five minutes. */
const ATTEMPTS_BEFORE_TELLING = 10;

/** Decides what becomes of a task that failed. Returns whether it will be tried again. */
export async function handleFailure(job: Job, row: QueuedTask, error: unknown): Promise<boolean> {
  const { queue } = job;
  const { task } = row;
  logFailure(job, row, error);

  const cause = task.kind === "prepare" && whyGiveUpStart(job, row, error);
  if (cause) {
    const cure = isRefusal(error) ? knownCure(error) : undefined;
    await giveUpStart(job, `${cause}, so I am putting everything back. No roles were dealt.${cure ? ` ${cure}` : ""}`);
    await queue.remove([row]);
    return false;
  }
  if (error instanceof RateLimitError) {
    await queue.waitOut(row, error.retryAfter);
    return true;
  }
  if (wasCalledOff(error)) await recheckLater(job, task);
  const delay = isRefusal(error) ? await answerRefusal(job, row, error) : await backOff(job, row, error);
  if (delay !== undefined && !hasExpired(job, row, error)) {
    await queue.retryIn(row, delay);
    return true;
  }
  await (task.kind === "post" ? queue.finishPost(row, undefined) : queue.remove([row]));
  return false;
}

/** Once a task gets through where one was refused, the hosts will be told if the trouble comes back. */
export async function handleSuccess(job: Job, row: QueuedTask): Promise<void> {
  if (row.task.kind === "chat" && hasTrouble(job.game, THREAD_TROUBLE)) await inGame(job, endThreadTrouble);
  const trouble = troubleOf(row.task);
  if (!trouble || !hasTrouble(job.game, trouble) || !(wasTried(row) || isRecheck(row.task))) return;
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

function lastRechecks(task: Task): Task[] {
  return task.kind === "board" ? [{ ...task, recheck: true }] : [];
}

function logFailure({ hosting: { log }, game }: Job, { task, attempts }: QueuedTask, err: unknown): void {
  const facts = { game: game.id, task: task.kind, attempt: attempts + 1, err };
  if (err instanceof RateLimitError) log.debug(facts, "A delivery is waiting for a rate limit");
  else if (isOurFault(err)) log.error(facts, "A delivery failed on an error of Nightfall's own");
  else log.warn(facts, "A delivery failed");
}

function whyGiveUpStart(job: Job, row: QueuedTask, error: unknown): string | undefined {
  if (isRefusal(error)) return `Discord refused a step (${error.message})`;
  if (error instanceof RateLimitError) {
    const isBearable = error.retryAfter <= START_WAITS.longest && ageOf(job, row) <= START_WAITS.inAll;
    return isBearable ? undefined : "Discord is making me wait too long between steps";
  }
  if (row.attempts + 1 < START_ATTEMPTS) return undefined;
  if (error instanceof NotYet) return error.message;
  if (isOurFault(error)) return OUR_FAULT;
  return error instanceof DiscordAPIError ? turnedDown(error) : "Discord is not answering";
}

/** For an error that may pass. Hosts hear of it, once a day at most, if it is ours or Discord's answer lasts. */
async function backOff(job: Job, { task, attempts }: QueuedTask, error: unknown): Promise<number> {
  const lasts = error instanceof DiscordAPIError && attempts + 1 === ATTEMPTS_BEFORE_TELLING;
  const cause = lasts ? turnedDown(error) : isOurFault(error) && attempts === 1 && OUR_FAULT;
  if (cause && troubleOf(task) && task.kind !== "prepare") {
    const news = `${cause}. Some of my updates there are held up. None is lost, and I will keep trying.`;
    await inGame(job, (change) => change.tellHosts(news, `held up ${lasts} ${Math.floor(change.now / DAY)}`));
  }
  return Math.min(1000 * 2 ** attempts, MINUTE);
}

function turnedDown({ code, status }: DiscordAPIError): string {
  return `Discord keeps turning me away with error ${code || status}, which may pass`;
}

/** While a game is live, only what the next audit repeats is ever given up. */
function hasExpired(job: Job, row: QueuedTask, error: unknown): boolean {
  const { task, attempts } = row;
  if (!isOver(job.game)) return isHourly(task) && !isRefusal(error) && attempts >= ATTEMPTS_IN_AN_HOUR;
  if (task.kind !== "post" && isRefusal(error) && attempts >= REFUSALS_AFTER_THE_GAME) return true;
  return ageOf(job, row) > KEPT_AFTER_THE_GAME;
}

function ageOf({ hosting }: Job, { firstTriedAt }: QueuedTask): number {
  return firstTriedAt ? hosting.now() - firstTriedAt.getTime() : 0;
}
