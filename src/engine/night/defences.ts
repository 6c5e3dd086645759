import { matches } from "../conditions.js";
import { stoppedByItem } from "../economy/items.js";
import { gathered } from "../lists.js";
import type { Seat } from "../state.js";
import { inForce, lenderOf, spend } from "../statuses.js";
import type { Attack, Night } from "./night.js";

type Defence = (night: Night, attack: Attack, victim: Seat) => boolean;

/** In the order that an attack meets them. */
const DEFENCES: Defence[] = [guards, withstands, extraLife, stoppedByItem];

export function stoppedByDefences(night: Night, attack: Attack, victim: Seat): boolean {
  return DEFENCES.some((defence) => defence(night, attack, victim));
}

/** One roll settles both whether the guards hold and whether they strike back. */
function guards({ turn, reactions, moment }: Night, attack: Attack, victim: Seat): boolean {
  const [escort] = inForce(turn, turn.player(victim), "guards");
  if (!escort) return false;
  const label = `guards ${attack.label}`;
  const rolled = turn.roll(label);
  turn.trace("guarded", { by: attack.by, target: victim, roll: { chance: escort.survives, rolled } });
  const provoked =
    !attack.reaction && !moment && attack.by !== victim && matches(turn, escort.against ?? {}, turn.player(attack.by));
  if (provoked && rolled < escort.retaliates) {
    turn.trace("retaliated", { by: victim, target: attack.by });
    reactions.push({ by: victim, target: attack.by, label, reaction: true });
  }
  return rolled < escort.survives;
}

/** The role's own comes before a status's. */
function withstands({ turn }: Night, attack: Attack, victim: Seat): boolean {
  const [passive] = inForce(turn, turn.player(victim), "stops-kills");
  if (!passive) return false;
  const status = lenderOf(turn.rules, turn.player(victim), passive);
  spend(turn, victim, passive);
  turn.trace("withstood", { by: attack.by, target: victim, ...(status && { status: status.id }) });
  return true;
}

function extraLife({ turn }: Night, attack: Attack, victim: Seat): boolean {
  const player = turn.player(victim);
  const { livesLost = 0 } = player;
  const lives = gathered(inForce(turn, player, "extra-life"), (life) => Array.from({ length: life.lives }, () => life));
  const life = lives[livesLost];
  if (!life) return false;
  turn.update(victim, { livesLost: livesLost + 1 });
  if (life.silences) turn.mark(victim, { silenced: true });
  turn.trace("life-lost", { by: attack.by, target: victim });
  return true;
}
