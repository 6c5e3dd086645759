import { json } from "../../store/index.js";
import type { Hosting } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import {
  BOARDS,
  type Change,
  changeEachGame,
  changeGame,
  channelLane,
  type Game,
  hostsInChats,
  humansOf,
  isOver,
  PRIORITY,
  type Task,
} from "../game/index.js";
import { keptChatIds } from "../play/index.js";
import { THREAD_TROUBLE } from "./thread-trouble.js";
import { endTrouble, stopFor } from "./troubles.js";

/** Asks for everything that the game keeps on Discord to be looked at, starting with its channel. */
export function requestRepair(change: Change, categoryId: string | undefined): void {
  if (isOver(change.game)) throw new Refused("That game is over.");
  if (change.game.status === "starting") throw new Refused("The game is starting. Try again in a moment.");
  endTrouble(change, "repair");
  change.queue({ kind: "repair", categoryId });
}

/** Once the game has a channel, the old one or a new: has the rest rebuilt, and sends what was waiting. */
export async function repairAround(change: Change, channelId: string): Promise<void> {
  const { game, tx } = change;
  if (channelId !== game.channelId) await moveTo(change, channelId);
  // The players are waiting to hear that their threads are mended, so that one ends only when they are.
  game.troubles = game.troubles.filter((trouble) => trouble === THREAD_TROUBLE);
  const dueAt = new Date(change.now);
  await tx.outbox.updateMany({ where: { gameId: game.id, ...waitingAfter(dueAt) }, data: { dueAt } });
  // A host or a spectator may have left a thread, and has no other way back into all of them.
  const guests = [...hostsInChats(game), ...game.spectators.map(({ userId }) => userId)];
  for (const task of rechecks(change, everyone(game)))
    change.queue(task.kind === "chat" ? { ...task, recheck: { userIds: [...everyone(game), ...guests] } } : task);
  if (game.status === "running" && game.setup.houseRules.offTopic) change.queue({ kind: "off-topic" });
}

/** Upkeep that reads Discord rather than trust the record. Where these people stand is not trusted either. */
export function rechecks(change: Change, doubtfulIds: string[]): Task[] {
  const { game } = change;
  if (game.status === "lobby") return [{ kind: "board", board: "lobby", recheck: true }];
  if (game.status !== "running") return [];
  const recheck = { userIds: doubtfulIds };
  const chats = game.chatMode === "threads" ? keptChatIds(change) : [];
  return [
    { kind: "access", recheck },
    ...(["tally", "controls"] as const).map((board): Task => ({ kind: "board", board, recheck: true })),
    ...chats.map((id): Task => ({ kind: "chat", chat: id, recheck })),
  ];
}

/** Queues upkeep in place of any that is the same, so that it does not pile up while Discord stays silent. */
export async function postpone(change: Change, task: Task, dueAt: number): Promise<void> {
  const same = { gameId: change.game.id, status: "pending" as const, task: { equals: json(task) } };
  await change.tx.outbox.deleteMany({ where: same });
  change.queue(task, PRIORITY.reminder, dueAt);
}

export function everyone(game: Game): string[] {
  return [...humansOf(game), ...game.formerPlayers].map(({ userId }) => userId);
}

/** Tries again at once what a server's games are waiting to retry, because the bot's rights there have changed. */
export async function retryInServer(hosting: Hosting, guildId: string): Promise<void> {
  const dueAt = new Date(hosting.now());
  const where = { game: { guildId }, ...waitingAfter(dueAt) };
  if ((await hosting.db.outbox.updateMany({ where, data: { dueAt } })).count > 0) hosting.onOutbox();
}

export async function noteRemoval(hosting: Hosting, guildId: string): Promise<void> {
  const games = await hosting.db.game.findMany({ where: { guildId, status: "running" }, select: { id: true } });
  await changeEachGame(hosting, games, (change) => stopFor(change, "server"));
}

export async function noteChannelDeleted(hosting: Hosting, channelId: string): Promise<void> {
  const game = await hosting.db.game.findUnique({ where: { liveChannelId: channelId }, select: { id: true } });
  if (!game) return noteDeleted(hosting, [channelId]);
  await changeGame(hosting, game.id, undefined, async (change) => {
    if (change.game.channelId === channelId) await stopFor(change, "channel");
  });
}

/** Has any of these messages or threads that a game still needs made again. */
export async function noteDeleted(hosting: Hosting, discordIds: string[]): Promise<void> {
  const lost = await hosting.db.fixture.findMany({
    where: { discordId: { in: discordIds }, game: { liveChannelId: { not: null } } },
    select: { gameId: true, key: true },
  });
  for (const { gameId, key } of lost) {
    await changeGame(hosting, gameId, undefined, (change) => {
      const kind = BOARDS.some((board) => board === key) ? "board" : "chat";
      for (const task of rechecks(change, [])) if (task.kind === kind) change.queue(task, PRIORITY.result);
    });
  }
}

async function moveTo(change: Change, channelId: string): Promise<void> {
  const { game, tx } = change;
  const lane = channelLane(game);
  game.channelId = channelId;
  await tx.fixture.deleteMany({ where: { gameId: game.id, key: { in: ["lock", ...BOARDS] } } });
  await tx.outbox.updateMany({
    where: { gameId: game.id, lane, status: "pending" },
    data: { lane: channelLane(game), dueAt: new Date(change.now), attempts: 0, firstTriedAt: null },
  });
  change.announce({
    text: "This channel takes the place of the one that was deleted. `/history` still has every vote.",
    ping: { players: true },
  });
}

/** Rows that have failed, and the posts behind them. Upkeep that is simply for later stays where it is. */
function waitingAfter(now: Date): { status: "pending"; dueAt: { gt: Date }; OR: object[] } {
  const held = [{ attempts: { gt: 0 } }, { task: { path: ["kind"], equals: "post" } }];
  return { status: "pending", dueAt: { gt: now }, OR: held };
}

/** How many of a game's tasks are due, and how many have failed and wait for another try. */
export async function backlogOf(hosting: Hosting, gameId: number): Promise<{ due: number; failed: number }> {
  const count = (where: object): Promise<number> =>
    hosting.db.outbox.count({ where: { gameId, status: "pending", ...where } });
  return {
    due: await count({ dueAt: { lte: new Date(hosting.now()) } }),
    failed: await count({ firstTriedAt: { not: null } }),
  };
}
