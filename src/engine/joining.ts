import { addToChat } from "./chats.js";
import { holds, type Situation } from "./conditions.js";
import { byId } from "./lists.js";
import { isAlive } from "./lookup.js";
import { isCancelled } from "./night/rulings.js";
import { roleOf, teamOf } from "./roles.js";
import type { Ability, JoinOption } from "./ruleset.js";
import type { Player } from "./state.js";
import type { Turn } from "./turn.js";

export function joinOptions(ability: Ability): JoinOption[] {
  const options: JoinOption[] = [];
  for (const effect of ability.effects) if (effect.type === "join") options.push(...effect.options);
  return options;
}

export function openJoinOptions(game: Situation, player: Player, ability: Ability): JoinOption[] {
  return joinOptions(ability).filter(({ team, requires }) => team !== player.team && holds(game, requires, player));
}

/** A join was checked when it was sent. Nothing stops it but its sender's death, or a host. */
export function resolveJoins(turn: Turn): void {
  const { rules } = turn;
  for (const order of turn.state.orders) {
    const player = turn.player(order.by);
    const ability = roleOf(rules, player).abilities.find(({ id }) => id === order.ability);
    const option = ability && joinOptions(ability).find(({ team }) => team === order.target);
    if (!option || !isAlive(player) || isCancelled(turn.state, order)) continue;
    const { team, chat } = option;
    turn.update(player.seat, { team });
    turn.tell(player.seat, { type: "joined", team });
    turn.trace("joined", { by: player.seat, target: team });
    if (chat !== undefined) {
      const { roles } = byId(rules.chats, chat);
      const contacts = (player.learned ?? []).filter(({ role }) => role !== undefined && roles.includes(role));
      addToChat(turn, chat, [player.seat, ...contacts.map(({ seat }) => seat)]);
    } else if (teamOf(rules, option).kind === "mafia") {
      addToChat(turn, team, [player.seat]);
    }
  }
}
