import { randomInt } from "node:crypto";
import { type Database, forgetId, gamesMentioning, isIdOfAThing, json } from "../../store/index.js";
import type { Hosting } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import {
  type Change,
  changeGame,
  type Game,
  gameFromRow,
  isOver,
  labelsOf,
  seatOf,
  speakingSeats,
  userLane,
} from "../game/index.js";
import { dropFromLobby } from "../lobby/index.js";
import { replacementAdvice } from "../moderation/index.js";
import { dismissSpectator, refreshChats } from "../play/index.js";
import { eraseFreeText } from "./free-text-erasure.js";
import { eraseOrderTexts } from "./order-erasure.js";
import { ERASED_NAME, Redaction } from "./redaction.js";
import { eraseWritings } from "./writing-erasure.js";

export interface Erasure {
  games: number;
  /** Changes outside the games themselves: posts, the inbox, saved setups, past results. */
  records: number;
  /** Games that hold the id until the bot has taken back, or put back, the user's access on Discord. */
  lingering: number[];
}

/**
 * Erases a user. Where they had a seat or did something, an id that belongs to nobody takes their place, so that
 * every game still adds up. Each game is one transaction, and running it again finishes an interrupted erasure.
 */
export async function eraseUser(hosting: Hosting, pool: Database["pool"], userId: string): Promise<Erasure> {
  if (await isIdOfAThing(pool, userId))
    throw new Refused(`${userId} is the id of a server, channel, role or message, not of a user.`);
  // Shaped like an id from before Discord existed.
  const standInId = String(randomInt(10 ** 13, 10 ** 14));
  const gameIds = await gamesMentioning(pool, userId);
  const names = new Set<string>();
  for (const id of gameIds) {
    const row = await hosting.db.game.findUnique({ where: { id } });
    for (const name of row ? namesIn(gameFromRow(row), (it) => it === userId) : []) names.add(name);
  }
  for (const id of gameIds) {
    await changeGame(hosting, id, undefined, async (change) => {
      const { game } = change;
      const labels = labelsOf(game);
      const seat = seatOf(game, userId);
      const own = [...names, ...labels.filter((_, at) => at === seat)];
      const others = [...namesIn(game, (it) => it !== userId), ...labels.filter((_, at) => at !== seat)];
      const redaction = new Redaction(userId, standInId, own, others);
      await eraseOrderTexts(change, userId, redaction);
      await eraseFreeText(change, userId);
      await eraseWritings(change, userId);
      if (!isOver(game)) withdraw(change, userId);
      const { state: _state, ...rest } = game;
      Object.assign(game, redaction.ofDetails(rest));
      await redactRows(change, userId, redaction);
    });
  }
  const records = await forgetId(pool, userId, standInId, ["Game", "Fixture"]);
  return { games: gameIds.length, records, lingering: await gamesMentioning(pool, userId) };
}

function namesIn(game: Game, whose: (userId: string) => boolean): string[] {
  const people: { userId: string; name: string; username?: string; earlierNames?: string[] }[] = [
    ...game.players,
    ...game.queue,
    ...game.spectators,
    ...game.formerPlayers,
  ];
  return people
    .filter(({ userId }) => whose(userId))
    .flatMap(({ name, username, earlierNames = [] }) => [name, username ?? name, ...earlierNames]);
}

/** Takes them out of a live game as if they had left the server. A seat plays on, with its votes and orders. */
function withdraw(change: Change, userId: string): void {
  const { game } = change;
  game.hostIds = game.hostIds.filter((id) => id !== userId);
  game.queue = game.queue.filter((person) => person.userId !== userId);
  if (game.status === "lobby") dropFromLobby(change, userId);
  if (game.status !== "running") return;
  change.queue({ kind: "access", recheck: { userIds: [] } });
  dismissSpectator(change, userId);
  refreshChats(change);
  const seat = seatOf(game, userId) ?? -1;
  const player = game.players[seat];
  if (!player) return;
  player.leftServer = true;
  change.queue({ kind: "board", board: "tally" });
  if (!speakingSeats(change).includes(seat)) return;
  change.tellHosts(
    `the bot's operator has erased a player's data. Their seat, **${ERASED_NAME}**, plays on without them until you replace or remove it. ${replacementAdvice(game)}`,
  );
}

async function redactRows({ tx, game }: Change, userId: string, redaction: Redaction): Promise<void> {
  const gameId = game.id;
  const changed = <T>(value: T): T | undefined => {
    const redacted = redaction.of(value);
    return JSON.stringify(redacted) === JSON.stringify(value) ? undefined : redacted;
  };
  await tx.outbox.deleteMany({ where: { lane: userLane(game, userId) } });
  // Nothing reads a delivered message's words again, and they may quote the user or name them in any way.
  await tx.$executeRaw`
    UPDATE "Outbox" SET task = jsonb_set(task, '{post}', '{"text": ""}') WHERE "gameId" = ${gameId} AND status = 'sent'`;
  for (const row of await tx.outbox.findMany({ where: { gameId, status: { not: "sent" } } })) {
    const task = changed(row.task as object);
    if (task) await tx.outbox.updateMany({ where: { id: row.id }, data: { task: json(task) } });
  }
  for (const row of await tx.logEntry.findMany({ where: { gameId }, select: { sequence: true, input: true } })) {
    // An order's text has been seen to, together with its copies.
    const input = (row.input as { type: string }).type === "act" ? undefined : changed(row.input as object);
    if (input)
      await tx.logEntry.updateMany({ where: { gameId, sequence: row.sequence }, data: { input: json(input) } });
  }
  await tx.channelPost.deleteMany({ where: { gameId, userId } });
  for (const { messageId, text } of await tx.channelPost.findMany({ where: { gameId, text: { not: null } } })) {
    const data = changed({ text });
    if (data) await tx.channelPost.updateMany({ where: { messageId }, data });
  }
  await tx.chatLine.deleteMany({ where: { gameId, userId } });
  for (const { id, text, label } of await tx.chatLine.findMany({ where: { gameId } })) {
    const data = changed({ text, label });
    if (data) await tx.chatLine.updateMany({ where: { id }, data });
  }
  // The others say whose role, thread or overwrite is still to be taken back, and are dropped once it has been.
  if (!isOver(game)) return;
  for (const row of await tx.fixture.findMany({ where: { gameId, key: { not: "lock" } } })) {
    const data = changed(row.data as object);
    if (data) await tx.fixture.updateMany({ where: { gameId, key: row.key }, data: { data: json(data) } });
  }
}
