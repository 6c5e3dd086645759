import {
  type AbilityView,
  abilityOf,
  byId,
  type Input,
  type Seat,
  type SelfView,
  type Target,
  type View,
} from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { agreedAim, completedByLot } from "./aims.js";
import { intentOf } from "./intent.js";
import { anyOf, type Random } from "./random.js";

/**
 * What a plausible player does this phase, from their own view only. The vote comes last, since it may end the day. An
 * instant order may change anything, so it comes after the others and in place of the vote.
 */
export function scriptedMoves(theme: Theme, view: View, random: Random): Input[] {
  const { self } = view;
  if (!self || view.outcome || !view.seats[self.seat]?.maySpeak) return [];
  const rivals = self.abilities.filter(({ oneOrder, unavailable }) => oneOrder && !unavailable);
  const only = rivals.find((ability) => ability.order) ?? (rivals.length > 1 ? anyOf(rivals, random) : rivals[0]);
  const given = (atOnce: boolean): Input[] =>
    self.abilities
      .filter((ability) => (ability.timing === "instant") === atOnce && (!ability.oneOrder || ability === only))
      .flatMap((ability) => order(theme, view, self, ability, random));
  const moves = [...given(false), ...travel(theme, view, self, random), ...spend(theme, self, random)];
  const [instant] = given(true);
  if (instant) return [...moves, instant];
  return [...moves, ...(view.phase.kind === "day" ? vote(theme, view, self, random) : [])];
}

function order(theme: Theme, view: View, self: SelfView, ability: AbilityView, random: Random): Input[] {
  if (ability.unavailable || ability.order || (ability.optional && random() < 0.5)) return [];
  const copy = anyOf(ability.copies ?? [], random);
  const targets = copy?.targets ?? ability.targets;
  const { purpose } = intentOf(theme, abilityOf(theme, self, ability.id));
  const isKind = purpose === "help" || purpose === "spare";
  const fitting = targets.filter(
    (target) => isKind || (target !== view.map?.here && !isFriend(theme, view, self, target)),
  );
  const fresh = fitting.filter(
    (target) => !self.results.some((past) => past.ability === ability.id && past.target === target),
  );
  const aim =
    agreedAim(ability, self.allyPicks, targets) ??
    completedByLot(ability, anyOf(fresh, random) ?? anyOf(fitting, random), random);
  return aim ? [{ type: "act", by: self.seat, ability: ability.id, ...aim, ...(copy && { as: copy.role }) }] : [];
}

/** Keeps clear of patrols. */
function travel(theme: Theme, { map }: View, self: SelfView, random: Random): Input[] {
  if (!map || map.heading || random() < 0.4) return [];
  const patrolled = (id: string): boolean =>
    byId(theme.map?.places ?? [], id).effects.some(({ type }) => type === "patrol");
  const to = anyOf(
    map.destinations.filter((id) => id !== map.here && !patrolled(id)),
    random,
  );
  return to === undefined ? [] : [{ type: "travel", by: self.seat, to }];
}

/** Buys something affordable, or now and then pools small change with a friend. */
function spend(theme: Theme, { seat: by, wallet }: SelfView, random: Random): Input[] {
  if (!wallet?.credits) return [];
  const item = anyOf(theme.shop?.items.filter(({ price }) => price <= wallet.credits) ?? [], random);
  if (item) return random() < 0.6 ? [{ type: "buy", by, item: item.id }] : [];
  const to = anyOf(wallet.canGiveTo, random);
  return to !== undefined && random() < 0.5 ? [{ type: "give", by, to, credits: wallet.credits }] : [];
}

function vote(theme: Theme, view: View, self: SelfView, random: Random): Input[] {
  if (!view.tally.notVoting.includes(self.seat)) return [];
  const others = view.seats
    .filter(({ seat, status }) => status === "alive" && seat !== self.seat)
    .map(({ seat }) => seat);
  const strangers = others.filter((seat) => !isFriend(theme, view, self, seat));
  const suspects = strangers.filter((seat) => isSuspect(theme, view, self, seat));
  const leading = view.tally.wagons
    .map(({ target }) => target)
    .find((target) => strangers.some((seat) => seat === target));
  const target =
    anyOf(suspects, random) ??
    (random() < 0.75 ? leading : undefined) ??
    anyOf(strangers, random) ??
    anyOf(others, random);
  return target === undefined ? [] : [{ type: "vote", by: self.seat, target }];
}

function isFriend(theme: Theme, view: View, self: SelfView, target: Target): boolean {
  return (
    typeof target === "number" && byId(theme.teams, self.team).kind !== "solo" && view.seats[target]?.team === self.team
  );
}

/** Known to be on another team, or read as other than this player's own team reads. */
function isSuspect(theme: Theme, view: View, self: SelfView, seat: Seat): boolean {
  const own = byId(theme.teams, self.team).reads ?? self.team;
  const readOther = self.results.some(
    ({ target, kind, result }) => target === seat && kind === "reading" && result !== own,
  );
  return readOther || view.seats[seat]?.team !== undefined;
}
