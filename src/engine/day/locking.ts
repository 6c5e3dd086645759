import { living } from "../lookup.js";
import { hasPassive, isHostile, teamOf } from "../roles.js";
import type { Player } from "../state.js";
import type { Turn } from "../turn.js";

/** Decided once, as a day opens: a lock in mid-day would trap votes that were cast without it. */
export function lockVotesIfDue(turn: Turn): void {
  const { state } = turn;
  if (state.settings.lockedVotes && state.phase.kind === "day" && isLastChance(turn))
    state.votesLockedOn = state.phase.number;
}

/** Whether one hostile side is half of the living once a townsperson is voted out, and the night has taken another. */
function isLastChance({ rules, state }: Turn): boolean {
  const counted = living(state).filter((player) => !hasPassive(rules, player, "uncounted"));
  const town = counted.filter((player) => teamOf(rules, player).kind === "town").length;
  const left = counted.length - Math.min(town, state.settings.nights === false ? 1 : 2);
  const hostile = counted.filter((player) => isHostile(rules, player));
  const sideOf = (player: Player): number =>
    teamOf(rules, player).kind === "solo" ? 1 : hostile.filter(({ team }) => team === player.team).length;
  return town > 0 && hostile.some((player) => sideOf(player) * 2 >= left);
}
