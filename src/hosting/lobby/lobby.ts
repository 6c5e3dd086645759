import { isDuplicateKey, type Queries, type ThemeEntry } from "../../store/index.js";
import type { Theme } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { button, type Named, pick, Refused, shorten } from "../basics/index.js";
import { Change, columnsOf, detailsSchema, type Game, liveGameIdIn, requireMayCreate } from "../game/index.js";
import { announceSeedHash } from "../play/index.js";
import { admitToTheme } from "./secret-themes.js";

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
export async function checkNewLobby(
  hosting: Hosting,
  caller: Caller,
  themeName: string,
  kind: "lobby" | "practice" = "lobby",
): Promise<ThemeEntry & { warning?: string }> {
  const { guildId } = await requireMayCreate(hosting, caller);
  const entry = pick(await themeOptions(hosting, guildId), themeName, "theme");
  await requireRoom(hosting.db, guildId);
  const [closed] = await admitToTheme(hosting, caller, entry);
  if (!closed) return entry;
  const shared = `The closed game in <#${closed.channelId}> has this theme too`;
  if (kind === "practice" && closed.players.length > 0) {
    throw new Refused(
      `${shared}, and a practice game ends by posting all of its theme. Try it before anyone joins, or once that game is over.`,
    );
  }
  const warning = `⚠️ ${shared}. Whoever can read the new game's channel may learn its roles, and the record that is posted when either game ends holds the whole theme.`;
  return { ...entry, warning };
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

export function callForPlayers(change: Change, roleId?: string): void {
  change.queue({ kind: "board", board: "lobby" });
  if (roleId === undefined) return;
  const text = `Sign-ups are open for a game of ${escapeText(change.theme.name)}. Press **Join** to play.`;
  change.announce({ text, ping: { roleId }, controls: [button("Join", ["join", change.game.id], "primary")] });
}
