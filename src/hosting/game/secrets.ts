import type { Seat } from "../../engine/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { Refused } from "../basics/index.js";
import { requireHost, requireRunning, requireSetupAccess } from "./authority.js";
import { type Change, changeGame } from "./change.js";
import type { Game, Table } from "./game.js";
import { intervene } from "./intervention-record.js";
import { BLIND_CHAT, spectatorOf } from "./spectators.js";

export function hasHadSeat(game: Game, userId: string): boolean {
  return game.seatedIds.includes(userId);
}

export function hostsWithoutSeat(game: Game): string[] {
  return game.hostIds.filter((userId) => !hasHadSeat(game, userId));
}

/** Those of them who read and write in every chat. Each was marked as informed on the way in. */
export function hostsInChats(game: Game): string[] {
  return hostsWithoutSeat(game).filter((userId) => game.chatHostIds?.includes(userId));
}

/** The gate for every secret view and power. */
export function requireImpartialHost(game: Game, caller: Caller): void {
  requireHost(game, caller);
  requireRunning(game);
  if (!hasHadSeat(game, caller.userId)) return;
  throw new Refused(
    "You have had a seat in this game, so its secret views and powers are closed to you. `/game status` and `/host activity` show what is public, and `/host cohost` adds a host who is not playing.",
  );
}

export function markInformed(game: Game, userId: string): void {
  if (!game.informedIds.includes(userId)) game.informedIds.push(userId);
  game.queue = game.queue.filter((person) => person.userId !== userId);
}

/** Whoever can see private threads may have read them, if this game has ever had any. */
export function couldReadThreads(game: Game, seesPrivateThreads: boolean | undefined): boolean {
  return seesPrivateThreads === true && (game.chatMode === "threads" || game.hadThreads === true);
}

/** The gate for a lobby's setup. It remembers who has passed, as they may join afterwards. */
export async function admitToSetup(hosting: Hosting, { game }: Table, caller: Caller): Promise<void> {
  requireSetupAccess(game, caller);
  if (hasSeenSetup(game, caller.userId)) return;
  await changeGame(hosting, game.id, undefined, (change) => {
    requireSetupAccess(change.game, caller);
    if (!hasSeenSetup(change.game, caller.userId)) change.game.sawSetupIds.push(caller.userId);
  });
}

export function hasSeenSetup(game: Game, userId: string): boolean {
  return game.sawSetupIds.includes(userId);
}

/** Who knows more of a closed cast than the table does. Drawn roles are drawn again, so only picked ones count. */
export function seatsThatSawPicks(game: Game): Seat[] {
  const { settings, plan, casts } = game.setup;
  if (settings.openCast || (!casts && plan.counts.length + plan.oneOf.length === 0)) return [];
  return game.players.flatMap(({ userId }, seat) => (hasSeenSetup(game, userId) ? [seat] : []));
}

/**
 * Lets a host in on the secrets, which bars them from a seat. It commits by itself, before anything is shown,
 * because even a refusal of what they try next can give a role away.
 */
export function admitToSecrets(hosting: Hosting, gameId: number, caller: Caller): Promise<Table> {
  // An id of its own, so that the change that follows is not taken for a repeat.
  const looker = { ...caller, interactionId: `${caller.interactionId} look` };
  return changeGame(hosting, gameId, looker, (change) => admit(change, caller));
}

function admit(change: Change, caller: Caller): Table {
  const { game } = change;
  requireImpartialHost(game, caller);
  markInformed(game, caller.userId);
  if (spectatorOf(game, caller.userId)?.spoiled === false) {
    game.spectators = game.spectators.filter(({ userId }) => userId !== caller.userId);
    change.queue({ kind: "chat", chat: BLIND_CHAT });
  }
  if (!game.lookedIds.includes(caller.userId)) {
    game.lookedIds.push(caller.userId);
    intervene(change, { what: "look" }, "first looked at the game's secrets");
  }
  return change;
}
