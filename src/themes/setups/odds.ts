import { type RoleRef, type Slot, sortCast, sum } from "../../engine/index.js";
import type { CastDraw, NamedSetup } from "../schema/setup.js";
import type { Theme } from "../schema/theme.js";
import { withSetup } from "./apply.js";
import { readCounted } from "./counted.js";

/** Ways in which the draws of one setup can fall. Seven letters from a table of seven make 1,716. */
export const MAX_WAYS = 2000;

export interface PossibleCast {
  cast: Slot[];
  chance: number;
}

/** One way for a draw to fall, with its seats as the theme writes them. */
interface Way {
  entries: string[];
  chance: number;
}

const listed = new WeakMap<Theme, PossibleCast[]>();

/** Every cast that a named setup could deal, in full, with its chance. */
export function possibleCasts(theme: Theme, id: string): PossibleCast[] {
  const played = withSetup(theme, id);
  let casts = listed.get(played);
  if (!casts) {
    const base = withSetup(theme, undefined);
    const setup = base.setups?.find((one) => one.id === id);
    casts = setup ? castsOf(base, setup) : [];
    listed.set(played, casts);
  }
  return casts;
}

export function castsOf(theme: Theme, { cast, draws, seats }: NamedSetup): PossibleCast[] {
  const read = new Map<string, RoleRef[]>();
  const refsOf = (entry: string): RoleRef[] => {
    const known = read.get(entry);
    if (known) return known;
    const found = readCounted(theme, entry);
    if ("problem" in found) throw new Error(found.problem);
    read.set(entry, found.refs);
    return found.refs;
  };
  const ways = draws.map(waysOf).reduce(together, [{ entries: cast, chance: 1 }]);
  const casts = ways.map(({ entries, chance }) => ({ cast: entries.flatMap(refsOf).map((ref) => [ref]), chance }));
  return filledOut(theme, casts, seats);
}

/** Plain townspeople take the seats left over. Casts that then turn out the same become one, and the chances add up to 1. */
export function filledOut(theme: Theme, casts: PossibleCast[], seats: number): PossibleCast[] {
  const plain = theme.teams.find(({ kind }) => kind === "town")?.plain ?? "";
  const total = sum(casts.map(({ chance }) => chance));
  const merged = new Map<string, PossibleCast>();
  for (const { cast, chance } of casts.filter((one) => one.chance > 0)) {
    const full = sortCast(theme, [...cast, ...Array<Slot>(Math.max(0, seats - cast.length)).fill([plain])]);
    const key = JSON.stringify(full);
    merged.set(key, { cast: full, chance: (merged.get(key)?.chance ?? 0) + chance / total });
  }
  return [...merged.values()];
}

/** Counted without listing them. */
export function countWays({ draws }: NamedSetup): number {
  const count = ({ oneOf, pick = 1, letters = 0, table }: CastDraw): number => {
    if (table) return choose(letters + table.length - 1, letters);
    return oneOf ? choose(oneOf.length, pick) : 2;
  };
  return draws.reduce((ways, draw) => ways * count(draw), 1);
}

function choose(from: number, taken: number): number {
  return taken === 0 ? 1 : Math.round((choose(from - 1, taken - 1) * from) / taken);
}

function together(left: Way[], right: Way[]): Way[] {
  return left.flatMap((a) =>
    right.map((b) => ({ entries: [...a.entries, ...b.entries], chance: a.chance * b.chance })),
  );
}

function waysOf({ chance = 1, cast = [], oneOf, pick = 1, letters = 0, table }: CastDraw): Way[] {
  if (table) return letterWays(table, letters, sum(table.map(({ weight }) => weight)));
  if (oneOf) return pickWays(oneOf, pick);
  return [
    { entries: cast, chance },
    { entries: [], chance: 1 - chance },
  ];
}

/** The options are drawn one after another, by weight, and none is put back. */
function pickWays(options: NonNullable<CastDraw["oneOf"]>, pick: number): Way[] {
  let chances = new Map([[0n, 1]]);
  const among = (set: bigint, at: number): boolean => ((set >> BigInt(at)) & 1n) === 1n;
  for (let round = 0; round < pick; round++) {
    const next = new Map<bigint, number>();
    for (const [set, chance] of chances) {
      const left = [...options.entries()].filter(([at]) => !among(set, at));
      const total = sum(left.map(([, { weight }]) => weight));
      for (const [at, { weight }] of left) {
        const grown = set | (1n << BigInt(at));
        next.set(grown, (next.get(grown) ?? 0) + (chance * weight) / total);
      }
    }
    chances = next;
  }
  return [...chances].map(([set, chance]) => ({
    entries: options.flatMap(({ cast }, at) => (among(set, at) ? cast : [])),
    chance,
  }));
}

/** Shares the letters out among the table's rows, the first row first. */
function letterWays([row, ...rest]: NonNullable<CastDraw["table"]>, letters: number, totalWeight: number): Way[] {
  if (!row) return letters === 0 ? [{ entries: [], chance: 1 }] : [];
  const rows = row.gives.toSorted((a, b) => a.count - b.count);
  return Array.from({ length: letters + 1 }, (_, count) => {
    const entries = rows.findLast((one) => one.count <= count)?.cast ?? [];
    const chance = choose(letters, count) * (row.weight / totalWeight) ** count;
    return together([{ entries, chance }], letterWays(rest, letters - count, totalWeight));
  }).flat();
}
