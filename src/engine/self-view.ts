import { SPECIAL_ORDER, SPECIAL_ORDERS } from "./by-hand/manual.js";
import type { Situation } from "./conditions.js";
import { countOf, type Wallet, walletOf } from "./economy/items.js";
import { isLasting } from "./effect-traits.js";
import type { Refusal } from "./events.js";
import { giftsOf, grantsCalled, grantsOf, isOneOrder, standingOrder, usesLeft, whyUnavailable } from "./grants.js";
import { byId, gathered } from "./lists.js";
import { isAlive, living, maySpeak, seatsOf } from "./lookup.js";
import { hasEffect, roleOf } from "./roles.js";
import type { Grant, Ruleset, SpecialOrder, TargetRule } from "./ruleset.js";
import type { Aim, GameState, Phase, Player, Result, Seat, Target } from "./state.js";
import { statusRulesOf } from "./statuses.js";
import { type Aiming, aimOf, isCarried, legalCopies, legalTargets } from "./targets.js";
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
  /** The players who bear a status from them that they may see. */
  marked?: { status: string; seat: Seat }[];
  /** For the living, in a theme with a shop. */
  wallet?: Wallet;
  special?: SpecialOrder;
}

export interface AbilityView {
  id: string;
  source: Grant["source"];
  /** For a gift: the role whose ability it is. */
  giftOf?: string;
  /** For one of the player's own: their role, which may have its own name for it. */
  role?: string;
  takes: TargetRule["kind"];
  /** Why it cannot be ordered right now. */
  unavailable?: Refusal;
  /** Exactly those that would be accepted now; for a mimic, under at least one of `copies`. */
  targets: Target[];
  /** Who may be named to carry out a team's decision. */
  carriers?: Seat[];
  /** What a mimic may name as `as`. */
  copies?: { role: string; targets: Target[] }[];
  /** The order needs a `second` player from these. If `differs`, it is a target too, and cannot be the first. */
  second?: { among: Seat[]; differs: boolean };
  /** The order needs one of these roles as `as`. */
  roles?: string[];
  /** The order needs a `text`. */
  takesText?: boolean;
  /** An `instant` order is carried out as it is given. A `lasting` one stands from phase to phase. */
  timing?: "instant" | "lasting";
  /** It replaces any other order of theirs tonight that is marked so. */
  oneOrder?: boolean;
  order?: Aim;
  /** It is day, and all of this is about the coming night. Only `viewAhead` sets it. */
  ahead?: Phase;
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
    abilities: grants.map((grant) => abilityOrGift({ rules, state, player, grant })),
    results: player.results ?? [],
    allyPicks: isAlive(player) ? allyPicks({ rules, state }, player, grants) : [],
    silenced: maySpeak(player) && player.marks?.silenced === true,
  };
  if (wallet) view.wallet = wallet;
  if (player.special) view.special = player.special;
  const marked = rules.statuses ? markedBy({ rules, state }, player.seat) : [];
  if (marked.length > 0) view.marked = marked;
  return view;
}

/** The definition behind one of the abilities in a player's view. */
export function abilityOf<T extends Ruleset>(
  rules: T,
  self: SelfView,
  id: string,
): T["roles"][number]["abilities"][number] {
  if (self.special && id === SPECIAL_ORDER) return SPECIAL_ORDERS[self.special];
  const { source, giftOf } = self.abilities.find((ability) => ability.id === id) ?? {};
  if (source === "item") return byId(rules.shop?.items ?? [], id);
  if (source === "team") return byId(byId(rules.teams, self.team).abilities, id);
  return byId(roleOf(rules, { role: giftOf ?? self.role }).abilities, id);
}

function markedBy({ rules, state }: Situation, user: Seat): NonNullable<SelfView["marked"]> {
  const bearers = state.players.filter(({ statuses }) => statuses);
  return gathered(bearers, ({ seat, statuses = [] }) =>
    gathered(statuses, (status) =>
      status.by === user && statusRulesOf(rules, status).shown ? [{ status: status.id, seat }] : [],
    ),
  );
}

/** A gift of an ability that the player has anyway shows where their own falls short. */
function abilityOrGift(aiming: Aiming): AbilityView {
  const { rules, state, player } = aiming;
  const own = abilityView(aiming);
  const spare = player.gifts && grantsCalled(rules, state, player, own.id)[1];
  if (!spare) return own;
  const gift = abilityView({ ...aiming, grant: spare });
  if (gift.unavailable) return own;
  return own.unavailable ? gift : { ...own, targets: [...new Set([...own.targets, ...gift.targets])] };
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
    final: ability.final || ability.timing === "instant",
    optional: ability.optional || source === "item" || source === "gift",
  };
  if (source === "role") view.role = player.role;
  if (unavailable) {
    view.unavailable = unavailable;
  } else if (hasEffect(ability, "mimic")) {
    view.copies = legalCopies(aiming);
    view.targets = [
      ...new Set(gathered([...new Set(view.copies.map(({ targets }) => targets))], (targets) => targets)),
    ];
  } else {
    view.targets = legalTargets(aiming);
  }
  if (!unavailable && isCarried(grant)) view.carriers = deciders(rules, state, player.team);
  if (!unavailable) describeChoices(aiming, view);
  if (ability.timing === "instant" || isLasting(ability)) view.timing = isLasting(ability) ? "lasting" : "instant";
  if (isOneOrder(state, grant)) view.oneOrder = true;
  const order = standingOrder(aiming, player, grant);
  if (order) view.order = aimOf(order);
  const left = source === "item" ? countOf(player, ability.id) : usesLeft(player, ability);
  if (left !== undefined) view.usesLeft = left;
  if (source !== "gift") return view;
  view.usesLeft = giftsOf(rules, player).filter((gift) => gift.ability.id === ability.id).length;
  view.giftOf = player.gifts?.find((role) => roleOf(rules, { role }).abilities[0] === ability);
  return view;
}

function describeChoices({ rules, state, grant }: Aiming, view: AbilityView): void {
  const { target, namesRole, takesText } = grant.ability;
  if (target.count === 2)
    view.second = { among: view.targets.filter((seat) => typeof seat === "number"), differs: true };
  else if (target.destination) view.second = { among: seatsOf(living(state)), differs: false };
  if (namesRole) view.roles = namesRole.among ?? rules.roles.map(({ id }) => id);
  if (takesText) view.takesText = true;
}

function allyPicks({ rules, state }: Situation, player: Player, grants: readonly Grant[]): SelfView["allyPicks"] {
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
