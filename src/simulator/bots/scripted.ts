import {
  type AbilityView,
  byId,
  type Input,
  type Seat,
  type SelfView,
  type Target,
  type View,
} from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { definitionOf } from "../../wording/index.js";

type Random = () => number;

const HELPFUL = ["protect", "guard", "defend", "double-vote"];

/** What a plausible player does this phase, from their own view only. The vote comes last, since it may end the day. */
export function scriptedMoves(theme: Theme, view: View, random: Random): Input[] {
  const { self } = view;
  if (!self || view.outcome || !view.seats[self.seat]?.maySpeak) return [];
  const orders = self.abilities.flatMap((ability) => order(theme, view, self, ability, random));
  const errands = [...travel(theme, view, self, random), ...spend(theme, self, random)];
  return [...orders, ...errands, ...(view.phase.kind === "day" ? vote(theme, view, self, random) : [])];
}

export function anyOf<T>(options: readonly T[], random: Random): T | undefined {
  return options[Math.floor(random() * options.length)];
}

function order(theme: Theme, view: View, self: SelfView, ability: AbilityView, random: Random): Input[] {
  if (ability.unavailable || ability.order || (ability.optional && random() < 0.5)) return [];
  const copy = anyOf(ability.copies ?? [], random);
  const targets = copy?.targets ?? ability.targets;
  const helps = definitionOf(theme, self, ability.id).effects.some(({ type }) => HELPFUL.includes(type));
  const fitting = targets.filter(
    (target) => helps || (target !== view.map?.here && !isFriend(theme, view, self, target)),
  );
  const fresh = fitting.filter(
    (target) => !self.results.some((past) => past.ability === ability.id && past.target === target),
  );
  const agreed = self.allyPicks.find((pick) => pick.ability === ability.id && targets.includes(pick.target))?.target;
  const target = agreed ?? anyOf(fresh, random) ?? anyOf(fitting, random);
  if (target === undefined) return [];
  return [{ type: "act", by: self.seat, ability: ability.id, target, ...(copy && { as: copy.role }) }];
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
