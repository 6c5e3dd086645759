import { hasPassive, type Seat, type View } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { openingClaims, retort } from "./claims.js";
import { shop, travel } from "./errands.js";
import { type Claim, type Hearsay, type Opinion, weigh } from "./hearsay.js";
import { type Lore, loreOf } from "./lore.js";
import { distrust, type Mind, mindOf } from "./mind.js";
import { orderFor } from "./orders.js";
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
}

/** Each seat plays from its own view and from what has been said and done in public. */
export function informed(
  theme: Theme,
  random: Random,
  { memory = { claims: [], killedOn: [] }, without = [], spared = [] }: Company = {},
): Bots {
  /** Those who had no ability by day and bought nothing. They sleep through the night, which saves making their views. */
  const sleepers = new Set<Seat>();
  let lore: Lore | undefined;

  return function* (look: Look): Generator<Move> {
    const view = look();
    const known = lore ?? loreOf(theme, view);
    lore = known;
    noteVictims(memory, view);
    const hearsay: Hearsay = { claims: memory.claims, killedOn: new Map(memory.killedOn) };
    const think = (seat: Seat): Mind => mindOf(known, ownView(look, seat), hearsay);
    const seats = inAnyOrder(
      speakingSeats(view).filter((seat) => !without.includes(seat)),
      random,
    );

    if (view.phase.kind === "night") {
      const opinion = weigh(known, view, hearsay);
      for (const seat of seats) if (!sleepers.has(seat)) yield* privateMoves(think(seat), opinion, random);
      return;
    }
    const minds = seats.map(think);
    sleepers.clear();
    talk(minds, hearsay, random);
    const opinion = weigh(known, view, hearsay);
    for (const mind of minds) {
      const { seat, abilities } = mind.view.self;
      // A partner may have picked since dawn.
      const hasOrders = abilities.some(({ unavailable }) => !unavailable);
      const moves = privateMoves(hasOrders ? think(seat) : mind, opinion, random);
      if (abilities.length === 0 && !moves.some(({ type }) => type === "buy")) sleepers.add(seat);
      yield* moves;
    }
    // Votes come last, since one may end the day.
    const candidates = livingSeats(view).filter((seat) => !spared.includes(seat));
    yield* votes(minds, candidates, opinion, random);
  };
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
  const moves = self.abilities.map((ability) => orderFor(mind, opinion, ability, random));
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
