import { isDuplicateKey, type Queries, type ThemeEntry } from "../../store/index.js";
import { MAX_PLAYERS, type Theme } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { type Named, pick, Refused, shorten } from "../basics/index.js";
import {
  Change,
  columnsOf,
  detailsSchema,
  type Game,
  liveGameIdIn,
  newPlayer,
  requireLobby,
  requireMayCreate,
  seatOf,
} from "../game/index.js";
import { announceSeedHash } from "../play/index.js";

export const MAX_GAMES_PER_SERVER = 25;
export const TITLE_LENGTH = 60;
const CHANNEL_TAKEN = "This channel has a game already. Use another channel, or add `where:new` and I will make one.";

export async function themeOptions(hosting: Hosting, guildId: string | undefined): Promise<Named<ThemeEntry>[]> {
  const entries = await hosting.themes.list(guildId);
  return entries.map((entry) => ({ value: entry, label: entry.name, token: entry.key, aliases: [entry.key] }));
}

export function loadTheme(hosting: Hosting, entry: ThemeEntry): Promise<Theme> {
  return hosting.themes.load(entry.id);
}

/** Everything that can be checked before a channel is made for the game. */
export async function checkNewLobby(hosting: Hosting, caller: Caller, themeName: string): Promise<ThemeEntry> {
  const { guildId } = await requireMayCreate(hosting, caller);
  const entry = pick(await themeOptions(hosting, guildId), themeName, "theme");
  await requireRoom(hosting.db, guildId);
  return entry;
}

async function requireRoom(db: Queries, guildId: string): Promise<void> {
  if ((await db.game.count({ where: { guildId, liveChannelId: { not: null } } })) >= MAX_GAMES_PER_SERVER) {
    throw new Refused(`A server can have ${MAX_GAMES_PER_SERVER} games at once. Finish or cancel one first.`);
  }
}

/** `begin` runs in the same transaction, in place of the call for players. */
export async function openLobby(
  hosting: Hosting,
  caller: Caller,
  themeId: number,
  channelId: string,
  begin: (change: Change) => void | Promise<void> = callForPlayers,
): Promise<Game> {
  const { guildId, guildName } = await requireMayCreate(hosting, caller);
  if ((await liveGameIdIn(hosting, channelId)) !== undefined) throw new Refused(CHANNEL_TAKEN);
  const theme = await hosting.themes.load(themeId);
  const now = hosting.now();
  const game: Game = {
    id: 0,
    guildId,
    channelId,
    status: "lobby",
    themeId,
    ...detailsSchema.parse({
      hostIds: [caller.userId],
      setup: { settings: theme.settings, draw: hosting.newSecret().slice(0, 16) },
      secret: hosting.newSecret(),
      openedAt: now,
      lastActivityAt: now,
      handledIds: [caller.interactionId],
    }),
  };
  try {
    await hosting.db.$transaction(async (tx) => {
      // Two hosts could otherwise both take a server's last place.
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`lobbies ${guildId}`}))`;
      await requireRoom(tx, guildId);
      const row = await tx.game.create({
        data: { ...columnsOf(game), createdAt: new Date(now) },
        select: { id: true },
      });
      game.id = row.id;
      game.title = shorten(`Game ${game.id}: ${theme.name} in ${guildName}`, TITLE_LENGTH);
      const change = new Change(tx, game, theme, now, caller);
      await begin(change);
      announceSeedHash(change);
      await change.save(false);
    });
  } catch (error) {
    throw isDuplicateKey(error) ? new Refused(CHANNEL_TAKEN) : error;
  }
  hosting.onOutbox();
  return game;
}

export function callForPlayers(change: Change): void {
  change.queue({ kind: "board", board: "lobby" });
}

export function join(change: Change, { userId, username, name }: Caller): void {
  const { game } = change;
  requireLobby(game);
  if (seatOf(game, userId) !== undefined) throw new Refused("You have already joined this game.");
  if (game.informedIds.includes(userId))
    throw new Refused("You handed out a role in this game, so you cannot play in it.");
  const limit = game.setup.houseRules.maxPlayers || MAX_PLAYERS;
  if (game.players.length >= limit) throw new Refused(`The game is full: ${limit} players is the limit.`);
  game.players.push(newPlayer({ userId, username, name }));
  change.queue({ kind: "board", board: "lobby" });
  // Only a real message shows whether DMs are open.
  const text = `You are signed up for **${escapeText(game.title)}** (<#${game.channelId}>). Your role will arrive here.`;
  change.tell(userId, { text });
}

export function dropFromLobby(change: Change, userId: string): void {
  const { game } = change;
  game.players = game.players.filter((player) => player.userId !== userId);
  game.setup.assigned = game.setup.assigned.filter((assignment) => assignment.userId !== userId);
  change.queue({ kind: "board", board: "lobby" });
}
