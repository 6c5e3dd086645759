import {
  type APIGuildMember,
  type ChatInputCommandInteraction,
  ApplicationCommandOptionType as Option,
  Routes,
} from "discord.js";
import { matchName, type Person } from "../hosting/basics/index.js";
import {
  candidateGames,
  changeEachGame,
  liveGameIdIn,
  loadTable,
  noteName,
  playerOptions,
  seatOf,
  type Table,
} from "../hosting/game/index.js";
import { namesIn, type WrittenVote } from "../hosting/plain/index.js";
import { placeOptions, roleOptions } from "../hosting/play/index.js";
import { personOf } from "./caller.js";
import type { Request } from "./request.js";
import { within } from "./within.js";

// Without a privileged intent, Discord does not report a new nickname. So before a name is taken for a part of
// somebody else's, or refused, the server is asked who goes by it now.

const NAME_OPTIONS = ["target", "second", "carrier", "player", "vote"];
const LONGEST_NICKNAME = 32;
const MOST_SEARCHES = 3;
const MOST_FOUND = 200;
const PATIENCE_MS = 1500;

/** For the names that were typed into a command. A suggestion that was picked is a mention, and needs no search. */
export async function searchForOptions(request: Request, { options }: ChatInputCommandInteraction): Promise<void> {
  const given = NAME_OPTIONS.map((name) => options.get(name));
  const names = given.flatMap((it) => (it?.type === Option.String ? String(it.value) : [])).filter(couldBeNickname);
  if (names.length === 0) return;
  const tables = await candidateGames(request.hosting, request.caller, "anyone");
  await searchForNames(
    request,
    tables,
    names.map((name) => [name]),
  );
}

/** For the votes in a post. Only a player's post in their game's channel costs a request. */
export async function searchForVotes(request: Request, votes: WrittenVote[]): Promise<void> {
  const names = votes.flatMap(({ words, isClear, hint }) => (words && (isClear || hint) ? [namesIn(words)] : []));
  if (!names.some((readings) => readings.length > 0)) return;
  const { hosting, caller } = request;
  const gameId = await liveGameIdIn(hosting, caller.channelId, "running");
  const table = gameId === undefined ? undefined : await loadTable(hosting, gameId);
  if (table && seatOf(table.game, caller.userId) !== undefined) await searchForNames(request, [table], names);
}

/** Each name comes as the words that it could be. Says whether any game learnt of a change. */
export async function searchForNames(request: Request, tables: Table[], names: string[][]): Promise<boolean> {
  const unsure = tables.flatMap((table) =>
    names
      .filter((readings) => !readings.some((text) => isKnown(table, text)))
      .flatMap((readings) => readings.filter(couldBeNickname).map((text) => ({ game: table.game, text }))),
  );
  const changes = await Promise.all(
    unsure.slice(0, MOST_SEARCHES).map(async ({ game, text }) => {
      const renamed = (await search(request, game.guildId, text)).filter(({ userId, name, username }) =>
        game.players.some((it) => it.userId === userId && (it.name !== name || it.username !== username)),
      );
      if (renamed.length === 0) return false;
      await changeEachGame(request.hosting, [game], (change) => {
        for (const person of renamed) noteName(change.game, person);
      });
      return true;
    }),
  );
  return changes.includes(true);
}

function couldBeNickname(text: string): boolean {
  const query = queryOf(text);
  return query !== "" && [...query].length <= LONGEST_NICKNAME && !query.startsWith("<@");
}

function queryOf(text: string): string {
  return text.trim().replace(/^@/, "");
}

function isKnown(table: Table, text: string): boolean {
  const options = [...playerOptions(table.game), ...roleOptions(table), ...placeOptions(table)];
  return matchName<unknown>(options, text).how === "whole";
}

/** Those whose name starts so. If Discord is slow or refuses, the names that are stored must do. */
function search({ rest, hosting }: Request, guildId: string, text: string): Promise<Person[]> {
  const query = new URLSearchParams({ query: queryOf(text), limit: String(MOST_FOUND) });
  const found = (rest.get(Routes.guildMembersSearch(guildId), { query }) as Promise<APIGuildMember[]>)
    .then((members) => members.map(({ user, nick }) => personOf(user, nick)))
    .catch((error: unknown) => {
      // The error itself has the address, and so whom a secret order was for.
      hosting.log.warn({ guildId, error: (error as Error).name }, "Could not search for a name");
      return [];
    });
  return within(PATIENCE_MS, found, () => []);
}
