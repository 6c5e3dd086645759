import type { GameRow } from "../../store/index.js";
import { fold, listOf } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import type { Caller, Hosting } from "../basics/index.js";
import { type Named, pick, quote, Refused } from "../basics/index.js";
import { mayHost, mayWatch } from "./authority.js";
import { type Game, gameFromRow, type Table, tableFor } from "./game.js";
import { hasEntered, seatOf } from "./people.js";
import { spectatorOf } from "./spectators.js";

/** In what capacity the caller is looking for a game. An entrant has a seat, or a place in the queue for one. */
export type Interest = "player" | "entrant" | "host" | "anyone";

/** The refusal of a command that fits all of these games. */
export class WhichGame extends Refused {
  constructor(
    message: string,
    readonly tables: Table[],
  ) {
    super(message);
  }
}

export async function loadTable(hosting: Hosting, gameId: number): Promise<Table> {
  const row = await hosting.db.game.findUnique({ where: { id: gameId } });
  if (!row) throw new Refused("That game no longer exists.");
  return tableOf(hosting, row);
}

export async function liveGameIdIn(
  hosting: Hosting,
  channelId: string,
  status?: Game["status"],
): Promise<number | undefined> {
  const row = await hosting.db.game.findUnique({ where: { liveChannelId: channelId, status }, select: { id: true } });
  return row?.id;
}

/** For what is done in a game's own channel. `meant` are the games that it could have been for. */
export function noGameHere(meant: Table[]): Refused {
  if (meant.length > 0)
    return new Refused(`That works only in the game's own channel. Use that in ${channelsOf(meant)}.`);
  return new Refused(
    "There is no game in this channel. Use that in a game's own channel, or open one with `/game create`.",
  );
}

export function channelsOf(tables: Table[]): string {
  return listOf(
    tables.map(({ game }) => `<#${game.channelId}>`),
    "or",
  );
}

/** The live games that a command could mean: this channel's or thread's, else the caller's own. */
export async function candidateGames(hosting: Hosting, caller: Caller, interest: Interest): Promise<Table[]> {
  const here = caller.member && (await hosting.db.game.findUnique({ where: { liveChannelId: caller.channelId } }));
  if (here) return [await tableOf(hosting, here)];
  const rows = await hosting.db.game.findMany({
    where: {
      liveChannelId: { not: null },
      ...(caller.member ? { guildId: caller.member.guildId } : { userIds: { has: caller.userId } }),
    },
    orderBy: { id: "asc" },
  });
  if (caller.member && rows.length > 1) {
    const thread = await hosting.db.fixture.findFirst({ where: { discordId: caller.channelId } });
    const owner = rows.find((row) => row.id === thread?.gameId);
    const table = owner && (await tableOf(hosting, owner));
    if (table && mayWatch(table.game, caller)) return [table];
  }
  const tables = await watchable(hosting, caller, rows);
  const own = tables.filter(({ game }) => isInvolved(game, caller, interest));
  // A would-be host gets every game, and so a refusal that names the real cause.
  return own.length === 0 && caller.member && interest === "host" ? tables : own;
}

export function runningGames(hosting: Hosting, caller: Caller): Promise<Table[]> {
  return serverGames(hosting, caller, "running");
}

/** Those of the caller's server that they may watch. */
export async function serverGames(hosting: Hosting, caller: Caller, status: "lobby" | "running"): Promise<Table[]> {
  if (!caller.member) return [];
  const where = { guildId: caller.member.guildId, status };
  const rows = await hosting.db.game.findMany({ where, orderBy: { id: "asc" } });
  return watchable(hosting, caller, rows);
}

export function gameOptions(tables: Table[]): Named<Table>[] {
  return tables.map((table) => ({
    value: table,
    label: table.game.title,
    token: String(table.game.id),
    aliases: [String(table.game.id), `game ${table.game.id}`, table.theme.name],
  }));
}

export function onlyGame(tables: Table[], interest: Interest, typed?: string): Table {
  const [first] = tables;
  if (!first) {
    throw new Refused(
      interest === "player" || interest === "entrant"
        ? "You are not playing in a game. `/join` in a game's channel signs you up while its lobby is open."
        : "There is no game here. Ask in the server of the game that you mean, or open one with `/game create`.",
    );
  }
  if (typed !== undefined) return gameCalled(tables, typed);
  if (tables.length === 1) return first;
  const games = tables.map(({ game }) => `- ${escapeText(game.title)}: <#${game.channelId}>`);
  const how =
    interest === "host"
      ? "Add `game:` to `/host` or `/game`, or use the command in"
      : "Add `game:` to the command, or use it in";
  throw new WhichGame([`That could mean more than one game. ${how} that game's channel:`, ...games].join("\n"), tables);
}

function gameCalled(tables: Table[], typed: string): Table {
  // Discord turns a typed #channel into this, and refusals name games by their channels.
  const byChannel = tables.find(({ game }) => typed.trim() === `<#${game.channelId}>`);
  if (byChannel) return byChannel;
  // A name may be cut short, but game 2 is not game 21.
  const [, number] = /^(?:game)?(\d+)$/.exec(fold(typed)) ?? [];
  if (number && !tables.some(({ game }) => game.id === Number(number))) {
    const numbers = tables.map(({ game }) => String(game.id));
    throw new Refused(`From here, \`game:\` can be ${listOf(numbers, "or")}, but not ${quote(typed)}.`);
  }
  return pick(gameOptions(tables), typed, "game");
}

export async function findGame(hosting: Hosting, caller: Caller, interest: Interest, typed?: string): Promise<Table> {
  return onlyGame(await candidateGames(hosting, caller, interest), interest, typed);
}

/** The caller's game, preferring those in which the command makes sense. */
export async function findOwnGame(
  hosting: Hosting,
  caller: Caller,
  fits: (table: Table) => boolean,
  typed?: string,
): Promise<Table> {
  const tables = await candidateGames(hosting, caller, "player");
  const fitting = tables.filter(fits);
  return onlyGame(typed === undefined && fitting.length > 0 ? fitting : tables, "player", typed);
}

function isInvolved(game: Game, caller: Caller, interest: Interest): boolean {
  if (interest === "player") return seatOf(game, caller.userId) !== undefined;
  if (interest === "host") return game.hostIds.includes(caller.userId);
  if (interest === "anyone" && spectatorOf(game, caller.userId)) return true;
  return hasEntered(game, caller.userId) || (interest === "anyone" && mayHost(game, caller));
}

/** A game that cannot be read stops only those who may have meant it: their command must not land in another. */
async function watchable(hosting: Hosting, caller: Caller, rows: GameRow[]): Promise<Table[]> {
  const read = (row: GameRow): Promise<Table | undefined> =>
    tableOf(hosting, row).catch((error: unknown) => {
      const mayBeMeant =
        row.channelId === caller.channelId || row.userIds.includes(caller.userId) || caller.member?.managesServer;
      if (mayBeMeant) throw error;
      hosting.log.error({ err: error, game: row.id }, "Could not read a game");
      return undefined;
    });
  const tables = await Promise.all(rows.map(read));
  return tables.filter((table) => table !== undefined).filter(({ game }) => mayWatch(game, caller));
}

async function tableOf(hosting: Hosting, row: GameRow): Promise<Table> {
  return tableFor(gameFromRow(row), await hosting.themes.load(row.themeId));
}
