import { chatMembers } from "./chats.js";
import type { Situation } from "./conditions.js";
import type { Refusal } from "./events.js";
import { openJoinOptions } from "./joining.js";
import { positionIn } from "./lists.js";
import { isAlive, living, seatsOf } from "./lookup.js";
import { whyNotPlace } from "./map/weapon.js";
import { hasEffect, hasRole } from "./roles.js";
import type { Ability, Grant, Ruleset, TargetRule } from "./ruleset.js";
import { isScheduled } from "./schedule.js";
import { type Aim, MAX_ORDER_TEXT, type PastOrder, type Player, type Target } from "./state.js";
import { deciders } from "./teams.js";

/** A player about to aim an ability. Every check here rests on public facts or the player's own. */
export interface Aiming extends Situation {
  player: Player;
  grant: Grant;
}

export function legalTargets(aiming: Aiming, rule: TargetRule = aiming.grant.ability.target): Target[] {
  const { rules, state } = aiming;
  if (rule.kind === "none") return [];
  const players = rule.status === "living" ? living(state) : state.players;
  const candidates = rule.kind === "player" ? seatsOf(players) : nameable(rules, rule).map(({ id }) => id);
  return candidates.filter((target) => !whyNotTarget(aiming, rule, target));
}

/** What a mimic may copy now. It goes by the theme, not the cast, so that it shows nothing of who was dealt. */
export function legalCopies(aiming: Aiming): { role: string; targets: Target[] }[] {
  const copies: { role: string; targets: Target[] }[] = [];
  // Only abilities that name a player can be copied, so hundreds of roles come down to a few target rules.
  const targetsByRule = new Map<string, Target[]>();
  for (const { id: role } of aiming.rules.roles) {
    const copied = copiedAbility(aiming.rules, role);
    if (!copied || whyNotCopy(aiming, role, copied)) continue;
    const { self, status, repeat } = copied.target;
    const rule = `${self} ${status} ${repeat}`;
    const targets = targetsByRule.get(rule) ?? legalTargets(aiming, copied.target);
    targetsByRule.set(rule, targets);
    copies.push({ role, targets });
  }
  return copies;
}

export function copiedAbility(rules: Ruleset, role: string): Ability | undefined {
  return rules.roles[positionIn(rules.roles, role)]?.abilities.find(({ copyable }) => copyable);
}

/** Only the choices, and no key for one that was not made. */
export function aimOf({ target, second, carrier, as, text }: Aim): Aim {
  const aim: Aim = {};
  if (target !== undefined) aim.target = target;
  if (second !== undefined) aim.second = second;
  if (carrier !== undefined) aim.carrier = carrier;
  if (as !== undefined) aim.as = as;
  if (text !== undefined) aim.text = text;
  return aim;
}

export function whyNotAim(aiming: Aiming, aim: Aim): Refusal | undefined {
  const { rules, state, player, grant } = aiming;
  const { target, carrier, as } = aim;
  const { id: ability, target: rule } = grant.ability;
  if (carrier !== undefined) {
    if (!isCarried(grant)) return { reason: "no-carrier", ability };
    if (!deciders(rules, state, player.team).includes(carrier)) return { reason: "bad-carrier", ability };
  }
  if ((rule.kind === "none") !== (target === undefined))
    return { reason: target === undefined ? "needs-target" : "takes-no-target", ability };
  const rest = (): Refusal | undefined => whyNotSecond(aiming, aim) ?? whyNotText(grant.ability, aim);
  if (target === undefined) return whyNotRole(aiming, as) ?? rest();
  if (!hasEffect(grant.ability, "mimic")) return whyNotRole(aiming, as) ?? whyNotTarget(aiming, rule, target) ?? rest();
  const copied = as === undefined ? undefined : copiedAbility(rules, as);
  if (as === undefined || !copied) {
    const among = rules.roles.map(({ id }) => id).filter((role) => copiedAbility(rules, role));
    return { reason: "not-copyable", ability, among };
  }
  return whyNotCopy(aiming, as, copied) ?? whyNotTarget(aiming, copied.target, target) ?? rest();
}

function whyNotSecond(aiming: Aiming, { target, second }: Aim): Refusal | undefined {
  const { id: ability, target: rule } = aiming.grant.ability;
  const wanted = rule.count === 2 || rule.destination === true;
  if (second === undefined) return wanted ? { reason: "needs-second", ability } : undefined;
  if (!wanted) return { reason: "takes-no-second", ability };
  if (rule.count === 2)
    return second === target ? { reason: "same-player", ability } : whyNotTarget(aiming, rule, second);
  const other = aiming.state.players[second];
  if (!other) return { reason: "no-such-seat" };
  return isAlive(other) ? undefined : { reason: "target-dead", target: second };
}

function whyNotRole({ rules, grant }: Aiming, as: string | undefined): Refusal | undefined {
  const { id: ability, namesRole } = grant.ability;
  if (!namesRole) return as === undefined ? undefined : { reason: "not-a-mimic", ability };
  const { among } = namesRole;
  const fits = as !== undefined && (among ? among.includes(as) : positionIn(rules.roles, as) >= 0);
  return fits ? undefined : { reason: "needs-role", ability, ...(among && { among }) };
}

function whyNotText({ id: ability, takesText }: Ability, { text }: Aim): Refusal | undefined {
  if (!takesText) return text === undefined ? undefined : { reason: "takes-no-text", ability };
  if (!text?.trim()) return { reason: "needs-text", ability };
  return text.length > MAX_ORDER_TEXT ? { reason: "text-too-long", ability } : undefined;
}

/** Whether one member carries out this team decision, and so can be blocked, tracked and struck back at. */
export function isCarried({ source, ability }: Grant): boolean {
  return source === "team" && ability.target.kind !== "place";
}

function nameable(rules: Ruleset, { kind }: TargetRule): readonly { id: string }[] {
  return kind === "role" ? rules.roles : kind === "team" ? rules.teams : (rules.map?.places ?? []);
}

function whyNotCopy(aiming: Aiming, role: string, { when }: Ability): Refusal | undefined {
  if (!isScheduled(when, aiming.state.phase)) return { reason: "wrong-time", ability: aiming.grant.ability.id, when };
  return whyNotAgain(aiming, aiming.grant.ability.target, "as", role);
}

/** `rule` is the ability's own or, for a mimic, the copied one's; then the limits on repeating of both apply. */
function whyNotTarget(aiming: Aiming, rule: TargetRule, target: Target): Refusal | undefined {
  const problem = rule.kind === "player" ? whyNotPlayer(aiming, rule, target) : whyNotNamed(aiming, rule, target);
  if (problem || !aiming.player.history) return problem;
  const own = aiming.grant.ability.target;
  return (
    whyNotAgain(aiming, own, "target", target) ??
    (rule === own ? undefined : whyNotAgain(aiming, rule, "target", target)) ??
    whyNamedBefore(aiming, target)
  );
}

function whyNotPlayer({ state, player, grant }: Aiming, rule: TargetRule, target: Target): Refusal | undefined {
  const ability = grant.ability.id;
  if (typeof target !== "number") return { reason: "wrong-kind", ability, takes: "player" };
  const other = state.players[target];
  if (!other) return { reason: "no-such-seat" };
  if (target === player.seat && !rule.self) return { reason: "target-self", ability };
  if (other.ghost) return { reason: "target-ghost", target };
  if (rule.status === "living" && !isAlive(other)) return { reason: "target-dead", target };
  if (rule.status === "dead" && isAlive(other)) return { reason: "target-alive", target };
  if (grant.source !== "team") return undefined;
  const members = chatMembers(state, player.team);
  const isTeammate = members.includes(target) && members.includes(player.seat) && hasEffect(grant.ability, "attack");
  return isTeammate ? { reason: "target-teammate", target } : undefined;
}

function whyNotNamed(aiming: Aiming, rule: TargetRule, target: Target): Refusal | undefined {
  const { rules, state, player, grant } = aiming;
  const ability = grant.ability.id;
  if (typeof target !== "string" || positionIn(nameable(rules, rule), target) < 0) {
    return { reason: "wrong-kind", ability, takes: rule.kind === "none" ? "player" : rule.kind };
  }
  const among =
    rule.kind === "team" ? openJoinOptions(aiming, player, grant.ability).map(({ team }) => team) : rule.among;
  if (among && !among.includes(target)) return { reason: "not-among", ability, among };
  if (rule.kind === "place") return whyNotPlace(rules, state, grant.ability, target);
  return rule.kind === "role" && hasRole(rules, player, target) && !rule.self
    ? { reason: "target-self", ability }
    : undefined;
}

function whyNotAgain(
  { state, player, grant }: Aiming,
  { repeat }: TargetRule,
  choice: keyof PastOrder,
  target: Target,
): Refusal | undefined {
  if (repeat === "allowed" || !player.history) return undefined;
  const { id: ability, when } = grant.ability;
  // An ability for every other night was last usable two nights ago.
  const since = repeat === "never" ? 0 : state.phase.number - (when.parity ? 2 : 1);
  const repeats = player.history.some(
    (past) => past.ability === ability && past.phase.number >= since && past[choice] === target,
  );
  return repeats ? { reason: repeat === "never" ? "once-only" : "twice-in-a-row", ability, target } : undefined;
}

function whyNamedBefore({ state, player, grant }: Aiming, target: Target): Refusal | undefined {
  const { id: ability, target: rule } = grant.ability;
  if (!rule.notNamed) return undefined;
  const ever = rule.notNamed === "ever";
  const named = player.history?.some(
    (past) =>
      !past.gift &&
      (past.target === target || past.second === target) &&
      (ever || past.phase.number === state.phase.number - 1),
  );
  return named ? { reason: ever ? "once-only" : "twice-in-a-row", ability, target } : undefined;
}
