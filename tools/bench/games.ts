import { SnowflakeUtil } from "discord.js";
import type { Caller, Hosting } from "../../src/hosting/basics/index.js";
import { chunks } from "../../src/hosting/basics/index.js";
import { changeGame, columnsOf, type Game, loadTable, wakeTime } from "../../src/hosting/game/index.js";
import { beginGame, checkNewLobby, join, openLobby, requestStart } from "../../src/hosting/lobby/index.js";
import type { CastPlan } from "../../src/themes/index.js";

/** Where a game is, and who is in it. */
export interface Venue {
  guildId: string;
  channelId: string;
  userIds: string[];
}

export function newId(): string {
  return String(SnowflakeUtil.generate());
}

export function imaginedVenue(players: number): Venue {
  return { guildId: newId(), channelId: newId(), userIds: Array.from({ length: players }, newId) };
}

export function callerAt(hosting: Hosting, { guildId, channelId }: Omit<Venue, "userIds">, userId: string): Caller {
  const name = `player ${userId.slice(-6)}`;
  const rights = { managesServer: false, managesChannels: true, seesPrivateThreads: false };
  const member = { guildId, guildName: "Benchmark", roleIds: [], seesChannel: (): boolean => true, ...rights };
  return { userId, name, username: name, interactionId: newId(), sentAt: hosting.now() + 1, channelId, member };
}

/** A running game, made by the steps that a real one takes. It lasts: nobody dies for idling, and there is no stalemate. */
export async function runningGame(
  hosting: Hosting,
  theme: string,
  venue: Venue,
  counts: CastPlan["counts"] = [],
): Promise<Game> {
  const host = callerAt(hosting, venue, newId());
  const { id } = await openLobby(hosting, host, (await checkNewLobby(hosting, host, theme)).id, venue.channelId);
  await changeGame(hosting, id, undefined, (change) => {
    const { setup } = change.game;
    setup.settings = { ...setup.settings, stalemateCycles: 0, idleSelfVote: false };
    setup.plan.counts = counts;
    for (const userId of venue.userIds) join(change, callerAt(hosting, venue, userId));
    requestStart(change, newId());
    beginGame(change, "threads", newId());
  });
  await hosting.db.outbox.deleteMany({ where: { gameId: id } });
  return (await loadTable(hosting, id)).game;
}

/** Stores a copy of a game at each venue. Starting thousands one by one would take longer than the benchmark. */
export async function copyGame(hosting: Hosting, original: Game, venues: Venue[]): Promise<void> {
  for (const batch of chunks(venues, 500)) {
    const data = batch.map(({ guildId, channelId, userIds }) => {
      const players = original.players.map((player, seat) => ({ ...player, userId: userIds[seat] ?? player.userId }));
      const game = { ...original, guildId, channelId, players, seatedIds: players.map(({ userId }) => userId) };
      return { ...columnsOf(game), wakeAt: new Date(wakeTime(game) ?? 0), createdAt: new Date(hosting.now()) };
    });
    await hosting.db.game.createMany({ data });
  }
  await hosting.db.$executeRaw`ANALYZE`;
}
