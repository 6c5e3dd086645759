import { hasPassive, type RoleRef, type Seat, type View } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { openingClaims, retort } from "./claims.js";
import { shop, travel } from "./errands.js";
import { type Claim, type Hearsay, type Opinion, weigh } from "./hearsay.js";
import { type Lore, loreOf } from "./lore.js";
import { distrust, type Mind, mindOf } from "./mind.js";
import { intentIn, orderFor, ordersOf } from "./orders.js";
import { type Bots, type Look, livingSeats, type Move, ownView, speakingSeats } from "./policy.js";
import { best, inAnyOrder, type Random } from "./random.js";

/** Beside the day's gossip, from 0 to 1: how far a voter's own whim, and each vote already cast, move them. */
const WHIM = 0.15;
const PULL_OF_A_VOTE = 0.04;

/** All that the bots carry from one phase to the next. It is public, and plain data, so that it can be stored. */
export interface Memory {
  claims: Claim[];
  killedOn: [Seat, number][];
  /** Set while it is night. */
  nightfall?: { number: number; living: Seat[] };
}

interface Company {
  /** It is kept up to date. */
  memory?: Memory;
  /** Seats that somebody else plays. Their views are never looked at. */
  without?: Seat[];
  /** Seats that no bot votes for. */
  spared?: Seat[];
  /** All that the setup could have dealt, where players are shown that in place of the cast. */
  pool?: RoleRef[];
}

/** One game's bots. */
interface Table extends Required<Omit<Company, "pool">>, Pick<Company, "pool"> {
  theme: Theme;
  random: Random;
  lore: Lore | undefined;
  /** Those who had no ability by day and bought nothing. They sleep through the night, which saves making their views. */
  sleepers: Set<Seat>;
}

/** One phase of it. */
interface Sitting {
  table: Table;
  look: Look;
  lore: Lore;
  hearsay: Hearsay;
  /** The public's, as of the latest instant order. */
  view: View;
  /** In the order in which they move. */
  seats: Seat[];
}

/** Each seat plays from its own view and from what has been said and done in public. */
export function informed(
  theme: Theme,
  random: Random,
  { memory = { claims: [], killedOn: [] }, without = [], spared = [], pool }: Company = {},
): Bots {
  const table: Table = { theme, random, memory, without, spared, pool, lore: undefined, sleepers: new Set() };
  return (look) => playPhase(table, look);
}

function* playPhase(table: Table, look: Look): Generator<Move> {
  const { memory, random, sleepers } = table;
  const view = look();
  table.lore ??= loreOf(table.theme, view, table.pool);
  const { lore } = table;
  noteVictims(memory, view);
  const hearsay: Hearsay = { claims: memory.claims, killedOn: new Map(memory.killedOn), disclosed: disclosedIn(view) };
  const playing = speakingSeats(view).filter((seat) => !table.without.includes(seat));
  const sitting: Sitting = { table, look, lore, hearsay, view, seats: inAnyOrder(playing, random) };

  if (view.phase.kind === "night") {
    const opinion = weigh(lore, view, hearsay);
    for (const seat of sitting.seats) {
      if (sleepers.has(seat)) continue;
      let mind = think(sitting, seat);
      if (actsAtOnce(mind)) mind = yield* actAtOnce(sitting, mind, false);
      for (const move of privateMoves(mind, opinion, random)) yield move;
    }
    return;
  }
  let minds = thinkAll(sitting);
  // A question is asked before the talk, so that its answer can be told, and a shot is fired after it.
  if (minds.some(actsAtOnce)) minds = yield* allActAtOnce(sitting, minds, true);
  talk(minds, hearsay, random);
  if (minds.some(actsAtOnce)) minds = yield* allActAtOnce(sitting, minds, false);
  const opinion = weigh(lore, sitting.view, hearsay);
  sleepers.clear();
  for (const mind of minds) {
    const { seat, abilities } = mind.view.self;
    // A partner may have picked since dawn.
    const hasOrders = abilities.some(({ unavailable }) => !unavailable);
    const moves = privateMoves(hasOrders ? think(sitting, seat) : mind, opinion, random);
    if (abilities.length === 0 && !lore.changesRoles && !moves.some(({ type }) => type === "buy")) sleepers.add(seat);
    for (const move of moves) yield move;
  }
  // Votes come last, since one may end the day.
  const candidates = livingSeats(sitting.view).filter((seat) => !table.spared.includes(seat));
  for (const vote of votes(minds, candidates, opinion, random)) yield vote;
}

function think({ lore, look, hearsay }: Sitting, seat: Seat): Mind {
  return mindOf(lore, ownView(look, seat), hearsay);
}

function thinkAll(sitting: Sitting): Mind[] {
  return sitting.seats.filter((seat) => sitting.view.seats[seat]?.maySpeak).map((seat) => think(sitting, seat));
}

/** Returns the minds of those who are still there. */
function* allActAtOnce(sitting: Sitting, minds: Mind[], onlyQuestions: boolean): Generator<Move, Mind[]> {
  const before = sitting.view;
  for (const mind of minds.filter(actsAtOnce)) yield* actAtOnce(sitting, mind, onlyQuestions);
  return sitting.view === before ? minds : thinkAll(sitting);
}

/** Returns what the player knows afterwards. An instant order can change anything, so each follows a new look. */
function* actAtOnce(sitting: Sitting, { view }: Mind, onlyQuestions: boolean): Generator<Move, Mind> {
  const { seat, abilities } = view.self;
  for (const { id } of abilities.filter(({ timing }) => timing === "instant")) {
    const mind = think(sitting, seat);
    const ability = mind.view.self.abilities.find((it) => it.id === id);
    if (!ability || (onlyQuestions && intentIn(mind, id).purpose !== "ask")) continue;
    const order = orderFor(mind, weigh(sitting.lore, sitting.view, sitting.hearsay), ability, sitting.table.random);
    if (!order) continue;
    yield order;
    sitting.view = sitting.look();
  }
  return think(sitting, seat);
}

function actsAtOnce({ view }: Mind): boolean {
  return view.self.abilities.some(({ timing, unavailable }) => timing === "instant" && !unavailable);
}

function disclosedIn({ seats }: View): Seat[] {
  return seats.filter(({ status, team }) => status === "alive" && team !== undefined).map(({ seat }) => seat);
}

function noteVictims(memory: Memory, view: View): void {
  const { number = 0, living = [] } = memory.nightfall ?? {};
  for (const seat of living) if (view.seats[seat]?.status === "dead") memory.killedOn.push([seat, number]);
  memory.nightfall = view.phase.kind === "night" ? { number: view.phase.number, living: livingSeats(view) } : undefined;
}

function talk(minds: Mind[], { claims }: Hearsay, random: Random): void {
  const before = claims.length;
  for (const mind of minds) for (const claim of openingClaims(mind, claims, random)) claims.push(claim);
  for (const { by, about, guilty } of claims.slice(before)) {
    const accused = guilty ? minds.find(({ view }) => view.self.seat === about) : undefined;
    if (accused) claims.push(...retort(accused, by, claims, random));
  }
}

function privateMoves(mind: Mind, opinion: Opinion, random: Random): Move[] {
  const { self } = mind.view;
  const moves: Move[] = self.abilities.some(({ unavailable }) => !unavailable) ? ordersOf(mind, opinion, random) : [];
  const journey = travel(mind, random);
  if (journey) moves.push(journey);
  const purchase = shop(mind, (opinion.trust[self.seat] ?? 0) > 0, random);
  if (purchase) moves.push(purchase);
  return moves;
}

function votes(minds: Mind[], living: Seat[], { suspicion }: Opinion, random: Random): Move[] {
  // Gossip is blind to the truth, so a table that knows nothing lynches about evenly.
  const heat = suspicion.map((level) => level + random());
  const moves: Move[] = [];
  for (const mind of minds) {
    const by = mind.view.self.seat;
    const owesVote = hasPassive(mind.lore.theme, mind.view.self, "must-vote-teammate");
    const target =
      (owesVote ? best(mind.friends, (seat) => -(heat[seat] ?? 0)) : undefined) ??
      best(living, (seat) => (seat === by ? Number.NEGATIVE_INFINITY : distrust(mind, heat, seat) + WHIM * random()));
    if (target === undefined) continue;
    heat[target] = (heat[target] ?? 0) + PULL_OF_A_VOTE;
    moves.push({ type: "vote", by, target });
  }
  return moves;
}
