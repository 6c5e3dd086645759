import { matches } from "../conditions.js";
import { living } from "../lookup.js";
import type { Seat, Vote } from "../state.js";
import type { Turn } from "../turn.js";
import { placeEffects } from "./places.js";

/** Whether the place where its target stands silences this vote. */
export function isMuted(turn: Turn, { by, target }: Vote): boolean {
  if (target === "nobody" || !turn.rules.map) return false;
  return placeEffects(turn.rules, turn.player(target).place, "mutes").some(({ voters }) =>
    matches(turn, voters, turn.player(by)),
  );
}

export function doublingsOfPlace(turn: Turn, seat: Seat): number {
  if (!turn.rules.map) return 0;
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
export function isFoiled(turn: Turn, ability: string, by: Seat, seat: Seat): boolean {
  const [user, target] = [turn.player(by), turn.player(seat)];
  return placeEffects(turn.rules, target.place, "foils").some(
    (foil) => foil.ability === ability && matches(turn, foil.user, user) && matches(turn, foil.target, target),
  );
}
