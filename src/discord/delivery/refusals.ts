import { RESTJSONErrorCodes as Code, type DiscordAPIError } from "discord.js";
import { DAY, HOUR, MINUTE, paragraphs } from "../../hosting/basics/index.js";
import { type Change, channelLane, isOver, type PostTask, type Task } from "../../hosting/game/index.js";
import { cancelGame } from "../../hosting/play/index.js";
import {
  hasTrouble,
  type QueuedTask,
  reportThreadTrouble,
  reportTrouble,
  stopFor,
} from "../../hosting/upkeep/index.js";
import { knownCure, permissionCure } from "./advice.js";
import { refusesTheMessage } from "./errors.js";
import { inGame, isOutOfServer, type Job } from "./job.js";

const DAYS_OUT_OF_THE_SERVER = 30;

/** Tells the hosts what they can mend. Returns how long the task waits for that, or undefined if it is struck off. */
export async function answerRefusal(job: Job, row: QueuedTask, error: DiscordAPIError): Promise<number | undefined> {
  const { task, attempts } = row;
  const delay = (longest: number): number => Math.min(15_000 * 2 ** attempts, longest);
  const lasting = !isHourly(task) && task.kind !== "repair";
  const wait = (longest: number): number | undefined => (lasting ? delay(longest) : undefined);

  // A DM fails this way only once the bot is known to be out. By a second look, it might be back.
  const heldDm = error.code === Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds;
  if (heldDm || (await isOutOfServer(job, error))) {
    await inGame(job, waitForInvitation);
    return wait(HOUR);
  }
  if (error.code === Code.UnknownChannel && row.lane === channelLane(job.game)) {
    await inGame(job, async (change) => {
      if (change.game.channelId === job.game.channelId) await stopFor(change, "channel");
    });
    return task.kind === "post" && !isOver(job.game) ? wait(HOUR) : undefined;
  }
  if (task.kind === "chat") {
    await inGame(job, (change) => reportThreadTrouble(change, error.message));
    return (await job.queue.hasWaitingTwin(row)) ? undefined : delay(5 * MINUTE);
  }
  if (task.kind === "post" && refusesTheMessage(error)) {
    // A DM that is struck off can still be read behind the Messages button.
    if (task.destination.to === "channel") await inGame(job, (change) => handToHosts(change, task, error));
    return undefined;
  }

  const lacksPermission = error.code === Code.MissingAccess || error.code === Code.MissingPermissions;
  const cure = lacksPermission ? permissionCure(task) : knownCure(error);
  const trouble = troubleOf(task);
  if (trouble) {
    const news = `Discord refused one of my updates there (${error.message}). The game goes on.`;
    await inGame(job, (change) => {
      if (!cure) change.tellHosts(news, `refusal ${error.message}`);
      else if (task.kind !== "board" || !toldOfPosting(change)) reportTrouble(change, trouble, cure);
    });
  }
  return cure || task.kind === "post" ? wait(5 * MINUTE) : undefined;
}

async function waitForInvitation(change: Change): Promise<void> {
  await stopFor(change, "server");
  const { game, now } = change;
  if (!game.pause || isOver(game) || now - game.pause.at <= DAYS_OUT_OF_THE_SERVER * DAY) return;
  cancelGame(change, `I was out of this server, so I ended the game after a pause of ${DAYS_OUT_OF_THE_SERVER} days.`);
}

/** The same words would be refused again, and would hold up every post behind them. They are public, so no secret. */
function handToHosts(change: Change, { post }: PostTask, error: DiscordAPIError): void {
  const news = `Discord refused this post (${error.message}). The game goes on, so please pass it on to the players. If AutoMod blocked it, exempt my role from that rule.`;
  change.tellHosts(paragraphs(news, post.title && `**${post.title}**`, post.text));
}

function toldOfPosting({ game }: Change): boolean {
  return ["post", "board lobby", "board tally", "board controls"].some((trouble) => hasTrouble(game, trouble));
}

// Private deliveries get no mention: a host who plays would learn who is in a chat or has a result.
export function troubleOf(task: Task): string | undefined {
  if (task.kind === "post") return task.destination.to === "channel" ? "post" : undefined;
  if (task.kind === "board") return `board ${task.board}`;
  return ["chat", "open-chats", "spoilers", "audit"].includes(task.kind) ? undefined : task.kind;
}

/** The next audit repeats these by itself, so they need not pile up. */
export function isHourly(task: Task): boolean {
  return task.kind === "audit" || isRecheck(task);
}

export function isRecheck(task: Task): boolean {
  return "recheck" in task && task.recheck !== undefined;
}
