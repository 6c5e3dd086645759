import type { RoleRef, Slot } from "../../engine/index.js";
import { planCast, roleChoices, type Theme } from "../../themes/index.js";
import type { Named } from "../basics/index.js";
import type { Table } from "../game/index.js";

export interface PlannedCast {
  players: number;
  cast: Slot[];
  problems: { blocking: boolean; text: string }[];
}

export function roleOptions(theme: Theme): Named<RoleRef>[] {
  return roleChoices(theme).map(({ ref, name }) => ({ value: ref, label: name, token: ref, aliases: [ref] }));
}

/** The cast that the setup screens show. Roles handed out are left out unless the viewer knows of them. */
export function previewCast(table: Table, viewerId: string): PlannedCast {
  const { game, theme } = table;
  const { settings, plan, draw, plannedPlayers } = game.setup;
  const players = Math.max(game.players.length, plannedPlayers ?? 0, theme.minPlayers);
  const atLeast = knownAssignments(table, viewerId);
  return { players, ...planCast(theme, settings, plan, players, { draw, atLeast }) };
}

export function knownAssignments({ game }: Table, viewerId: string): RoleRef[] {
  return game.informedIds.includes(viewerId) ? game.setup.assigned.map(({ role }) => role) : [];
}

export function rolesInCast(
  table: Table,
  viewerId: string,
  cast = previewCast(table, viewerId).cast,
): Named<RoleRef>[] {
  const picked = table.game.setup.plan.counts.filter(({ count }) => count > 0).map(({ role }) => role);
  const roles = new Set([...cast.flat(), ...picked]);
  return roleOptions(table.theme).filter((option) => roles.has(option.value));
}

/** The cast for those who have joined. A closed cast is drawn afresh, so that a host who plays has not seen it. */
export function finalCast({ game, theme }: Table): PlannedCast {
  const { settings, plan, draw, assigned } = game.setup;
  const players = game.players.length;
  const options = { draw: settings.openCast ? draw : `cast ${game.secret}`, atLeast: assigned.map(({ role }) => role) };
  return { players, ...planCast(theme, settings, plan, players, options) };
}
