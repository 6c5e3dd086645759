import { type Slot, sum } from "../engine/index.js";
import { type Effort, STEPS } from "./effort.js";
import { Company, type Need } from "./needs.js";
import type { Role, Theme } from "./schema/theme.js";
import type { Side } from "./seating.js";

/** In log-odds: about two points of the town's chance, which is as well as the sways are known. */
const EVEN_ENOUGH = 0.08;
/** The rest of a draw stays as the lot had it, so that casts vary and every role has its turn. */
const SWAPPED_AT_MOST = 1 / 3;
/** The lot chooses among the swaps that gain this share of the most, or the same role would always go first. */
const NEARLY_BEST = 0.6;

export type Lineup = Omit<NonNullable<Theme["balance"]>["lineups"][number], "players">;

/** The lineup for this size, or else the one for the nearest size below, with its numbers in proportion. */
export function lineupFor({ balance }: Theme, players: number): Lineup | undefined {
  const bySize = balance?.lineups.toSorted((a, b) => a.players - b.players) ?? [];
  const lineup = bySize.findLast((it) => it.players <= players) ?? bySize[0];
  if (!lineup) return undefined;
  const scaled = (count: number): number => Math.floor((count * players) / lineup.players);
  const { mafia, roles, powers } = lineup;
  return {
    mafia: Math.max(1, scaled(mafia)),
    roles,
    ...(powers && { powers: { town: scaled(powers.town), mafia: scaled(powers.mafia) } }),
  };
}

/** The town's log-odds with this cast, as far as the theme has been measured. */
export function leanOf({ balance }: Theme, cast: Slot[]): number | undefined {
  const base = balance?.leans.find(({ players }) => players === cast.length);
  if (!balance || !base) return undefined;
  const sways = new Map(balance.sways.toReversed().map(({ role, sway }) => [role, sway]));
  const swayOf = (ref: string): number => sways.get(ref) ?? 0;
  return base.lean + sum(cast.map((slot) => sum(slot.map(swayOf)) / slot.length));
}

/** How far the lean is past what is worth another draw. */
export function unevennessOf(theme: Theme, cast: Slot[]): number {
  return Math.max(0, Math.abs(leanOf(theme, cast) ?? 0) - 2 * EVEN_ENOUGH);
}

/** Both lists are in the order of the lot. */
interface Lot {
  drawn: Role[];
  spare: Role[];
  sides: Map<Role, Side>;
}

interface Swappable {
  role: Role;
  side: Side;
  sway: number;
}

interface Swap {
  out: Swappable;
  into: Swappable;
}

/** Swaps drawn roles for spare ones of the same side, while that makes the game more even and parts no partners. */
export function evenedOut(theme: Theme, draw: Slot[], { drawn, spare, sides }: Lot, effort: Effort): Slot[] {
  let cast = draw;
  let lean = leanOf(theme, cast);
  if (lean === undefined) return cast;
  const sways = new Map(theme.balance?.sways.map(({ role, sway }) => [role, sway]));
  const swappable = (role: Role): Swappable => ({ role, side: sides.get(role), sway: sways.get(role.id) ?? 0 });
  let [outs, ins] = [drawn.map(swappable), spare.map(swappable)];
  const company = new Company(theme, cast, effort);
  for (let left = Math.ceil(drawn.length * SWAPPED_AT_MOST); left > 0 && Math.abs(lean) > EVEN_ENOUGH; left--) {
    const seatsOf = ({ id }: Role): number => cast.filter((slot) => slot.length === 1 && slot[0] === id).length;
    const swap = nextSwap(lean, outs, ins, partnersStay(company, seatsOf, effort), effort);
    if (!swap) break;
    const { out, into } = swap;
    const seats = seatsOf(out.role);
    company.change(out.role, -seats);
    company.change(into.role, seats);
    cast = cast.map((slot) => (slot.length === 1 && slot[0] === out.role.id ? [into.role.id] : slot));
    lean += into.sway - out.sway;
    [outs, ins] = [outs.filter((it) => it !== out), ins.filter((it) => it !== into)];
  }
  return cast;
}

/** The first allowed swap of those that gain nearly the most, or else of those that gain anything. */
function nextSwap(
  lean: number,
  outs: Swappable[],
  ins: Swappable[],
  isAllowed: (out: Role, into: Role) => boolean,
  effort: Effort,
): Swap | undefined {
  const gain = (out: Swappable, into: Swappable): number =>
    out.side === into.side ? Math.abs(lean) - Math.abs(lean + (into.sway - out.sway)) : 0;
  const firstGaining = (above: number, upTo: number): Swap | undefined => {
    for (const out of outs) {
      effort.steps += ins.length;
      for (const into of ins) {
        const gained = gain(out, into);
        if (gained <= above || gained > upTo) continue;
        if (effort.isSpent) return undefined;
        if (isAllowed(out.role, into.role)) return { out, into };
      }
    }
    return undefined;
  };
  let most = 0;
  for (const out of outs) for (const into of ins) most = Math.max(most, gain(out, into));
  effort.steps += outs.length * ins.length;
  return firstGaining(most * NEARLY_BEST, most) ?? firstGaining(0, most * NEARLY_BEST);
}

/** Tests that a swap leaves no more needs unmet than there are now. What a leaver would leave unmet is found once. */
function partnersStay(
  company: Company,
  seatsOf: (role: Role) => number,
  effort: Effort,
): (out: Role, into: Role) => boolean {
  const unmetNow = company.unmet().length;
  let leaver: { role: Role; seats: number; unmet: Need[] } | undefined;
  return (out, into) => {
    const seats = leaver?.role === out ? leaver.seats : seatsOf(out);
    company.change(out, -seats);
    if (leaver?.role !== out) leaver = { role: out, seats, unmet: company.unmet() };
    const brought = company.has(into) ? [] : company.needsOf(into);
    company.change(into, seats);
    let unmet = 0;
    for (const needs of [leaver.unmet, brought]) for (const need of needs) if (!company.meets(need)) unmet += 1;
    company.change(into, -seats);
    company.change(out, seats);
    effort.steps += 5 * STEPS.lookup;
    return unmet <= unmetNow;
  };
}
