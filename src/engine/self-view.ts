import type { Situation } from "./conditions.js";
import { countOf, type Wallet, walletOf } from "./economy/items.js";
import type { Refusal } from "./events.js";
import { grantsOf, standingOrder, usesLeft, whyUnavailable } from "./grants.js";
import { hasEffect, isAlive, maySpeak } from "./lookup.js";
import { aimOf } from "./orders.js";
import type { Grant, Ruleset } from "./ruleset.js";
import type { Aim, GameState, Player, Result, Seat, Target } from "./state.js";
import { type Aiming, isCarried, legalCopies, legalTargets } from "./targets.js";
import { deciders } from "./teams.js";

export interface SelfView {
  seat: Seat;
  role: string;
  team: string;
  abilities: AbilityView[];
  results: Result[];
  /** What the others who share a decision with this player have picked. */
  allyPicks: ({ by: Seat; ability: string } & Aim)[];
  /** Their vote will not count today. */
  silenced: boolean;
  /** For the living, in a theme with a shop. */
  wallet?: Wallet;
}

export interface AbilityView {
  id: string;
  source: Grant["source"];
  takes: "player" | "role" | "place" | "team";
  /** Why it cannot be ordered right now. */
  unavailable?: Refusal;
  /** Exactly those that would be accepted now; for a mimic, under at least one of `copies`. */
  targets: Target[];
  /** Who may be named to carry out a team's decision. */
  carriers?: Seat[];
  /** What a mimic may name as `as`. */
  copies?: { role: string; targets: Target[] }[];
  order?: Aim;
  usesLeft?: number;
  final: boolean;
  /** No reminder is due for leaving it unused. */
  optional: boolean;
}

export function selfView(rules: Ruleset, state: GameState, player: Player): SelfView {
  const grants = grantsOf(rules, state, player);
  const wallet = walletOf(rules, state, player);
  const view: SelfView = {
    seat: player.seat,
    role: player.role,
    team: player.team,
    abilities: grants.map((grant) => abilityView({ rules, state, player, grant })),
    results: player.results ?? [],
    allyPicks: isAlive(player) ? allyPicks({ rules, state }, player, grants) : [],
    silenced: maySpeak(player) && player.marks?.silenced === true,
  };
  if (wallet) view.wallet = wallet;
  return view;
}

function abilityView(aiming: Aiming): AbilityView {
  const { rules, state, player, grant } = aiming;
  const { ability, source } = grant;
  const unavailable = whyUnavailable(aiming, player, grant);
  const view: AbilityView = {
    id: ability.id,
    source,
    takes: ability.target.kind,
    targets: [],
    final: ability.final,
    optional: ability.optional || source === "item",
  };
  if (unavailable) {
    view.unavailable = unavailable;
  } else if (hasEffect(ability, "mimic")) {
    view.copies = legalCopies(aiming);
    view.targets = [...new Set([...new Set(view.copies.map(({ targets }) => targets))].flat())];
  } else {
    view.targets = legalTargets(aiming);
  }
  if (!unavailable && isCarried(grant)) view.carriers = deciders(rules, state, player.team);
  const order = standingOrder(aiming, player, grant);
  if (order) view.order = aimOf(order);
  const left = source === "item" ? countOf(player, ability.id) : usesLeft(player, ability);
  if (left !== undefined) view.usesLeft = left;
  return view;
}

function allyPicks({ rules, state }: Situation, player: Player, grants: Grant[]): SelfView["allyPicks"] {
  const picks: SelfView["allyPicks"] = [];
  for (const { source, ability } of grants) {
    if (source !== "team") continue;
    for (const order of state.orders) {
      if (order.ability !== ability.id || order.by === player.seat) continue;
      if (deciders(rules, state, player.team).includes(order.by))
        picks.push({ by: order.by, ability: order.ability, ...aimOf(order) });
    }
  }
  return picks;
}
