import { grantsOf, isOneOrder, standingOrder, whyUnavailable, withOrder } from "../grants.js";
import { isAlive, living, seatsOf } from "../lookup.js";
import { roleOf } from "../roles.js";
import type { Aim, Target } from "../state.js";
import { type Aiming, legalTargets } from "../targets.js";
import type { Turn } from "../turn.js";

/** At the deadline, the lot gives each compulsive order that its player has not. */
export function drawCompulsiveOrders(turn: Turn): void {
  const { rules, state } = turn;
  for (const player of state.players) {
    if (!isAlive(player) || !roleOf(rules, player).abilities.some(({ compulsive }) => compulsive)) continue;
    const grants = grantsOf(rules, state, player);
    for (const grant of turn.shuffle(`compulsion ${player.seat}`, grants)) {
      const { ability, position } = grant;
      const atDeadline = ability.timing === undefined || ability.timing === "nightfall";
      if (!ability.compulsive || !atDeadline || whyUnavailable(turn, player, grant)) continue;
      const rivals = isOneOrder(state, grant) ? grants.filter((other) => isOneOrder(state, other)) : [grant];
      if (rivals.some((rival) => standingOrder(turn, player, rival))) continue;
      const aim = drawAim(turn, { rules, state, player, grant });
      if (!aim) continue;
      state.orders = withOrder(state.orders, { position, by: player.seat, ability: ability.id, ...aim });
      turn.tell(player.seat, { type: "order-drawn", ability: ability.id, ...aim });
    }
  }
}

export function drawAim(turn: Turn, aiming: Aiming, spared: Target[] = []): Aim | undefined {
  const { rules, state, player, grant } = aiming;
  const { target: rule, namesRole } = grant.ability;
  const label = `compelled ${player.seat} ${grant.position}`;
  const roles = namesRole && (namesRole.among ?? rules.roles.map(({ id }) => id));
  const role = roles && { as: turn.pick(`${label} as`, roles) };
  if (rule.kind === "none") return { ...role };
  const [target, other] = turn.shuffle(label, legalTargets(aiming)).filter((it) => !spared.includes(it));
  if (target === undefined) return undefined;
  if (rule.destination) return { target, second: turn.pick(`${label} second`, seatsOf(living(state))), ...role };
  if (rule.count !== 2) return { target, ...role };
  return typeof other === "number" ? { target, second: other, ...role } : undefined;
}
