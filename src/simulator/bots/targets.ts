import type { AbilityView, Seat, Target } from "../../engine/index.js";
import type { Opinion } from "./hearsay.js";
import type { Intent } from "./intent.js";
import { distrust, type Mind } from "./mind.js";
import { livingSeats } from "./policy.js";
import { best, type Random } from "./random.js";

const NEVER = Number.NEGATIVE_INFINITY;
/** A townsperson makes an attack that they could leave only on someone this suspect. */
const SURE_ENOUGH = 1.5;
/** How often killers pass over a claimant, whom a protector is likely to cover. */
const AVOIDS_COVER = 0.5;
/** How often a player with no reason to fear the night gives an order that has a price and names nobody. */
const ON_A_HUNCH = 0.35;
/** Marks are gathered for two nights and used on the third, or on every second night once this few are left. */
const FEW_LEFT = 5;

/** One player, about to give one order. */
export interface Choice {
  mind: Mind;
  opinion: Opinion;
  ability: AbilityView;
  intent: Intent;
  random: Random;
  /** Whom the player's team is attacking, if that is known. */
  victim?: Target;
}

export function choosePlayer(choice: Choice, targets: Target[], purpose = choice.intent.purpose): Seat | undefined {
  const { mind, opinion, ability, intent, random, victim } = choice;
  const { suspicion, trust } = opinion;
  const { hostile, friends, findings, lore, view } = mind;
  const me = view.self.seat;
  const seats = targets.filter((target) => typeof target === "number");
  const choose = (score: (seat: Seat) => number): Seat | undefined => best(seats, (seat) => score(seat) + random());
  const isOurs = (seat: Seat): boolean => seat === me || friends.includes(seat);
  const doubt = (seat: Seat): number => suspicion[seat] ?? 0;
  const isClaimant = (seat: Seat): boolean => (trust[seat] ?? 0) > 0;
  /** What a seat is worth to the town. */
  const worth = (seat: Seat): number => 2 * (trust[seat] ?? 0) - doubt(seat);

  switch (purpose) {
    case "help":
      if (intent.risky) return choose((seat) => (isClaimant(seat) && !isOurs(seat) ? worth(seat) : NEVER));
      if (hostile) return choose((seat) => (isOurs(seat) ? doubt(seat) : NEVER));
      return choose((seat) => worth(seat) + (isOurs(seat) ? 0.3 : -3 * (findings.get(seat) ?? 0)));
    case "spare": {
      const isDear = (seat: Seat): boolean => isOurs(seat) || (!hostile && findings.get(seat) === -1);
      return choose((seat) => (isDear(seat) && doubt(seat) >= SURE_ENOUGH ? doubt(seat) : NEVER));
    }
    case "disguise":
      return hostile ? seats.find((seat) => seat === victim) : undefined;
    case "ask": {
      const answered = view.self.results.filter((it) => it.ability === ability.id && it.kind !== "no-result");
      const isKnown = (seat: Seat): boolean => isOurs(seat) || answered.some(({ target }) => target === seat);
      return choose((seat) => (isKnown(seat) ? -10 : Math.min(0.5, doubt(seat))));
    }
    case "bind":
      return choose((seat) => (seat === victim ? NEVER : -Math.abs(worth(seat))));
    case "meet":
      return choose((seat) => (isOurs(seat) ? -1 : Math.min(0.5, worth(seat)) - (findings.get(seat) ?? 0)));
    case "kill":
    case "hinder": {
      if (hostile) {
        const wary = intent.kills && lore.hasProtector && random() < AVOIDS_COVER;
        return choose((seat) => (isOurs(seat) ? NEVER : wary && isClaimant(seat) ? -1 : worth(seat)));
      }
      const mayHold = ability.optional || (intent.delayed && !ability.timing);
      const least = intent.kills && mayHold ? SURE_ENOUGH : NEVER;
      return choose((seat) => {
        const level = seat === me ? NEVER : distrust(mind, suspicion, seat);
        return level >= least ? level : NEVER;
      });
    }
  }
}

/** Whether to give an order that names nobody. */
export function isWorthGiving({ mind, opinion, ability, intent, random }: Choice): boolean {
  const { view, hostile, friends } = mind;
  const me = view.self.seat;
  if (intent.reaps) return view.phase.number % (livingSeats(view).length <= FEW_LEFT ? 2 : 3) === 0;
  const [prisoner] = view.chats.find(({ unnamed }) => unnamed?.seat === me)?.members ?? [];
  if (intent.kills && !intent.shelters && prisoner !== undefined)
    return hostile ? !friends.includes(prisoner) : distrust(mind, opinion.suspicion, prisoner) >= SURE_ENOUGH;
  const isFree = ability.usesLeft === undefined && !intent.kills && (intent.shelters || !ability.oneOrder);
  const isExposed = (opinion.trust[me] ?? 0) > 0;
  return !ability.optional || isFree || (isExposed && intent.shelters) || random() < ON_A_HUNCH;
}
