import type { Refusal } from "./events.js";
import { deciders, type Grant } from "./grants.js";
import { chatMembers, isAlive, positionIn, seatsOf } from "./lookup.js";
import type { Ruleset, TargetRule } from "./ruleset.js";
import type { Aim, GameState, PastOrder, Player, Target } from "./state.js";

/** A player about to aim an ability. Every check here rests on public facts or the player's own. */
export interface Aiming {
  rules: Ruleset;
  state: GameState;
  player: Player;
  grant: Grant;
}

export function legalTargets(aiming: Aiming): Target[] {
  const rule = aiming.grant.ability.target;
  return candidates(aiming, rule).filter((target) => !whyNotTarget(aiming, rule, target));
}

export function whyNotAim(aiming: Aiming, { target, carrier, as }: Aim): Refusal | undefined {
  const { ability } = aiming.grant;
  if (as !== undefined) return { reason: "not-a-mimic", ability: ability.id };
  if (carrier !== undefined) {
    if (!isCarried(aiming.grant)) return { reason: "no-carrier", ability: ability.id };
    if (!deciders(aiming.state, aiming.player.team).includes(carrier)) {
      return { reason: "bad-carrier", ability: ability.id };
    }
  }
  return whyNotTarget(aiming, ability.target, target);
}

/** Whether one member carries out this team decision, and so can be blocked, tracked and struck back at. */
export function isCarried({ source }: Grant): boolean {
  return source === "team";
}

function candidates({ rules, state }: Aiming, rule: TargetRule): Target[] {
  return rule.kind === "player" ? seatsOf(state.players) : rules.roles.map(({ id }) => id);
}

function whyNotTarget(aiming: Aiming, rule: TargetRule, target: Target): Refusal | undefined {
  const problem = rule.kind === "player" ? whyNotPlayer(aiming, rule, target) : whyNotNamed(aiming, rule, target);
  return problem ?? whyNotAgain(aiming, target);
}

function whyNotPlayer({ state, player, grant }: Aiming, rule: TargetRule, target: Target): Refusal | undefined {
  const ability = grant.ability.id;
  if (typeof target !== "number") return { reason: "wrong-kind", ability, takes: "player" };
  const other = state.players[target];
  if (!other) return { reason: "no-such-seat" };
  if (target === player.seat && !rule.self) return { reason: "target-self", ability };
  if (rule.status === "living" && !isAlive(other)) return { reason: "target-dead", target };
  if (rule.status === "dead" && isAlive(other)) return { reason: "target-alive", target };
  const attacksAsTeam = grant.source === "team" && grant.ability.effects.some(({ type }) => type === "attack");
  if (attacksAsTeam && chatMembers(state, player.team).includes(target)) return { reason: "target-teammate", target };
  return undefined;
}

function whyNotNamed({ rules, player, grant }: Aiming, rule: TargetRule, target: Target): Refusal | undefined {
  const ability = grant.ability.id;
  if (typeof target !== "string" || positionIn(rules.roles, target) < 0) {
    return { reason: "wrong-kind", ability, takes: rule.kind };
  }
  if (rule.among && !rule.among.includes(target)) return { reason: "not-among", ability, among: rule.among };
  if (target === player.role && !rule.self) return { reason: "target-self", ability };
  return undefined;
}

function whyNotAgain(aiming: Aiming, target: Target): Refusal | undefined {
  const { id: ability, target: rule } = aiming.grant.ability;
  if (!barringOrders(aiming).some((past) => past.target === target)) return undefined;
  return { reason: rule.repeat === "never" ? "once-only" : "twice-in-a-row", ability, target };
}

/** The earlier orders whose choices may not be made again now. */
function barringOrders({ state, player, grant: { ability } }: Aiming): PastOrder[] {
  const { repeat } = ability.target;
  if (repeat === "allowed" || !player.history) return [];
  // An ability for every other night was last usable two nights ago.
  const since = state.phase.number - (ability.when.parity ? 2 : 1);
  return player.history.filter(
    (past) => past.ability === ability.id && (repeat === "never" || past.phase.number >= since),
  );
}
