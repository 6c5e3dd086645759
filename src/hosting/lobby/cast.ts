import type { GameSetup, RoleRef, Slot } from "../../engine/index.js";
import {
  type CastProblem,
  castProblems,
  castsWith,
  dealAmong,
  type PossibleCast,
  planCast,
} from "../../themes/index.js";
import type { Named } from "../basics/index.js";
import { expectedPlayers, namedCast, type Setup, type Table, wholeCasts } from "../game/index.js";
import { roleOptions, seatOption } from "./seat-options.js";

export interface PlannedCast {
  players: number;
  /** Where there are `casts`, the first of them. */
  cast: Slot[];
  /** The whole casts between which the start will draw, if there are several. */
  casts?: PossibleCast[];
  /** All the roles that were picked, where they are more than the players. */
  overfull?: Slot[];
  problems: CastProblem[];
}

/** The cast that the setup screens show. Roles handed out are left out unless the viewer knows of them. */
export function previewCast(table: Table, viewerId: string): PlannedCast {
  return plan(table, expectedPlayers(table), table.game.setup.draw, knownAssignments(table, viewerId));
}

export function knownAssignments({ game }: Table, viewerId: string): RoleRef[] {
  return game.informedIds.includes(viewerId) ? game.setup.assigned.map(({ role }) => role) : [];
}

/** Every seat that the host has written into a setup. */
export function pickedSeats({ plan, casts = [] }: Setup): RoleRef[] {
  return [...plan.counts.map(({ role }) => role), ...plan.oneOf.flat(), ...casts.flatMap(({ cast }) => cast.flat())];
}

export function rolesInCast(
  table: Table,
  viewerId: string,
  cast = previewCast(table, viewerId).cast,
): Named<RoleRef>[] {
  const { game, theme } = table;
  const picked = game.setup.plan.counts.filter(({ count }) => count > 0).map(({ role }) => role);
  const refs = new Set([...cast.flat(), ...picked, ...game.setup.plan.oneOf.flat()]);
  const plain = roleOptions(theme).filter(({ value }) => refs.delete(value));
  const options = [...plain, ...[...refs].map((ref) => seatOption(theme, ref))];
  return [...new Map(options.map((option) => [option.token, option])).values()];
}

/** The cast for those who have joined. A closed cast is drawn afresh, so that a host who plays has not seen it. */
export function finalCast(table: Table): PlannedCast {
  const { game } = table;
  const { settings, draw } = game.setup;
  return plan(table, game.players.length, settings.openCast ? draw : `cast ${game.secret}`, handedOut(table));
}

/** A draw between whole casts comes from the game's seed. The record of one that is not named keeps its `casts`. */
export function dealCast(
  table: Table,
  seed: string,
): Pick<GameSetup, "cast" | "named" | "pool" | "secretSizes"> & { casts?: PossibleCast[] } {
  const { game, theme } = table;
  const { named } = game.setup;
  const { cast, casts } = finalCast(table);
  const dealt = casts ? dealAmong(theme, casts, seed, handedOut(table)) : { cast };
  return { ...dealt, ...(named !== undefined && { named }), ...(casts && !namedCast(table) && { casts }) };
}

function handedOut({ game }: Table): RoleRef[] {
  return game.setup.assigned.map(({ role }) => role);
}

function plan(table: Table, players: number, draw: string, atLeast: RoleRef[]): PlannedCast {
  const { game, theme } = table;
  const { settings } = game.setup;
  const casts = wholeCasts(table, players);
  if (!casts) return { players, ...planCast(theme, settings, game.setup.plan, players, { draw, atLeast }) };
  const problems = namedCast(table) ? namedProblems(table, casts) : ownProblems(table, casts, players);
  if (castsWith(theme, casts, atLeast).length === 0) {
    const text = "No cast of this setup has all the roles that were handed out. Take one back with role:by-lot.";
    problems.push({ blocking: true, text });
  }
  return { players, cast: casts[0]?.cast ?? [], casts: casts.length > 1 ? casts : undefined, problems };
}

const checked = new WeakMap<PossibleCast[], { settings: string; problems: CastProblem[] }>();

/** Whoever wrote the setup meant its lone roles, so there are no warnings. It may have thousands of casts. */
function namedProblems({ game, theme }: Table, casts: PossibleCast[]): CastProblem[] {
  const { settings } = game.setup;
  let known = checked.get(casts);
  if (known?.settings !== JSON.stringify(settings)) {
    const all = casts.flatMap(({ cast }) => castProblems(theme, settings, cast, cast.length));
    known = { settings: JSON.stringify(settings), problems: all.filter(({ blocking }) => blocking).slice(0, 1) };
    checked.set(casts, known);
  }
  return [...known.problems];
}

function ownProblems({ game, theme }: Table, casts: PossibleCast[], players: number): CastProblem[] {
  return casts.flatMap(({ cast }, at) => {
    const excess = `It has ${cast.length} roles for ${players} players. Wait for more players, or paste a smaller cast.`;
    const problems =
      cast.length > players
        ? [{ blocking: true, text: excess }]
        : castProblems(theme, game.setup.settings, cast, players);
    return problems.slice(0, 3).map((it) => (casts.length > 1 ? { ...it, text: `Cast ${at + 1}: ${it.text}` } : it));
  });
}
