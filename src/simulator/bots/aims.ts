import { type AbilityView, type Aim, aimOf, type SelfView, type Target } from "../../engine/index.js";
import { anyOf, type Random } from "./random.js";

/** What a bot writes where an order takes a text. */
export const NOTE = "Keep your eyes open, and think before you vote.";

/** Who can be the second player of an order whose first is `target`. */
export function secondsFor({ second }: AbilityView, target: Target | undefined): number[] {
  return second?.among.filter((seat) => !second.differs || seat !== target) ?? [];
}

/** The order with whatever it needs besides a target drawn evenly, or nothing if it cannot be completed. */
export function completedByLot(ability: AbilityView, target: Target | undefined, random: Random): Aim | undefined {
  const aim: Aim = {};
  if (target !== undefined) aim.target = target;
  else if (ability.takes !== "none") return undefined;
  if (ability.second) aim.second = anyOf(secondsFor(ability, target), random);
  if (ability.roles) aim.as = anyOf(ability.roles, random);
  if (ability.takesText) aim.text = NOTE;
  return Object.values(aim).includes(undefined) ? undefined : aim;
}

/** A teammate's pick that this player could make too, without its carrier. */
export function agreedAim(
  ability: AbilityView,
  picks: SelfView["allyPicks"],
  targets = ability.targets,
): Aim | undefined {
  const pick = picks.find(
    ({ ability: id, target }) => id === ability.id && (target === undefined || targets.includes(target)),
  );
  return pick && aimOf({ target: pick.target, second: pick.second, as: ability.roles && pick.as, text: pick.text });
}
