import { isAlive, living, passivesOf, positionIn, seatsOf, teamOf } from "../lookup.js";
import type { Seat } from "../state.js";
import { stoppedByDefences } from "./defences.js";
import { type Attack, labelOf, landed, type Night, onceInStage } from "./night.js";

/** An attack, and how far it got. */
interface Blow {
  attack: Attack;
  /** Its target, or the bodyguard who took it. */
  victim: Seat;
  fatal: boolean;
}

export function resolveAttacks(night: Night): void {
  const attacks = landed(night, "attack").map(({ action, effect, seat }) => ({
    by: action.by,
    target: seat,
    label: `attack ${labelOf(action)} ${action.effects.indexOf(effect)}`,
    effect,
  }));
  const blows = strikeAll(night, "attacks", attacks);
  for (const seat of new Set(blows.flatMap(({ attack, victim }) => [attack.target, victim])))
    strikeBack(night, seat, blows);
  reportKills(night, blows);
}

/** Whatever these blows would provoke is dropped: retaliation sets off no more of it. */
export function resolveRetaliation(night: Night): void {
  strikeAll(night, "retaliation", night.retaliations.splice(0));
}

/** Where it could matter which attack meets a defence first, the lot decides. */
function strikeAll(night: Night, label: string, attacks: Attack[]): Blow[] {
  const onLiving = attacks.filter(({ target }) => isAlive(night.turn.player(target)));
  return night.turn.shuffle(label, onLiving).map((attack) => strike(night, attack));
}

function strike(night: Night, attack: Attack): Blow {
  const { by, target } = attack;
  if (isProtected(night, attack, target)) return { attack, victim: target, fatal: false };
  const victim = bodyguardOf(night, attack) ?? target;
  if (victim !== target) night.turn.trace("intercepted", { by, target, other: victim });
  const saved = (victim !== target && isProtected(night, attack, victim)) || stoppedByDefences(night, attack, victim);
  if (!saved) {
    night.dying.add(victim);
    night.turn.trace("killed", { by, target: victim });
  }
  return { attack, victim, fatal: !saved };
}

function isProtected(night: Night, attack: Attack, seat: Seat): boolean {
  if (attack.effect?.ignoresProtection) return false;
  const protection = landed(night, "protect").find((effect) => effect.seat === seat);
  if (protection) night.turn.trace("protected", { by: attack.by, target: seat, other: protection.action.by });
  return protection !== undefined;
}

function bodyguardOf(night: Night, attack: Attack): Seat | undefined {
  const { turn } = night;
  if (attack.effect?.ignoresProtection) return undefined;
  const guards = onceInStage(night, `guards of ${attack.target}`, () => guardsOf(night, attack.target));
  return guards.length > 0 ? turn.pick(`bodyguard ${attack.target}`, guards) : undefined;
}

function guardsOf(night: Night, target: Seat): Seat[] {
  const { turn } = night;
  const { role } = turn.player(target);
  const sworn = living(turn.state).filter((player) =>
    passivesOf(turn.rules, player, "bodyguard").some((duty) => duty.role === role),
  );
  const hired = landed(night, "guard").flatMap(({ action, seat }) => (seat === target ? [action.by] : []));
  return [...new Set([...seatsOf(sworn), ...hired])].filter((seat) => seat !== target && isAlive(turn.player(seat)));
}

function strikeBack(night: Night, seat: Seat, blows: Blow[]): void {
  const { turn } = night;
  for (const [index, { when, against }] of passivesOf(turn.rules, turn.player(seat), "retaliates").entries()) {
    const provoking = blows.filter(({ attack, victim, fatal }) =>
      when === "killed" ? victim === seat && fatal : victim === seat || attack.target === seat,
    );
    const attackers = [...new Set(provoking.map(({ attack }) => attack.by))].filter((by) => by !== seat);
    if (attackers.length === 0) continue;
    const label = `retaliation ${seat} ${index}`;
    for (const target of against === "all" ? attackers : [turn.pick(label, attackers)]) {
      turn.trace("retaliated", { by: seat, target });
      night.retaliations.push({ by: seat, target, label: `${label} ${target}` });
    }
  }
}

/** Sorted by what they say, so that their order points at no seat. */
function reportKills({ turn, reports }: Night, blows: Blow[]): void {
  const { rules } = turn;
  const kills = blows
    .filter(({ attack, fatal }) => fatal && attack.effect?.announced)
    .map(({ attack, victim }) => ({
      role: turn.player(attack.by).role,
      hitMafia: teamOf(rules, turn.player(victim)).kind === "mafia",
    }))
    .sort((a, b) => positionIn(rules.roles, a.role) - positionIn(rules.roles, b.role) || +b.hitMafia - +a.hitMafia);
  for (const report of kills) reports.push({ type: "kill-report", ...report });
}
