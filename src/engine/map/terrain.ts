import { matches } from "../conditions.js";
import { living } from "../lookup.js";
import { about, type Night } from "../night/night.js";
import type { Seat, Vote } from "../state.js";
import type { Turn } from "../turn.js";
import { placeEffects } from "./places.js";

/** Whether the place where its target stands silences this vote. */
export function isMuted(turn: Turn, { by, target }: Vote): boolean {
  if (target === "nobody") return false;
  return placeEffects(turn.rules, turn.player(target).place, "mutes").some(({ voters }) =>
    matches(turn, voters, turn.player(by)),
  );
}

export function doublingsOfPlace(turn: Turn, seat: Seat): number {
  const voter = turn.player(seat);
  return placeEffects(turn.rules, voter.place, "doubles").filter(({ voters }) => matches(turn, voters, voter)).length;
}

/** Whom the patrols catch this dusk. */
export function caughtByPatrols(turn: Turn): Seat[] {
  if (!turn.rules.map) return [];
  const caught: Seat[] = [];
  for (const player of living(turn.state)) {
    for (const [index, { against, chance }] of placeEffects(turn.rules, player.place, "patrol").entries()) {
      if (!matches(turn, against, player)) continue;
      const rolled = turn.roll(`patrol ${player.seat} ${index}`);
      turn.trace("patrolled", { target: player.seat, roll: { chance, rolled } });
      if (rolled < chance) caught.push(player.seat);
    }
  }
  return caught;
}

/** Some orders fail on those who stand in certain places. */
export function applyTerrain({ turn, actions }: Night): void {
  for (const action of turn.rules.map ? actions : []) {
    if (action.target === undefined) continue;
    const [user, target] = [turn.player(action.by), turn.player(action.target)];
    const foiled = placeEffects(turn.rules, target.place, "foils").some(
      (foil) =>
        foil.ability === action.ability.id && matches(turn, foil.user, user) && matches(turn, foil.target, target),
    );
    if (!foiled) continue;
    action.effects = [];
    turn.trace("foiled", about(action));
  }
}
