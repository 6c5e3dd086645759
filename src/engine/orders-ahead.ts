import { copyOf } from "./copy.js";
import type { Refusal } from "./events.js";
import { maySpeak } from "./lookup.js";
import { giveOrder } from "./orders.js";
import type { Ruleset } from "./ruleset.js";
import { nextPhase } from "./schedule.js";
import { type AbilityView, abilityOf } from "./self-view.js";
import type { GameState, InputOf, OrderAhead, Seat } from "./state.js";
import { aimOf } from "./targets.js";
import { Turn } from "./turn.js";
import { type View, viewFor } from "./view.js";

// An order sent ahead does nothing by day, and nobody else hears of it. At nightfall it is given like any other.

/** The game as it would be if night fell now and the day changed nothing. There is none by night, or without nights. */
function tonight(state: GameState): GameState | undefined {
  const phase = nextPhase(state);
  return phase.kind === "night" && !state.outcome ? copyOf(state, { phase, votes: [], orders: [] }) : undefined;
}

/** A seat's view, in which each ability that has to wait for the night is shown as it will be then. */
export function viewAhead(rules: Ruleset, state: GameState, seat: Seat): View {
  const view = viewFor(rules, state, { is: "seat", seat });
  const { self } = view;
  const night = tonight(state);
  const waits = ({ unavailable }: AbilityView): boolean => unavailable?.reason === "wrong-time";
  if (!night || !self?.abilities.some(waits)) return view;
  const later = viewFor(rules, night, { is: "seat", seat }).self?.abilities ?? [];
  const abilities = self.abilities.map((today): AbilityView => {
    const then = later.find(({ id }) => id === today.id);
    if (!then || !waits(today) || waits(then) || then.timing) return today;
    // Whether it has anybody to reach is not its user's to know before the night.
    if (abilityOf(rules, self, today.id).target.implied) return today;
    const order = state.ahead?.find(({ by, ability }) => by === seat && ability === today.id);
    return { ...then, ahead: night.phase, final: false, ...(order && { order: aimOf(order) }) };
  });
  return { ...view, self: { ...self, abilities } };
}

export function sendAhead(turn: Turn, input: InputOf<"act">): Refusal | undefined {
  const { rules, state } = turn;
  const { by, ability } = input;
  if (!state.players[by]) return { reason: "no-such-seat" };
  const night = tonight(state);
  const offered = viewAhead(rules, state, by).self?.abilities.find(({ id }) => id === ability);
  if (!night || !offered?.ahead) return offered?.unavailable ?? { reason: "no-such-ability", ability };
  const others = (state.ahead ?? []).filter((other) => other.by !== by || other.ability !== ability);
  const order: OrderAhead = { by, ability, ...aimOf(input) };
  // A rehearsal of the night shows whether the order would be taken, and which of the player's others it displaces.
  const rehearsal = new Turn(rules, night);
  for (const earlier of others.filter((other) => other.by === by)) giveOrder(rehearsal, { type: "act", ...earlier });
  const refusal = giveOrder(rehearsal, { type: "act", ...order });
  if (refusal) return refusal;
  const replaced = rehearsal.done().events.flatMap((event) => (event.type === "order-replaced" ? event.ability : []));
  for (const other of replaced) turn.tell(by, { type: "order-replaced", ability: other });
  state.ahead = [...others.filter((other) => other.by !== by || !replaced.includes(other.ability)), order];
  return undefined;
}

export function withdrawAhead({ state }: Turn, { by, ability }: InputOf<"withdraw">): Refusal | undefined {
  const order = state.ahead?.find((other) => other.by === by && other.ability === ability);
  if (!order) return { reason: "no-order", ability };
  state.ahead = state.ahead?.filter((other) => other !== order);
  return undefined;
}

/** At nightfall. Each order is checked again, since the day may have taken its target or changed its sender. */
export function enterOrdersAhead(turn: Turn): void {
  const { ahead = [] } = turn.state;
  delete turn.state.ahead;
  for (const order of ahead.filter(({ by }) => maySpeak(turn.player(by)))) {
    const { by, ability } = order;
    const refusal = giveOrder(turn, { type: "act", ...order });
    if (refusal) turn.tell(by, { type: "ahead-lapsed", ability, refusal });
    else turn.tell(by, { type: "ahead-entered", ability, ...aimOf(order) });
  }
}
