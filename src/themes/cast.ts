import {
  isPlainRole,
  matchSlots,
  parseRoleRef,
  type RoleRef,
  type Settings,
  type Slot,
  sortCast,
  sum,
} from "../engine/index.js";
import { type CastProblem, castProblems } from "./cast-problems.js";
import { inOrderOfLot, seatPillars, starsLast } from "./casting.js";
import { Effort } from "./effort.js";
import { evenedOut, lineupFor, unevennessOf } from "./evenness.js";
import { Company } from "./needs.js";
import { sideOf } from "./role-choices.js";
import { MAX_PLAYERS, type Role, type Team, type Theme } from "./schema/theme.js";
import { Seating, type Side } from "./seating.js";
import { roleRefName } from "./seats/names.js";
import { canonicalRef } from "./seats/refs.js";
import { counted } from "./text.js";

export interface CastPlan {
  /** Dealt exactly so often; 0 keeps a role out. The town's plain role still fills the seats left over. */
  counts: { role: RoleRef; count: number }[];
  oneOf: Slot[];
  /** How many Mafia, in place of the theme's own share. */
  split?: "three" | "third" | number;
  /** Nothing is drawn: plain townspeople take every seat that is left. */
  exact?: boolean;
}

/** A draw can paint itself into a corner, with one seat left and only pairs to fill it. */
const DRAWS = 12;
/** Partners cannot be swapped out singly, so some draws cannot be made even. */
const DRAWS_FOR_EVENNESS = 4;

/** Always returns its best cast, even with blocking problems. `overfull` has all the picks, where they do not fit. */
export function planCast(
  theme: Theme,
  settings: Settings,
  plan: CastPlan,
  players: number,
  options: { draw: string; atLeast?: RoleRef[]; effort?: Effort },
): { cast: Slot[]; problems: CastProblem[]; overfull?: Slot[] } {
  const problems: CastProblem[] = [];
  const seats = Math.min(players, MAX_PLAYERS);
  const fixed = new Set(plan.counts.map(({ role }) => canonicalRef(theme, role)));
  const picked = pickedSlots(theme, plan, fixed, options.atLeast ?? [], problems);
  if (picked.length > seats) {
    const text = `The cast has ${picked.length} roles for ${counted(players, "player")}. Take ${picked.length - seats} out, or wait for more players.`;
    problems.push({ blocking: true, text });
  }
  // A lineup's roles were measured against its own Mafia, so they go when the host sets another.
  const extras = plan.split === undefined ? (lineupFor(theme, seats)?.roles ?? []) : [];
  const sizes =
    plan.exact && plan.split === undefined ? new Map<Team, number>() : mafiaSizes(theme, plan, picked, seats);
  const { effort = new Effort() } = options;
  const draft = draftOf({ theme, seats, fixed, extras, sizes, effort, exact: plan.exact }, picked.slice(0, seats));
  // Stars are strong and come in pairs, which no swap can part, so an even cast is harder to find.
  const forEvenness = theme.casting?.stars ? DRAWS : DRAWS_FOR_EVENNESS;
  let best = complete(draft, `${options.draw} 0`);
  for (let attempt = 1; attempt < DRAWS && !effort.isSpent; attempt++) {
    if (best.flaws === 0 && (best.unevenness === 0 || attempt >= forEvenness)) break;
    const other = complete(draft, `${options.draw} ${attempt}`);
    if ((other.flaws - best.flaws || other.unevenness - best.unevenness) < 0) best = other;
  }
  const dealtSides = best.cast.map((slot) => sideOf(theme, slot));
  for (const [team, size] of plan.split === undefined ? [] : sizes) {
    const dealt = dealtSides.filter((side) => side === team).length;
    if (dealt === size) continue;
    const text = `The split asks for ${size} in ${team.name}, but the cast has ${dealt}. Change the split or that team's roles.`;
    problems.push({ blocking: false, text });
  }
  const cast = sortCast(theme, best.cast);
  if (picked.length <= seats) return { cast, problems: [...problems, ...castProblems(theme, settings, cast, players)] };
  // What is wrong with the roles that happen to fit would only mislead.
  const overfull = sortCast(theme, picked.slice(0, 2 * MAX_PLAYERS));
  const whole = overfull.slice(0, MAX_PLAYERS);
  return { cast, overfull, problems: [...problems, ...castProblems(theme, settings, whole, players)] };
}

/** The handed-out roles come first, so that they are the last to be cut from a cast that is too large. */
function pickedSlots(
  theme: Theme,
  plan: CastPlan,
  fixed: Terms["fixed"],
  atLeast: RoleRef[],
  problems: CastProblem[],
): Slot[] {
  const known = (ref: RoleRef): RoleRef[] => {
    const found = canonicalRef(theme, ref);
    if (!found)
      problems.push({ blocking: true, text: `${theme.name} has no role "${ref}". Take it out of the setup.` });
    return found ? [found] : [];
  };
  const planned = [
    ...plan.counts.flatMap(({ role, count }) =>
      Array<Slot>(Math.min(count, 10 * MAX_PLAYERS)).fill(count > 0 ? known(role) : []),
    ),
    ...plan.oneOf.map((slot) => [...new Set(slot.flatMap(known))]),
  ].filter((slot) => slot.length > 0);
  const handedOut = atLeast.flatMap(known);
  const takers = matchSlots(theme, planned, handedOut);
  const extra = handedOut.filter((_, index) => ![...takers.values()].includes(index));
  for (const ref of new Set(extra)) {
    if (!fixed.has(ref)) continue;
    const text = `${roleRefName(theme, ref)} is handed out more often than the cast has it, so it is dealt anyway. Raise its count, or hand out another role.`;
    problems.push({ blocking: false, text });
  }
  const taken = planned.filter((_, index) => takers.has(index));
  return [...extra.map((ref) => [ref]), ...taken, ...planned.filter((_, index) => !takers.has(index))];
}

interface Terms {
  theme: Theme;
  seats: number;
  /** Roles whose number the host has set. */
  fixed: Set<RoleRef | undefined>;
  /** Roles to deal if there is room, besides those that the theme always deals. */
  extras: string[];
  sizes: Map<Team, number>;
  exact?: boolean;
  effort: Effort;
}

/** What every draw of one cast starts from. */
interface Draft extends Terms {
  picked: Slot[];
  /** The roles that may still be added: `usual` in their order, and then `drawable` by lot. */
  usual: Role[];
  drawable: Role[];
  sides: Map<Role, Side>;
  room: Map<Side, number>;
}

interface Draw {
  cast: Slot[];
  flaws: number;
  unevenness: number;
}

function mafiaSizes(theme: Theme, { split }: CastPlan, picked: Slot[], players: number): Map<Team, number> {
  // A team that only a host's pick can bring in takes no part of the split until it has one.
  const isInPlay = (team: Team): boolean =>
    Boolean(team.plain ?? team.share) ||
    theme.roles.some((role) => role.team === team.id && role.dealt !== "picked") ||
    picked.some((slot) => sideOf(theme, slot) === team);
  const all = theme.teams.filter(({ kind }) => kind === "mafia");
  const teams = split !== undefined && all.some(isInPlay) ? all.filter(isInPlay) : all;
  const total = split === "three" ? 3 : split === "third" ? Math.floor(players / 3) : split;
  return new Map(
    teams.map((team, index) => {
      if (total !== undefined) return [team, Math.ceil((total - index) / teams.length)];
      if (!team.share) return [team, lineupFor(theme, players)?.mafia ?? 0];
      const exact = (players * team.share.members) / team.share.per;
      return [team, Math.max(1, team.share.round === "down" ? Math.floor(exact) : Math.round(exact))];
    }),
  );
}

function draftOf(terms: Terms, picked: Slot[]): Draft {
  const { theme, fixed, extras } = terms;
  const present = new Company(theme, picked);
  const open = theme.roles.filter((role) => !terms.exact && !fixed.has(role.id) && !present.has(role));
  const usual = [
    ...open.filter(({ dealt }) => dealt === "always"),
    ...open.filter(({ id, dealt }) => dealt === "picked" && extras.includes(id)),
  ];
  const drawable = open.filter(({ dealt }) => dealt === "drawn");
  const sides = new Map([...usual, ...drawable].map((role) => [role, sideOf(theme, [role.id])]));
  return { ...terms, picked, usual, drawable, sides, room: roomOnSides(terms, picked, [...sides.values()]) };
}

/** Fills the seats that the host left open: first the partners of what was picked, then by lot, then plain roles. */
function complete(draft: Draft, key: string): Draw {
  const { theme, seats, fixed, picked, sides, effort } = draft;
  const drawable = inOrderOfLot(theme, key, draft.drawable);
  const pool = [...draft.usual, ...drawable];
  const seating = new Seating(theme, picked, pool, sides, new Map(draft.room), effort);
  seating.addPartners();
  for (const role of draft.usual) seating.add(role);
  const pillars = seatPillars(theme, seating, drawable);
  const keptPlain = seatsKeptPlain(draft, seating);
  seating.setAside(keptPlain, 1);
  for (const role of drawable) seating.add(role);
  const missed = pool.filter((role) => seating.fits(role)).length;
  seating.setAside(keptPlain, -1);
  const cast = [...seating.cast];
  for (const [side, free] of seating.room) {
    if (side?.plain && !fixed.has(side.plain)) cast.push(...Array<Slot>(free).fill([side.plain]));
  }
  const plain = theme.teams.find(({ kind }) => kind === "town")?.plain;
  if (plain) cast.push(...Array<Slot>(seats - cast.length).fill([plain]));
  const flaws = missed + new Company(theme, cast, effort).unmet().length;
  // The first of these are the first to be swapped out.
  const drawn = starsLast(
    theme,
    drawable.filter((role) => seating.isSeated(role) && !pillars.includes(role)),
  );
  const spare = drawable.filter((role) => !seating.isSeated(role));
  const evened = evenedOut(theme, cast, { drawn, spare, sides }, effort);
  return { cast: evened, flaws, unevenness: unevennessOf(theme, evened) };
}

/** The free seats of each side that the lineup leaves to plain roles. */
function seatsKeptPlain({ theme, seats, fixed }: Terms, { cast, room }: Seating): Map<Side, number> {
  const powers = lineupFor(theme, seats)?.powers;
  if (!powers) return new Map();
  const isPower = (ref: RoleRef): boolean => !isPlainRole(theme, parseRoleRef(theme, ref).role);
  const taken = cast.filter((slot) => slot.some(isPower)).map((slot) => sideOf(theme, slot));
  return new Map(
    [...room].map(([side, free]) => {
      const allowed = (side ? powers.mafia : powers.town) - taken.filter((it) => it === side).length;
      const canFill = !side || (side.plain !== undefined && !fixed.has(side.plain));
      return [side, canFill ? Math.max(0, free - Math.max(0, allowed)) : 0];
    }),
  );
}

/** The free seats of each mafia team, as far as it has roles to fill them; the rest are under `undefined`. */
function roomOnSides({ theme, seats, fixed, sizes }: Terms, picked: Slot[], pool: Side[]): Map<Side, number> {
  const room = new Map<Side, number>();
  const left = (): number => seats - picked.length - sum([...room.values()]);
  const taken = picked.map((slot) => sideOf(theme, slot));
  for (const [team, size] of sizes) {
    const wanted = size - taken.filter((side) => side === team).length;
    const supply = team.plain && !fixed.has(team.plain) ? seats : pool.filter((side) => side === team).length;
    room.set(team, Math.max(0, Math.min(wanted, supply, left())));
  }
  return room.set(undefined, left());
}
