import { parseRoleRef, type Slot, sum } from "../engine/index.js";
import { unmetNeeds } from "./needs.js";
import { sideOf } from "./role-choices.js";
import type { Role, Theme } from "./schema/theme.js";

/** In log-odds: about two points of the town's chance, which is as well as the sways are known. */
const EVEN_ENOUGH = 0.08;
/** The rest of a draw stays as the lot had it, so that casts vary and every role has its turn. */
const SWAPPED_AT_MOST = 1 / 3;
/** The lot chooses among the swaps that gain this share of the most, or the same role would always go first. */
const NEARLY_BEST = 0.6;

/** The lineup for this size, or else the one for the nearest size below, with its Mafia in proportion. */
export function lineupFor({ balance }: Theme, players: number): { mafia: number; roles: string[] } | undefined {
  const bySize = balance?.lineups.toSorted((a, b) => a.players - b.players) ?? [];
  const lineup = bySize.findLast((it) => it.players <= players) ?? bySize[0];
  return lineup && { mafia: Math.max(1, Math.floor((lineup.mafia * players) / lineup.players)), roles: lineup.roles };
}

/** The town's log-odds with this cast, as far as the theme has been measured. */
export function leanOf({ balance }: Theme, cast: Slot[]): number | undefined {
  const base = balance?.leans.find(({ players }) => players === cast.length);
  if (!balance || !base) return undefined;
  const swayOf = (ref: string): number => balance.sways.find(({ role }) => role === ref)?.sway ?? 0;
  return base.lean + sum(cast.map((slot) => sum(slot.map(swayOf)) / slot.length));
}

/** How far the lean is past what is worth another draw. */
export function unevennessOf(theme: Theme, cast: Slot[]): number {
  return Math.max(0, Math.abs(leanOf(theme, cast) ?? 0) - 2 * EVEN_ENOUGH);
}

/**
 * Swaps drawn roles for spare ones of the same side, while that makes the game more even and parts no partners. Both
 * lists are in the order of the lot.
 */
export function evenedOut(theme: Theme, draw: Slot[], drawn: Role[], spare: Role[]): Slot[] {
  let cast = draw;
  let lean = leanOf(theme, cast);
  if (lean === undefined) return cast;
  const sways = new Map(theme.balance?.sways.map(({ role, sway }) => [role, sway]));
  const needsUnmet = (slots: Slot[]): number =>
    unmetNeeds(
      theme,
      slots.flat().map((ref) => parseRoleRef(theme, ref).role),
    ).length;
  const sides = new Map([...drawn, ...spare].map((role) => [role, sideOf(theme, [role.id])]));
  let swaps = drawn.flatMap((out) =>
    spare
      .filter((role) => sides.get(role) === sides.get(out))
      .map((role) => ({ out, role, shift: (sways.get(role.id) ?? 0) - (sways.get(out.id) ?? 0) })),
  );
  for (let left = Math.ceil(drawn.length * SWAPPED_AT_MOST); left > 0; left--) {
    const now: number = lean;
    if (Math.abs(now) <= EVEN_ENOUGH) break;
    const after = ({ out, role }: (typeof swaps)[number]): Slot[] =>
      cast.map((slot) => (slot.length === 1 && slot[0] === out.id ? [role.id] : slot));
    const gain = ({ shift }: { shift: number }): number => Math.abs(now) - Math.abs(now + shift);
    const enough = Math.max(0, ...swaps.map(gain)) * NEARLY_BEST;
    const unmet = needsUnmet(cast);
    const swap = [...swaps.filter((it) => gain(it) > enough), ...swaps.filter((it) => gain(it) > 0)].find(
      (it) => needsUnmet(after(it)) <= unmet,
    );
    if (!swap) break;
    cast = after(swap);
    lean = now + swap.shift;
    swaps = swaps.filter(({ out, role }) => out !== swap.out && role !== swap.role);
  }
  return cast;
}
