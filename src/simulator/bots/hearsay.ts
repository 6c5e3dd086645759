import type { Seat, View } from "../../engine/index.js";
import { isHostile, type Lore } from "./lore.js";

/** Said in public. It names no role, so it keeps to a theme in which nobody may reveal theirs. */
export interface Claim {
  by: Seat;
  about: Seat;
  guilty: boolean;
}

/** The public record that a view does not hold. */
export interface Hearsay {
  claims: Claim[];
  /** The night on which each victim died. */
  killedOn: Map<Seat, number>;
  /** The living whose team everyone has been told. */
  disclosed?: Seat[];
}

/** What the table makes of the claims, by seat. */
export interface Opinion {
  /** Above 0 for the accused and for those caught lying, below for the cleared. A day's gossip adds up to 1. */
  suspicion: number[];
  /** The chance that a claimant is honest; 0 for everyone else. */
  trust: number[];
}

/** The odds that a claimant is honest, and what each piece of evidence multiplies them by. */
const ODDS = { atFirst: 3, rightlyAccused: 5, rightlyCleared: 1.5, wrong: 0.04, killed: 4, tooManyClaimants: 0.4 };
const ACCUSATION = 5;
const CLEARANCE = 2;

export function weigh(lore: Lore, view: View, hearsay: Hearsay): Opinion {
  const suspicion = view.seats.map(() => 0);
  const trust = view.seats.map(() => 0);
  const claimants = hearsay.claims.map(({ by }) => by).filter((by, at, all) => all.indexOf(by) === at);
  const unexposed = claimants.filter((seat) => provenGuilty(lore, view, seat) !== true);
  for (const seat of claimants) {
    const honest = honesty(lore, view, hearsay, seat, unexposed.length > lore.informants);
    trust[seat] = honest;
    suspicion[seat] = 2 * CLEARANCE * (0.5 - honest);
  }
  for (const { by, about, guilty } of hearsay.claims) {
    const belief = Math.max(0, (trust[by] ?? 0) - 0.2);
    suspicion[about] = (suspicion[about] ?? 0) + belief * (guilty ? ACCUSATION : -CLEARANCE);
  }
  for (const seat of hearsay.disclosed ?? [])
    suspicion[seat] = provenGuilty(lore, view, seat) ? ACCUSATION : -CLEARANCE;
  return { suspicion, trust };
}

function honesty(lore: Lore, view: View, { claims, killedOn }: Hearsay, seat: Seat, crowded: boolean): number {
  const exposed = provenGuilty(lore, view, seat);
  if (exposed !== undefined) return exposed ? 0 : 1;
  let odds = ODDS.atFirst * (crowded ? ODDS.tooManyClaimants : 1) * (killedOn.has(seat) ? ODDS.killed : 1);
  for (const { by, about, guilty } of claims) {
    const truth = by === seat ? provenGuilty(lore, view, about) : undefined;
    if (truth === undefined) continue;
    odds *= truth !== guilty ? ODDS.wrong : guilty ? ODDS.rightlyAccused : ODDS.rightlyCleared;
  }
  return odds / (1 + odds);
}

function provenGuilty({ theme }: Lore, { seats }: View, seat: Seat): boolean | undefined {
  const team = seats[seat]?.team;
  return team === undefined ? undefined : isHostile(theme, team);
}
