import { type RoleRef, type Slot, sortCast, sum } from "../engine/index.js";
import { castProblems, roleChoices, type Theme } from "../themes/index.js";
import { EVEN_WITHIN, type Rate } from "../wording/index.js";
import { dealtAs } from "./bots/lore.js";
import type { FixedTrial } from "./errand.js";
import { townShare } from "./figures.js";
import { playGames } from "./games.js";
import type { Results } from "./results.js";

export interface Swap {
  out: RoleRef;
  in: RoleRef;
}

export interface Suggestions {
  /** The town's share with the cast as it is. */
  now: Rate;
  /** How many games that is from. */
  games: number;
  /** Nobody won any of them, so there was nothing to search by. */
  allDrawn: boolean;
  /** The most even first. */
  casts: { swaps: Swap[]; town: Rate }[];
}

interface Candidate {
  swaps: Swap[];
  cast: Slot[];
  town: Rate;
}

const MOST_SWAPS = 3;
const TRIED_PER_SWAP = 5;
const OFFERED = 3;
const GAMES = { scouting: 300, final: 1000 };
/** Played even if that takes longer than was meant: a handful of games would send the search the wrong way. */
const FEWEST_GAMES = { scouting: 20, final: 80 };
/** A further swap must bring the town's share this much nearer to a half. */
const COST_OF_A_SWAP = 0.02;
/** The shares of the time limit by which the cast as it is must be measured, and the scouting be over. */
const DUE = { now: 0.25, scouting: 0.7 };

/**
 * Swaps one role at a time, each time from the most even cast so far, and then measures the best few afresh. It aims at
 * `milliseconds`, and makes do with fewer games and swaps rather than pass `limitMs`.
 */
export function suggestCasts(trial: FixedTrial, milliseconds: number, limitMs = Infinity): Suggestions {
  const { theme } = trial;
  const began = performance.now();
  const slice = milliseconds / (GAMES.scouting * MOST_SWAPS * TRIED_PER_SWAP + GAMES.final * (OFFERED + 1));
  const play = (cast: Slot[], stage: keyof typeof GAMES, stopAt: number): Results => {
    const limit = { milliseconds: slice * GAMES[stage], fewest: FEWEST_GAMES[stage], stopAt };
    return playGames({ ...trial, cast, seed: `${trial.seed} ${stage}` }, GAMES[stage], limit);
  };
  const measure = (...how: Parameters<typeof play>): Rate => townShare(theme, play(...how));
  const asItIs = play(trial.cast, "final", began + limitMs * DUE.now);
  const found = { now: townShare(theme, asItIs), games: asItIs.games, allDrawn: asItIs.draws === asItIs.games };
  if (found.allDrawn) return { ...found, casts: [] };
  const { now } = found;
  const scoutedAt = began + limitMs * DUE.scouting;
  const tried: Candidate[] = [];
  let anchor: Candidate = { swaps: [], cast: trial.cast, town: now };
  for (let round = 0; round < MOST_SWAPS && gap(anchor.town) > EVEN_WITHIN; round++) {
    const from = anchor;
    const next = promisingSwaps(trial, from, scoutedAt).map((swap) => {
      const cast = swapped(theme, from.cast, [swap]);
      return { swaps: [...from.swaps, swap], cast, town: measure(cast, "scouting", scoutedAt) };
    });
    tried.push(...next);
    const [nearest] = next.sort(byEvenness);
    if (!nearest) break;
    anchor = nearest;
  }
  // The scouting figures of the casts that came first are flattered by luck, so those are not the ones shown.
  const finalists = tried.sort(byEvenness).slice(0, OFFERED);
  const casts = finalists.map(({ swaps, cast }, at) => {
    const due = DUE.scouting + ((1 - DUE.scouting) * (at + 1)) / finalists.length;
    return { swaps, town: measure(cast, "final", began + limitMs * due) };
  });
  return { ...found, casts: casts.filter(({ town }) => gap(town) < gap(now)).sort(byEvenness) };
}

function gap({ rate }: Rate): number {
  return Math.abs(rate - 0.5);
}

function byEvenness(a: Omit<Candidate, "cast">, b: Omit<Candidate, "cast">): number {
  return gap(a.town) - gap(b.town) + COST_OF_A_SWAP * (a.swaps.length - b.swaps.length);
}

/** Random slots stay as they are. */
export function swapped(theme: Theme, cast: Slot[], swaps: Swap[]): Slot[] {
  const changed = [...cast];
  for (const swap of swaps) {
    const at = changed.findIndex((slot) => slot.length === 1 && slot[0] === swap.out);
    if (at < 0) throw new Error(`The cast has no ${swap.out} to swap.`);
    changed[at] = [swap.in];
  }
  return sortCast(theme, changed);
}

/** The swaps that should come nearest to an even game, each bringing in another role, and none a new problem. */
function promisingSwaps({ theme, settings }: FixedTrial, { cast, swaps, town }: Candidate, stopAt: number): Swap[] {
  const share = Math.min(0.97, Math.max(0.03, town.rate));
  const lean = Math.log(share / (1 - share));
  const present = new Set(cast.flat());
  const isPlain = (ref: RoleRef): boolean => theme.teams.some(({ plain }) => plain === ref);
  const choices = roleChoices(theme).map(({ ref }) => ref);
  // A seat that the host put together, with modifiers or from several roles, stays.
  const leaving = [...new Set(cast.filter((slot) => slot.length === 1).flat())].filter(
    (ref) => choices.includes(ref) && !swaps.some((swap) => swap.in === ref),
  );
  const entering = choices.filter(
    (ref) => (isPlain(ref) || !present.has(ref)) && !swaps.some(({ out }) => out === ref),
  );
  const sways = new Map([...leaving, ...entering].map((ref) => [ref, swayOf(theme, ref)]));
  const miss = (swap: Swap): number =>
    Math.abs(lean + (sways.get(swap.in) ?? 0) - (sways.get(swap.out) ?? 0)) + (isPlain(swap.out) ? 0 : 0.1);
  const trouble = (slots: Slot[]): number =>
    sum(castProblems(theme, settings, slots, slots.length).map(({ blocking }) => (blocking ? Infinity : 1)));
  const troubleNow = trouble(cast);
  const chosen: Swap[] = [];
  const all = leaving.flatMap((out) => entering.filter((ref) => ref !== out).map((ref) => ({ out, in: ref })));
  for (const { swap } of all.map((swap) => ({ swap, by: miss(swap) })).sort((a, b) => a.by - b.by)) {
    if (chosen.length === TRIED_PER_SWAP || performance.now() >= stopAt) break;
    const isNew = !chosen.some((other) => other.in === swap.in);
    if (isNew && trouble(swapped(theme, cast, [swap])) <= troubleNow) chosen.push(swap);
  }
  return chosen;
}

/** How far a role moves the town's log-odds: as the theme has it measured, or else a guess from its effects. */
function swayOf(theme: Theme, ref: RoleRef): number {
  const measured = theme.balance?.sways.find(({ role }) => role === ref);
  if (measured) return measured.sway;
  const { role, hostile, informs, protects } = dealtAs(theme, ref);
  const powers = role.abilities.length + role.passives.length;
  const strength = informs ? 0.7 : protects ? 0.3 : Math.min(0.2, powers / 10);
  return hostile ? -1 - strength / 2 : strength;
}
