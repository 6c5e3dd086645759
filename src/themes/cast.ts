import {
  matchSlots,
  parseRoleRef,
  type RoleRef,
  type Settings,
  type Slot,
  shuffled,
  sortCast,
  sum,
} from "../engine/index.js";
import { type CastProblem, castProblems } from "./cast-problems.js";
import { evenedOut, lineupFor, unevennessOf } from "./evenness.js";
import { unmetNeeds } from "./needs.js";
import { canonicalRef, roleRefName, sideOf } from "./role-choices.js";
import { MAX_PLAYERS, type Role, type Team, type Theme } from "./schema/theme.js";
import { counted } from "./text.js";

export interface CastPlan {
  /** Dealt exactly so often; 0 keeps a role out. The town's plain role still fills the seats left over. */
  counts: { role: RoleRef; count: number }[];
  oneOf: Slot[];
  /** How many Mafia, in place of the theme's own share. */
  split?: "three" | "third" | number;
}

/** A draw can paint itself into a corner, with one seat left and only pairs to fill it. */
const DRAWS = 12;
/** Partners cannot be swapped out singly, so some draws cannot be made even. */
const DRAWS_FOR_EVENNESS = 4;

/** Always returns its best cast, even with blocking problems. */
export function planCast(
  theme: Theme,
  settings: Settings,
  plan: CastPlan,
  players: number,
  options: { draw: string; atLeast?: RoleRef[] },
): { cast: Slot[]; problems: CastProblem[] } {
  const problems: CastProblem[] = [];
  const seats = Math.min(players, MAX_PLAYERS);
  const picked = pickedSlots(theme, plan, options.atLeast ?? [], problems);
  if (picked.length > seats) {
    const text = `The cast has ${picked.length} roles for ${counted(players, "player")}. Take ${picked.length - seats} out, or wait for more players.`;
    problems.push({ blocking: true, text });
  }
  const fixed = new Set(plan.counts.map(({ role }) => canonicalRef(theme, role)));
  // A lineup's roles were measured against its own Mafia, so they go when the host sets another.
  const extras = plan.split === undefined ? (lineupFor(theme, seats)?.roles ?? []) : [];
  const sizes = mafiaSizes(theme, plan, seats);
  const draft: Draft = { theme, seats, fixed, extras, sizes, cast: picked.slice(0, seats) };
  let best = complete(draft, `${options.draw} 0`);
  for (let attempt = 1; attempt < DRAWS; attempt++) {
    if (best.flaws === 0 && (best.unevenness === 0 || attempt >= DRAWS_FOR_EVENNESS)) break;
    const other = complete(draft, `${options.draw} ${attempt}`);
    if ((other.flaws - best.flaws || other.unevenness - best.unevenness) < 0) best = other;
  }
  for (const [team, size] of plan.split === undefined ? [] : draft.sizes) {
    const dealt = best.cast.filter((slot) => sideOf(theme, slot) === team).length;
    if (dealt === size) continue;
    const text = `The split asks for ${size} in ${team.name}, but the cast has ${dealt}. Change the split or that team's roles.`;
    problems.push({ blocking: false, text });
  }
  const cast = sortCast(theme, best.cast);
  return { cast, problems: [...problems, ...castProblems(theme, settings, cast, players)] };
}

/** The handed-out roles come first, so that they are the last to be cut from a cast that is too large. */
function pickedSlots(theme: Theme, plan: CastPlan, atLeast: RoleRef[], problems: CastProblem[]): Slot[] {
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
    if (!plan.counts.some(({ role }) => canonicalRef(theme, role) === ref)) continue;
    const text = `${roleRefName(theme, ref)} is handed out more often than the cast has it, so it is dealt anyway. Raise its count, or hand out another role.`;
    problems.push({ blocking: false, text });
  }
  const taken = planned.filter((_, index) => takers.has(index));
  return [...extra.map((ref) => [ref]), ...taken, ...planned.filter((_, index) => !takers.has(index))];
}

interface Draft {
  theme: Theme;
  seats: number;
  /** Roles whose number the host has set. */
  fixed: Set<RoleRef | undefined>;
  /** Roles to deal if there is room, besides those that the theme always deals. */
  extras: string[];
  sizes: Map<Team, number>;
  cast: Slot[];
}

interface Draw {
  cast: Slot[];
  flaws: number;
  unevenness: number;
}

function mafiaSizes(theme: Theme, { split }: CastPlan, players: number): Map<Team, number> {
  const teams = theme.teams.filter(({ kind }) => kind === "mafia");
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

/** Fills the seats that the host left open: first the partners of what was picked, then by lot, then plain roles. */
function complete(draft: Draft, key: string): Draw {
  const { theme, seats, fixed, extras, cast: picked } = draft;
  const cast = [...picked];
  const present = picked.flat().map((ref) => parseRoleRef(theme, ref).role);
  const open = (role: Role): boolean => !fixed.has(role.id) && !present.includes(role.id);
  const drawable = shuffled(
    key,
    "cast",
    theme.roles.filter((role) => role.dealt === "drawn" && open(role)),
  );
  const usual = [
    ...theme.roles.filter(({ dealt }) => dealt === "always"),
    ...theme.roles.filter(({ id, dealt }) => dealt === "picked" && extras.includes(id)),
  ];
  const pool = [...usual.filter(open), ...drawable];
  const room = roomOnSides(draft, pool);
  const sides = new Map(pool.map((role) => [role, sideOf(theme, [role.id])]));
  const fits = (roles: Role[]): boolean =>
    [...room].every(([side, free]) => roles.filter((role) => sides.get(role) === side).length <= free);
  const add = (roles: Role[]): void => {
    for (const role of roles) {
      cast.push([role.id]);
      present.push(role.id);
      room.set(sides.get(role), (room.get(sides.get(role)) ?? 0) - 1);
    }
  };
  const withPartners = (bundle: Role[]): Role[] | undefined => {
    const needs = unmetNeeds(theme, [...present, ...bundle.map(({ id }) => id)]);
    const need = needs.find(({ role }) => bundle.includes(role));
    if (!need) return bundle;
    const partner = pool.find(
      (role) => need.anyOf.includes(role.id) && !bundle.includes(role) && open(role) && fits([...bundle, role]),
    );
    return partner && withPartners([...bundle, partner]);
  };
  const tryAdding = (role: Role): void => add((open(role) && fits([role]) && withPartners([role])) || []);

  for (const role of picked.length > 0 ? pool : [])
    if (unmetNeeds(theme, present).some(({ anyOf }) => anyOf.includes(role.id))) tryAdding(role);
  for (const role of pool) tryAdding(role);
  const missed = pool.filter((role) => open(role) && fits([role])).length;
  for (const [side, free] of room) {
    if (side?.plain && !fixed.has(side.plain)) cast.push(...Array<Slot>(free).fill([side.plain]));
  }
  const plain = theme.teams.find(({ kind }) => kind === "town")?.plain;
  if (plain) cast.push(...Array<Slot>(seats - cast.length).fill([plain]));
  const dealt = cast.flat().map((ref) => parseRoleRef(theme, ref).role);
  const flaws = missed + unmetNeeds(theme, dealt).length;
  const drawn = drawable.filter((role) => !open(role));
  const evened = evenedOut(theme, cast, drawn, drawable.filter(open));
  return { cast: evened, flaws, unevenness: unevennessOf(theme, evened) };
}

/** The free seats of each mafia team, as far as it has roles to fill them; the rest are under `undefined`. */
function roomOnSides({ theme, seats, fixed, sizes, cast }: Draft, pool: Role[]): Map<Team | undefined, number> {
  const room = new Map<Team | undefined, number>();
  const left = (): number => seats - cast.length - sum([...room.values()]);
  for (const [team, size] of sizes) {
    const wanted = size - cast.filter((slot) => sideOf(theme, slot) === team).length;
    const supply =
      team.plain && !fixed.has(team.plain) ? seats : pool.filter(({ id }) => sideOf(theme, [id]) === team).length;
    room.set(team, Math.max(0, Math.min(wanted, supply, left())));
  }
  return room.set(undefined, left());
}
