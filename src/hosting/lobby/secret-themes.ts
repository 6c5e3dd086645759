import type { ThemeEntry } from "../../store/index.js";
import { escapeText } from "../../wording/index.js";
import { type Caller, type Hosting, Refused } from "../basics/index.js";
import {
  admitToSecrets,
  admitToSetup,
  type Game,
  gameFromRow,
  hasHadSeat,
  isQueued,
  loadTable,
  requireMayCreate,
  seatOf,
  type Table,
} from "../game/index.js";

// A server's own theme is a secret if its file closes the cast, and for as long as a closed game is played with any
// version of it. A built-in theme never is: anyone can read it elsewhere.

/** The live games of a server's own themes, by the theme's id. */
type Uses = Map<string, Game[]>;

/** Tells which themes a person may be shown without asking for one by name. It records nothing. */
export class ThemeCurtain {
  private constructor(
    private readonly hosting: Hosting,
    private readonly userId: string,
    private readonly uses: Uses,
  ) {}

  static async in(hosting: Hosting, guildId: string | undefined, userId: string): Promise<ThemeCurtain> {
    return new ThemeCurtain(hosting, userId, guildId === undefined ? new Map() : await usesIn(hosting, guildId));
  }

  async hides(entry: ThemeEntry): Promise<boolean> {
    if (entry.builtIn) return false;
    const games = this.uses.get(entry.key) ?? [];
    if (games.some(isClosed)) return this.keepsOut(games);
    return !games.some(({ hostIds }) => hostIds.includes(this.userId)) && isClosedByItsFile(this.hosting, entry);
  }

  hidesThemeOf({ game, theme }: Table): boolean {
    const games = this.uses.get(theme.id) ?? [];
    return games.some(({ id }) => id === game.id) && this.keepsOut(games);
  }

  private keepsOut(games: Game[]): boolean {
    const { userId } = this;
    const knows = (game: Game): boolean =>
      isKeeper(game, userId) && (game.status !== "running" || game.informedIds.includes(userId));
    return !games.filter(isClosed).every(knows);
  }
}

/**
 * The gate for someone who asks to read or play a theme. A host of a closed game passes as they would to its other
 * secrets, so it is recorded. Returns the closed games that are being played with it.
 */
export async function admitToTheme(hosting: Hosting, caller: Caller, entry: ThemeEntry): Promise<Game[]> {
  if (entry.builtIn || !caller.member) return [];
  const name = `**${escapeText(entry.name)}**`;
  const closed = (await usesIn(hosting, caller.member.guildId)).get(entry.key)?.filter(isClosed) ?? [];
  if (!closed.every((game) => isKeeper(game, caller.userId))) {
    throw new Refused(
      `${name} is being played in a closed game, so its roles are secret. Until that game is over, only its hosts who have no seat can read the theme or use it.`,
    );
  }
  if (closed.length === 0 && (await isClosedByItsFile(hosting, entry)))
    await requireMayCreate(hosting, caller, `${name} is for closed games, so its roles are secret. Reading them`);
  for (const { id, status } of closed) {
    if (status === "running") await admitToSecrets(hosting, id, caller);
    else await admitToSetup(hosting, await loadTable(hosting, id), caller);
  }
  return closed;
}

/** The gate for a lobby's setup, which shows its theme: that may be the theme of a closed game that the host plays in. */
export async function admitToLobby(hosting: Hosting, table: Table, caller: Caller): Promise<void> {
  await admitToSetup(hosting, table, caller);
  const { userId } = caller;
  const games = (await usesIn(hosting, table.game.guildId)).get(table.theme.id) ?? [];
  if (!games.some(({ id }) => id === table.game.id)) return;
  for (const game of games.filter((it) => it.id !== table.game.id && isClosed(it) && !isKeeper(it, userId))) {
    if (seatOf(game, userId) === undefined && !isQueued(game, userId) && !hasHadSeat(game, userId)) continue;
    throw new Refused(
      `You are in the closed game in <#${game.channelId}>, which has the same theme, so this setup would show you its roles. \`/host cohost\` adds a host who can take over here.`,
    );
  }
}

async function usesIn({ db }: Hosting, guildId: string): Promise<Uses> {
  const rows = await db.game.findMany({
    where: { guildId, liveChannelId: { not: null }, theme: { guildId } },
    include: { theme: { select: { key: true } } },
    omit: { state: true },
  });
  const uses: Uses = new Map();
  for (const { theme, ...row } of rows)
    uses.set(theme.key, [...(uses.get(theme.key) ?? []), gameFromRow({ ...row, state: null })]);
  return uses;
}

function isClosed({ setup, practice }: Game): boolean {
  return !setup.settings.openCast && !practice;
}

function isKeeper(game: Game, userId: string): boolean {
  return game.hostIds.includes(userId) && !hasHadSeat(game, userId);
}

async function isClosedByItsFile({ themes }: Hosting, { id }: ThemeEntry): Promise<boolean> {
  return !(await themes.load(id)).settings.openCast;
}
