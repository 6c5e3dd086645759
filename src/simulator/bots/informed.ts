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

/** Each seat plays from its own view and from what has been said and done in public. */
export function informed(
  theme: Theme,
  random: Random,
  { memory = { claims: [], killedOn: [] }, without = [], spared = [], pool }: Company = {},
): Bots {
  /** Those who had no ability by day and bought nothing. They sleep through the night, which saves making their views. */
  const sleepers = new Set<Seat>();
  let lore: Lore | undefined;

  return function* (look: Look): Generator<Move> {
    let view = look();
    const known = lore ?? loreOf(theme, view, pool);
    lore = known;
    noteVictims(memory, view);
    const hearsay: Hearsay = {
      claims: memory.claims,
      killedOn: new Map(memory.killedOn),
      disclosed: disclosedIn(view),
    };
    const think = (seat: Seat): Mind => mindOf(known, ownView(look, seat), hearsay);
    const seats = inAnyOrder(
      speakingSeats(view).filter((seat) => !without.includes(seat)),
      random,
    );

    /** Returns what the player knows afterwards. An instant order can change anything, so each follows a new look. */
    function* actAtOnce(before: Mind, onlyQuestions: boolean): Generator<Move, Mind> {
      let mind = before;
      for (const { id, timing } of before.view.self.abilities) {
        if (timing !== "instant") continue;
        mind = think(before.view.self.seat);
        const ability = mind.view.self.abilities.find((it) => it.id === id);
        if (!ability || (onlyQuestions && intentIn(mind, id).purpose !== "ask")) continue;
        const order = orderFor(mind, weigh(known, view, hearsay), ability, random);
        if (!order) continue;
        yield order;
        view = look();
        mind = think(order.by);
      }
      return mind;
    }

    if (view.phase.kind === "night") {
      const opinion = weigh(known, view, hearsay);
      for (const seat of seats) {
        if (sleepers.has(seat)) continue;
        const mind = think(seat);
        yield* privateMoves(actsAtOnce(mind) ? yield* actAtOnce(mind, false) : mind, opinion, random);
      }
      return;
    }
    let minds = seats.map(think);
    /** Whatever has happened since `seen`, only those who are still there go on. */
    const catchUp = (seen: View): void => {
      if (view !== seen) minds = seats.filter((seat) => view.seats[seat]?.maySpeak).map(think);
    };
    const atDawn = view;
    for (const mind of minds.filter(actsAtOnce)) yield* actAtOnce(mind, true);
    catchUp(atDawn);
    talk(minds, hearsay, random);
    const afterTalk = view;
    for (const mind of minds.filter(actsAtOnce)) yield* actAtOnce(mind, false);
    catchUp(afterTalk);
    const opinion = weigh(known, view, hearsay);
    sleepers.clear();
    for (const mind of minds) {
      const { seat, abilities } = mind.view.self;
      // A partner may have picked since dawn.
      const hasOrders = abilities.some(({ unavailable }) => !unavailable);
      const moves = privateMoves(hasOrders ? think(seat) : mind, opinion, random);
      if (abilities.length === 0 && !known.changesRoles && !moves.some(({ type }) => type === "buy"))
        sleepers.add(seat);
      yield* moves;
    }
    // Votes come last, since one may end the day.
    const candidates = livingSeats(view).filter((seat) => !spared.includes(seat));
    yield* votes(minds, candidates, opinion, random);
  };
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
  const moves: (Move | undefined)[] = self.abilities.length > 0 ? ordersOf(mind, opinion, random) : [];
  moves.push(travel(mind, random), shop(mind, (opinion.trust[self.seat] ?? 0) > 0, random));
  return moves.filter((move) => move !== undefined);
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
