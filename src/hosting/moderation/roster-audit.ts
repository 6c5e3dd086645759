import type { Caller, Hosting, Person } from "../basics/index.js";
import {
  type Change,
  changeEachGame,
  noteName,
  PRIORITY,
  postingSeats,
  publicView,
  seatOf,
  voiceOf,
} from "../game/index.js";
import { boundToChat, switchToRelay } from "../play/index.js";
import { rechecks } from "../upkeep/index.js";
import { updateChatHosts } from "./cohosts.js";
import { replacementAdvice } from "./replacements.js";

/** What Discord says of one player. `member` is absent if they have left the server. */
export interface Sighting {
  userId: string;
  member?: Person & { hasGameRole: boolean; seesPrivateThreads: boolean };
}

/** Discord reports no leavers or promotions without a privileged intent, so players are looked up now and then. */
export function recordSightings(change: Change, sightings: Sighting[]): void {
  const { game } = change;
  if (game.status !== "running") return;
  updateChatHosts(change);
  const { seats } = publicView(change);
  const posting = postingSeats(change);
  const wrongRole: string[] = [];
  for (const { userId, member } of sightings) {
    const seat = seatOf(game, userId) ?? -1;
    const player = game.players[seat];
    if (!player) continue;
    const maySpeak = seats[seat]?.maySpeak ?? false;
    if (!member && !player.leftServer && (maySpeak || posting.includes(seat))) {
      const name = voiceOf(change).name(seat);
      change.tellHosts(
        `**${name}** has left the server. Their seat is flagged, and plays on without them until you replace or remove them. ${replacementAdvice(game)}`,
      );
    }
    player.leftServer = !member;
    if (member) noteName(game, member);
    if (member && member.hasGameRole !== posting.includes(seat)) wrongRole.push(userId);
    if (member?.seesPrivateThreads) switchToRelay(change);
  }
  // Someone who left and came back between two looks has lost their threads along with the role.
  for (const task of rechecks(change, wrongRole)) {
    // Nor is there an event for leaving a thread.
    if (task.kind === "chat") task.recheck = { userIds: [...wrongRole, ...boundToChat(change, task.chat)] };
    change.queue(task, PRIORITY.reminder);
  }
}

/** Brings forward the next look at a server's players, because its roles have changed, or those of one member. */
export async function requestAudits(hosting: Hosting, guildId: string, userId?: string): Promise<void> {
  const where = { guildId, status: "running" as const, userIds: userId ? { has: userId } : undefined };
  const games = await hosting.db.game.findMany({ where, select: { id: true } });
  await changeEachGame(hosting, games, ({ game, now }) => {
    if (game.timing) game.timing.auditAt = now;
  });
}

/**
 * Any command or press shows a player's permissions as they are now. If only moves did, a switch to the relay at
 * night would show that they have an order to give.
 */
export async function noticeThreadAccess(hosting: Hosting, { userId, member }: Caller): Promise<void> {
  if (!member?.seesPrivateThreads) return;
  const games = await hosting.db.game.findMany({
    where: {
      guildId: member.guildId,
      status: "running",
      AND: [
        { details: { path: ["chatMode"], equals: "threads" } },
        { details: { path: ["players"], array_contains: [{ userId }] } },
      ],
    },
    select: { id: true },
  });
  await changeEachGame(hosting, games, (change) => switchToRelay(change));
}
