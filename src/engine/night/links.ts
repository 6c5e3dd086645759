import { copyOf } from "../copy.js";
import { gathered } from "../lists.js";
import { isAlive } from "../lookup.js";
import type { Seat } from "../state.js";
import type { Note } from "./hindrances.js";
import { type Action, landed, type Night } from "./night.js";
import { lastingOrders, mayReact, setOff } from "./triggers.js";

export interface Aftermath {
  notes: Note[];
  /** What else the deaths have set off. It is carried out after them. */
  actions: Action[];
}

/** Adds to the dying whoever cannot outlive them, or the player just `eliminated`, to the end of each chain. */
export function followLinks(night: Night, eliminated?: Seat): Aftermath {
  const { turn, dying } = night;
  const aftermath: Aftermath = { notes: [], actions: [] };
  if (eliminated !== undefined) dying.add(eliminated);
  const firstToDie = new Set(dying);
  // A Set's iterator also visits what is added on the way.
  for (const seat of dying) {
    const earlier = [...night.actions, ...(firstToDie.has(seat) ? [] : aftermath.actions)];
    const actions = [
      ...(seat === eliminated ? onElimination(night, seat) : []),
      ...setOff(turn, seat, { death: true }),
      ...lastingOrders(turn, seat, "death"),
      ...onOtherDeath(night, seat).filter((action) => !isForestalled(night, action, earlier)),
    ];
    if (actions.length === 0) continue;
    for (const { action, seat: next } of landed(night, "die", actions)) {
      if (dying.has(next) || !isAlive(turn.player(next))) continue;
      dying.add(next);
      aftermath.notes.push(linkNote(action, seat, next));
    }
    aftermath.actions.push(...withoutLinks(actions));
  }
  return aftermath;
}

export function onOtherDeath({ turn }: Pick<Night, "turn">, seat: Seat): Action[] {
  const others = turn.state.players.filter(
    (other) => isAlive(other) && other.seat !== seat && mayReact(turn, other, "other-death"),
  );
  return gathered(others, (other) => setOff(turn, other.seat, { "other-death": [seat] }));
}

/** A player whose role one death changes is not changed again by a death that follows from it. */
function isForestalled(night: Night, action: Action, earlier: Action[]): boolean {
  const changes = (each: Action): boolean =>
    each.origin === "other-death" && landed(night, "become", [each]).length > 0;
  return changes(action) && earlier.some((other) => other.by === action.by && changes(other));
}

export function withoutLinks(actions: Action[]): Action[] {
  return gathered(actions, (action) => {
    const effects = action.effects.filter(({ type }) => type !== "die");
    return effects.length > 0 ? [copyOf(action, { effects })] : [];
  });
}

function onElimination({ turn }: Night, seat: Seat): Action[] {
  const last = turn.state.votes.findLast(({ target }) => target === seat);
  return [...setOff(turn, seat, { eliminated: last ? [last.by] : true }), ...lastingOrders(turn, seat, "eliminated")];
}

function linkNote({ by, ability, status }: Action, dead: Seat, next: Seat): Note {
  if (status) return { what: "followed", by: next, target: dead, status: status.id };
  return by === next
    ? { what: "followed", by, target: dead }
    : { what: "doomed", by, target: next, ability: ability.id };
}
