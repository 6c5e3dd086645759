import type { Refusal } from "./events.js";
import { deciders, type Grant, grantsOf, standingOrder, usesLeft, whyUnavailable } from "./grants.js";
import { hasVoice, isAlive } from "./lookup.js";
import { aimOf } from "./orders.js";
import type { Ruleset } from "./ruleset.js";
import type { Aim, GameState, Player, Result, Seat, Target } from "./state.js";
import { type Aiming, isCarried, legalTargets } from "./targets.js";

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
}

export interface AbilityView {
  id: string;
  source: Grant["source"];
  takes: "player" | "role" | "place" | "team";
  /** Why it cannot be ordered right now. */
  unavailable?: Refusal;
  /** Exactly those that would be accepted now. */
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
  return {
    seat: player.seat,
    role: player.role,
    team: player.team,
    abilities: grants.map((grant) => abilityView({ rules, state, player, grant })),
    results: player.results ?? [],
    allyPicks: isAlive(player) ? grants.flatMap((grant) => allyPicks(state, player, grant)) : [],
    silenced: hasVoice(player) && player.marks?.silenced === true,
  };
}

function abilityView(aiming: Aiming): AbilityView {
  const { state, player, grant } = aiming;
  const { ability, source } = grant;
  const unavailable = whyUnavailable(state, player, grant);
  const view: AbilityView = {
    id: ability.id,
    source,
    takes: ability.target.kind,
    targets: unavailable ? [] : legalTargets(aiming),
    final: ability.final,
    optional: ability.optional,
  };
  if (unavailable) view.unavailable = unavailable;
  else if (isCarried(grant)) view.carriers = deciders(state, player.team);
  const order = standingOrder(state, player, grant);
  if (order) view.order = aimOf(order);
  if (ability.uses !== undefined) view.usesLeft = usesLeft(player, ability);
  return view;
}

function allyPicks(state: GameState, player: Player, { ability, source }: Grant): SelfView["allyPicks"] {
  if (source !== "team") return [];
  const allies = deciders(state, player.team).filter((seat) => seat !== player.seat);
  return state.orders
    .filter((order) => order.ability === ability.id && allies.includes(order.by))
    .map((order) => ({ by: order.by, ability: order.ability, ...aimOf(order) }));
}
