import { livingMembers } from "./chats.js";
import type { PrivateNews } from "./events.js";
import { living, playerAt, seatsOf } from "./lookup.js";
import { hasPassive, roleOf } from "./roles.js";
import type { Ability, Ruleset } from "./ruleset.js";
import type { GameState, Player, Seat } from "./state.js";
import type { Turn } from "./turn.js";

/** Who has a say in a team's decisions: its chat or, once they are all dead, whoever joined from outside it. */
export function deciders(rules: Ruleset, state: GameState, team: string): Seat[] {
  const inChat = livingMembers(state, team);
  if (inChat.length > 0) return inChat;
  return seatsOf(living(state).filter((player) => player.team === team && !hasPassive(rules, player, "estranged")));
}

export function tellTeam(turn: Turn, team: string | undefined, news: PrivateNews): void {
  if (team === undefined) return;
  if (livingMembers(turn.state, team).length > 0) turn.tellChat(team, news);
  else for (const seat of deciders(turn.rules, turn.state, team)) turn.tell(seat, news);
}

/** The living who have one order of this ability between them, the player included. */
export function sharersOf(rules: Ruleset, state: GameState, player: Player, { id, sharedWith }: Ability): Seat[] {
  if (sharedWith === undefined) return [player.seat];
  const members = livingMembers(state, sharedWith);
  if (!members.includes(player.seat)) return [player.seat];
  return members.filter((seat) =>
    roleOf(rules, playerAt(state, seat)).abilities.some(
      (ability) => ability.id === id && ability.sharedWith === sharedWith,
    ),
  );
}
