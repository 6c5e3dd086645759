import { passivesOf } from "../lookup.js";
import type { Seat } from "../state.js";
import type { Attack, Night } from "./night.js";

type Defence = (night: Night, attack: Attack, victim: Seat) => boolean;

/** In the order that an attack meets them. */
const DEFENCES: Defence[] = [extraLife];

export function stoppedByDefences(night: Night, attack: Attack, victim: Seat): boolean {
  return DEFENCES.some((defence) => defence(night, attack, victim));
}

function extraLife({ turn }: Night, attack: Attack, victim: Seat): boolean {
  const player = turn.player(victim);
  const { livesLost = 0 } = player;
  const lives = passivesOf(turn.rules, player, "extra-life").flatMap((life) =>
    Array.from({ length: life.lives }, () => life),
  );
  const life = lives[livesLost];
  if (!life) return false;
  turn.update(victim, { livesLost: livesLost + 1 });
  if (life.silences) turn.mark(victim, { silenced: true });
  turn.trace("life-lost", { by: attack.by, target: victim });
  return true;
}
