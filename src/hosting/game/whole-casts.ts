import { filledOut, type NamedSetup, type PossibleCast, possibleCasts, setupOf } from "../../themes/index.js";
import type { Table } from "./game.js";

/** The named setup that gives this game its cast, and not only its rules. */
export function namedCast({ game, theme }: Table): NamedSetup | undefined {
  return game.setup.ownCast || game.setup.scripted ? undefined : setupOf(theme);
}

/** What a named setup, or a host's list of casts, could deal to this many. Undefined where a plan makes the cast. */
export function wholeCasts(table: Table, players: number): PossibleCast[] | undefined {
  const { game, theme } = table;
  const named = namedCast(table);
  if (named) return possibleCasts(theme, named.id);
  const own = game.setup.casts?.map(({ cast, weight }) => ({ cast, chance: weight }));
  return own && filledOut(theme, own, players);
}

/** The size that a lobby is heading for. */
export function expectedPlayers(table: Table): number {
  const { game, theme } = table;
  if (game.state) return game.players.length;
  return namedCast(table)?.seats ?? Math.max(game.players.length, game.setup.plannedPlayers ?? 0, theme.minPlayers);
}
