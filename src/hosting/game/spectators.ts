import { mayPost } from "../../engine/index.js";
import type { Details } from "./details.js";
import type { Game, Table } from "./game.js";
import { publicView, seatOf } from "./people.js";

export type Spectator = Details["spectators"][number];

// No theme id can have a space.
export const BLIND_CHAT = "the onlookers";
export const SPOILERS_CHAT = "the spoilers";

export function spectatorOf(game: Game, userId: string): Spectator | undefined {
  return game.spectators.find((spectator) => spectator.userId === userId);
}

export function chatOfSpectator({ spoiled }: Spectator): string {
  return spoiled ? SPOILERS_CHAT : BLIND_CHAT;
}

export function hasHadSpoilers(game: Game, userId: string): boolean {
  return game.spoiledIds.includes(userId);
}

/** Whether this person has a seat from which they can still vote, act or post. */
export function hasVoice(table: Table, userId: string): boolean {
  const own = publicView(table).seats[seatOf(table.game, userId) ?? -1];
  return own !== undefined && (own.maySpeak || mayPost(own));
}

/** Who must not write where the living read. A host speaks as a host, and a revived player has to play. */
export function silencedBySpoilers(table: Table): string[] {
  const { game } = table;
  if (game.status !== "running") return [];
  return game.spoiledIds.filter((userId) => !game.hostIds.includes(userId) && !hasVoice(table, userId));
}

/** The opening post promised that the chats would be opened at the end, and the rule has not been withdrawn since. */
export function promisesChats(game: Game): boolean {
  return game.promisedChats === true && game.setup.houseRules.openChats;
}
