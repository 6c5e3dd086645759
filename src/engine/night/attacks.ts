import { gathered, positionIn } from "../lists.js";
import { isAlive, living, seatsOf } from "../lookup.js";
import { hasRole, roleOf, teamOf } from "../roles.js";
import type { Seat } from "../state.js";
import { inForce, isInForce } from "../statuses.js";
import { witnessBlow } from "../story/witness.js";
import { stoppedByDefences } from "./defences.js";
import { type Action, type Attack, affects, type Landed, landed, type Night } from "./night.js";
import { mayReact, setOff } from "./triggers.js";

/** An attack, and how far it got. */
interface Blow {
  attack: Attack;
  /** Its target, or the bodyguard who took it. */
  victim: Seat;
  fatal: boolean;
}

/** The night's protection and guards, and how many attacks each has met. */
interface Cover {
  protections: Landed<"protect">[];
  guards: Landed<"guard">[];
  used: Map<object, number>;
}

/** The attacks, and then the reactions, which provoke none. Returns what the attacks set off. */
export function resolveAttacks(night: Night): Action[] {
  const { turn, moment } = night;
  const all = attacksOf(night, night.actions);
  if (all.length === 0) return [];
  const protections = moment ? [] : landed(night, "protect");
  const cover: Cover = {
    protections: protections.sort(
      (a, b) => Number(a.effect.charges !== undefined) - Number(b.effect.charges !== undefined),
    ),
    guards: moment ? [] : landed(night, "guard"),
    used: new Map(),
  };
  const blows = strikeAll(
    night,
    cover,
    "attacks",
    all.filter(({ reaction }) => !reaction),
  );
  const provoked: Action[] = [];
  const react = (attacks: Attack[]): void => {
    for (const { by, target } of attacks) turn.trace("retaliated", { by, target });
    night.reactions.push(...attacks);
  };
  for (const seat of moment ? [] : new Set(gathered(blows, ({ attack, victim }) => [attack.target, victim]))) {
    if (!mayReact(turn, turn.player(seat), "attacked") && !mayReact(turn, turn.player(seat), "killed")) continue;
    const attackers = (counts: (blow: Blow) => boolean): Seat[] =>
      [...new Set(blows.filter(counts).map(({ attack }) => attack.by))].filter((by) => by !== seat);
    const actions = setOff(turn, seat, {
      attacked: attackers(({ attack, victim }) => victim === seat || attack.target === seat),
      killed: attackers(({ victim, fatal }) => victim === seat && fatal),
    });
    provoked.push(...actions);
    react(attacksOf(night, actions));
  }
  react(all.filter(({ reaction }) => reaction));
  if (blows.some(({ attack }) => attack.effect?.announced)) reportKills(night, blows);
  if (night.reactions.length > 0) strikeAll(night, cover, "retaliation", night.reactions.splice(0));
  return provoked;
}

function attacksOf(night: Night, actions: Action[]): Attack[] {
  return landed(night, "attack", actions).map(({ action, effect, seat }) => {
    const { origin, label, by, effects } = action;
    const provoked = origin === "attacked" || origin === "killed";
    const suffix = effect.on === undefined || effect.on === "target" || effect.on === "self" ? "" : ` ${seat}`;
    return {
      by,
      target: seat,
      label: provoked ? label : `attack ${label} ${effects.indexOf(effect)}${suffix}`,
      reaction: provoked || origin === "visited" || effect.on === "visitors",
      action,
      effect,
    };
  });
}

/** Where it could matter which attack meets a defence first, the lot decides. */
function strikeAll(night: Night, cover: Cover, label: string, attacks: Attack[]): Blow[] {
  const onLiving = attacks.filter(({ target }) => isAlive(night.turn.player(target)));
  return night.turn.shuffle(label, onLiving).map((attack) => witnessBlow(night, strike(night, cover, attack)));
}

function strike(night: Night, cover: Cover, attack: Attack): Blow {
  const { by, target, action, effect } = attack;
  const pierces = action?.strong || effect?.pierces;
  const covered = !night.moment && !pierces && !effect?.ignoresProtection;
  if (covered && isProtected(night, cover, attack, target)) return { attack, victim: target, fatal: false };
  const victim = (covered ? bodyguardOf(night, cover, attack) : undefined) ?? target;
  const saved =
    (victim !== target && isProtected(night, cover, attack, victim)) ||
    (!pierces && stoppedByDefences(night, attack, victim));
  if (!saved) {
    night.dying.add(victim);
    night.turn.trace("killed", { by, target: victim });
  }
  return { attack, victim, fatal: !saved };
}

function isProtected(night: Night, cover: Cover, attack: Attack, seat: Seat): boolean {
  const protection = cover.protections.find((each) => meets(night, cover, each, attack, seat));
  if (!protection) return false;
  use(cover, protection);
  night.turn.trace("protected", { by: attack.by, target: seat, other: protection.action.by });
  return true;
}

function bodyguardOf(night: Night, cover: Cover, attack: Attack): Seat | undefined {
  const { turn } = night;
  const { by, target } = attack;
  const victim = turn.player(target);
  if (isInForce(turn, victim, "unprotectable")) return undefined;
  const sworn = living(turn.state).filter((player) =>
    inForce(turn, player, "bodyguard").some(({ role }) => hasRole(turn.rules, victim, role)),
  );
  const hired = cover.guards.filter((each) => meets(night, cover, each, attack, target));
  if (sworn.length + hired.length === 0) return undefined;
  const guards = [...new Set([...seatsOf(sworn), ...hired.map(({ action }) => action.by)])].filter(
    (seat) => seat !== target && isAlive(turn.player(seat)),
  );
  if (guards.length === 0) return undefined;
  const guard = turn.pick(`bodyguard ${target}`, guards);
  turn.trace("intercepted", { by, target, other: guard });
  const duty = hired.find(({ action }) => action.by === guard);
  if (duty) use(cover, duty);
  if (duty?.effect.strikesBack && !attack.reaction && by !== guard) {
    turn.trace("retaliated", { by: guard, target: by });
    night.reactions.push({ by: guard, target: by, label: `guard ${attack.label}`, reaction: true });
  }
  return guard;
}

function meets(
  { turn }: Night,
  { used }: Cover,
  cover: Landed<"protect"> | Landed<"guard">,
  attack: Attack,
  seat: Seat,
): boolean {
  const { action, effect } = cover;
  return (
    cover.seat === seat &&
    (used.get(cover) ?? 0) < (effect.charges ?? Number.POSITIVE_INFINITY) &&
    affects(action, attack.action) &&
    (action.by === seat || !isInForce(turn, turn.player(seat), "unprotectable"))
  );
}

function use({ used }: Cover, cover: object): void {
  used.set(cover, (used.get(cover) ?? 0) + 1);
}

/** Sorted by what they say, so that their order points at no seat. */
function reportKills({ turn, reports }: Night, blows: Blow[]): void {
  const { rules } = turn;
  const kills = blows
    .filter(({ attack, fatal }) => fatal && attack.effect?.announced)
    .map(({ attack, victim }) => ({
      role: roleOf(rules, turn.player(attack.by)).bare,
      hitMafia: teamOf(rules, turn.player(victim)).kind === "mafia",
    }))
    .sort((a, b) => positionIn(rules.roles, a.role) - positionIn(rules.roles, b.role) || +b.hitMafia - +a.hitMafia);
  for (const report of kills) reports.push({ type: "kill-report", ...report });
}
