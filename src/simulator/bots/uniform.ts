import { type AbilityView, abilityOf, byId, isHostile, type Seat, type SelfView } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { agreedAim, completedByLot } from "./aims.js";
import { intentOf } from "./intent.js";
import { type Bots, type Look, livingSeats, type Move, ownView, speakingSeats } from "./policy.js";
import { anyOf, type Random } from "./random.js";

/**
 * The textbook model: all vote for one living player drawn evenly, and each side kills one outsider drawn evenly. So
 * does anyone who takes a player with them when they die.
 */
export function uniform(theme: Theme, random: Random): Bots {
  const table: Table = { theme, random, idleByDay: new Set() };
  return (look) => playPhase(table, look);
}

interface Table {
  theme: Theme;
  random: Random;
  /** Those with nothing to do by day. They are looked at again each night. */
  idleByDay: Set<Seat>;
}

function* playPhase(table: Table, look: Look): Generator<Move> {
  const opening = look();
  const isDay = opening.phase.kind === "day";
  for (const seat of livingSeats(opening)) if (!isDay || !table.idleByDay.has(seat)) yield* kills(table, look, seat);
  if (!isDay) return;
  const view = look();
  const target = anyOf(livingSeats(view), table.random);
  if (target === undefined) return;
  for (const by of speakingSeats(view))
    if (by !== target || !view.settings.noSelfVote) yield { type: "vote", by, target };
}

function* kills(table: Table, look: Look, seat: Seat): Generator<Move> {
  const { theme, random, idleByDay } = table;
  const { self, phase } = ownView(look, seat);
  const all = self.abilities.filter((ability) => isKill(theme, self, ability));
  if (all.some(({ timing }) => timing)) idleByDay.delete(seat);
  else idleByDay.add(seat);
  const rivals = all.filter(({ oneOrder, unavailable }) => oneOrder && !unavailable);
  const only = rivals.length > 1 ? anyOf(rivals, random) : rivals[0];
  for (const ability of all) {
    if (ability.order || (ability.oneOrder && ability !== only) || (phase.kind === "day" && !ability.timing)) continue;
    // The lot is drawn even for an order that is closed tonight, which keeps a seed's games as release 0.1.0 had them.
    const aim = agreedAim(ability, self.allyPicks) ?? completedByLot(ability, anyOf(ability.targets, random), random);
    if (!aim || ability.unavailable) continue;
    yield { type: "act", by: seat, ability: ability.id, ...aim };
    // What was seen before it may no longer hold.
    if (ability.timing === "instant") return yield* kills(table, look, seat);
  }
}

function isKill(theme: Theme, self: SelfView, { id, source, timing }: AbilityView): boolean {
  const isOwnSide = byId(theme.teams, self.team).kind === "solo" && isHostile(theme, self);
  if (source !== "team" && timing !== "lasting" && !isOwnSide) return false;
  const definition = abilityOf(theme, self, id);
  return definition.target.kind !== "place" && intentOf(theme, definition).kills;
}
