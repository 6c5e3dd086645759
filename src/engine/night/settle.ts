import { EFFECT_TRAITS } from "../effect-traits.js";
import type { TraceKind } from "../events.js";
import { gathered } from "../lists.js";
import { hasEffect } from "../roles.js";
import { type Note, workingEffects } from "./hindrances.js";
import { bearsOn, interferes, judge, type Lever, leversOf, type Verdict } from "./interference.js";
import { type Action, landed, type Night } from "./night.js";

/** An order that interferes and is not settled yet. */
interface Open {
  action: Action;
  verdict: Verdict;
  levers: Lever[];
  /** The open orders that bear on it. */
  under: Open[];
}

/** The hosts read of moves first, and of blocks and failures last. */
const TOLD_IN_TURN: TraceKind[][] = [["deflected", "redirected"], ["unmet", "rolled"], ["immune"], ["foiled"]];

/** Settles the orders that change other orders, by which bears on which, and then judges the rest by them. */
export function settleOrders(night: Night): void {
  const { turn } = night;
  const orders = night.actions.filter(({ origin, cancelled }) => origin === "order" && !cancelled);
  const settled = settledBeforehand(night);
  const verdicts = new Map<Action, Verdict>();
  let waiting = orders.filter(({ effects }) => effects.some(interferes));
  while (waiting.length > 0) {
    const together = nextToSettle(night, settled, waiting);
    for (const { action, verdict } of together) verdicts.set(action, verdict);
    const levers = gathered(together, (open) => open.levers);
    const moves = levers.filter(({ effect }) => EFFECT_TRAITS[effect.type].kind === "moving");
    settled.push(...levers.filter((lever) => !moves.includes(lever)), ...turn.shuffle(`moves ${verdicts.size}`, moves));
    waiting = waiting.filter((action) => !verdicts.has(action));
  }
  const final = orders.map((action) => {
    const verdict = verdicts.get(action);
    if (verdict && (turn.rules.ringsVisit || !hasEffect(action, "block"))) return verdict;
    const fresh = judge(night, settled, action);
    return verdict && !fresh.blocked ? verdict : fresh;
  });
  const notes: Note[] = [];
  for (const [index, verdict] of final.entries()) {
    const action = orders[index];
    if (action) abideBy(action, verdict);
    notes.push(...verdict.notes);
  }
  for (const { what, ...details } of notes.sort((a, b) => turnOf(a) - turnOf(b))) turn.trace(what, details);
  for (const { action, seat } of landed(night, "empower")) turn.trace("empowered", { by: action.by, target: seat });
}

function abideBy(action: Action, { targets, effects, blocked, failed, moved }: Verdict): void {
  action.targets = targets;
  action.effects = effects;
  action.blocked = blocked;
  action.failed = failed;
  action.moved = moved;
}

function turnOf({ what }: Note): number {
  const turn = TOLD_IN_TURN.findIndex((kinds) => kinds.includes(what));
  return turn < 0 ? TOLD_IN_TURN.length : turn;
}

/** What statuses do, and each `deflect`. */
function settledBeforehand(night: Night): Lever[] {
  return gathered(night.actions, (action) => {
    if (action.origin === "status") return leversOf(night, action, action);
    if (!hasEffect(action, "deflect")) return [];
    return workingEffects(night.turn, action, action.targets).flatMap((effect) =>
      effect.type === "deflect" && action.targets.length > 0 ? [{ action, effect, seats: action.targets }] : [],
    );
  });
}

function nextToSettle(night: Night, settled: readonly Lever[], waiting: Action[]): Open[] {
  const open = waiting.map((action): Open => {
    const verdict = judge(night, settled, action);
    return { action, verdict, levers: leversOf(night, action, verdict), under: [] };
  });
  for (const each of open) {
    each.under = open.filter(({ levers }) =>
      levers.some((lever) => bearsOn(night, settled, lever, each.action, each.verdict.targets)),
    );
  }
  const free = open.filter(({ under }) => under.length === 0);
  const ready = free.length > 0 ? free : outermostLoops(open);
  const ranks = ready.map(({ action }) => rankOf(action, free.length > 0));
  const best = Math.min(...ranks);
  return ready.filter((_, index) => ranks[index] === best);
}

function rankOf({ ability, effects }: Action, outsideLoops: boolean): number {
  if (outsideLoops && ability.rankOutsideLoops !== undefined) return ability.rankOutsideLoops;
  const ranks = effects.filter(interferes).map(({ type }) => {
    const { rank = 0, rankOutsideLoops = rank } = EFFECT_TRAITS[type];
    return outsideLoops ? rankOutsideLoops : rank;
  });
  return ability.rank ?? Math.min(...ranks);
}

/** The orders in each loop on which nothing outside it bears. */
function outermostLoops(open: Open[]): Open[] {
  const above = new Map(open.map((each) => [each, new Set(each.under)]));
  for (const reached of above.values()) for (const { under } of reached) for (const next of under) reached.add(next);
  return open.filter((each) => [...(above.get(each) ?? [])].every((other) => above.get(other)?.has(each)));
}
