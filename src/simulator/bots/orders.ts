import {
  type Ability,
  type AbilityView,
  byId,
  hasEffect,
  isQuestion,
  type Seat,
  type Target,
} from "../../engine/index.js";
import type { Opinion } from "./hearsay.js";
import { distrust, type Mind } from "./mind.js";
import type { Move } from "./policy.js";
import { anyOf, best, type Random } from "./random.js";

type Choice = Pick<AbilityView, "id" | "targets" | "optional">;

const HELPFUL = ["protect", "guard", "defend", "double-vote", "add-weight"];
const NEVER = Number.NEGATIVE_INFINITY;
/** A townsperson makes an attack that they could leave only on someone this suspect. */
const SURE_ENOUGH = 1.5;
/** How often killers pass over a claimant, whom a protector is likely to cover. */
const AVOIDS_COVER = 0.5;

export function orderFor(mind: Mind, opinion: Opinion, ability: AbilityView, random: Random): Move | undefined {
  if (ability.unavailable || ability.order) return undefined;
  const { self } = mind.view;
  const copy = ability.copies && chooseCopy(mind, ability.copies, random);
  const { targets } = copy ?? ability;
  const aimed = { id: ability.id, targets, optional: ability.optional };
  const definition = copy?.definition ?? definitionOf(mind, ability);
  const agreed = self.allyPicks.find((pick) => pick.ability === ability.id && targets.includes(pick.target))?.target;
  const endangers = hasEffect(definition, "strike") && agreed === mind.view.map?.here;
  const target =
    agreed !== undefined && !endangers
      ? agreed
      : definition.target.kind === "player"
        ? choosePlayer(mind, opinion, aimed, definition, random)
        : chooseNamed(mind, aimed, definition, random);
  if (target === undefined) return undefined;
  return { type: "act", by: self.seat, ability: ability.id, target, as: copy?.role };
}

function definitionOf({ lore: { theme }, view: { self } }: Mind, { id, source }: AbilityView): Ability {
  if (source === "item") return byId(theme.shop?.items ?? [], id);
  return byId((source === "team" ? byId(theme.teams, self.team) : byId(theme.roles, self.role)).abilities, id);
}

/** Copies a role that could still be there, and by choice one that investigates. */
function chooseCopy(
  { lore, view }: Mind,
  copies: NonNullable<AbilityView["copies"]>,
  random: Random,
): { role: string; targets: Target[]; definition: Ability } | undefined {
  const options = copies.flatMap((copy) => {
    const definition = byId(lore.theme.roles, copy.role).abilities.find(({ copyable }) => copyable);
    return definition ? [{ definition, ...copy }] : [];
  });
  const isThere = (id: string): boolean =>
    lore.dealt.some(({ role }) => role.id === id) &&
    !view.self.results.some(({ kind, as }) => kind === "absent" && as === id);
  return best(
    options,
    ({ role, definition }) => (isThere(role) ? 2 : 0) + (hasEffect(definition, "investigate") ? 1 : 0) + random(),
  );
}

function choosePlayer(
  mind: Mind,
  { suspicion, trust }: Opinion,
  { id, targets, optional }: Choice,
  definition: Ability,
  random: Random,
): Seat | undefined {
  const { hostile, friends, findings, lore, view } = mind;
  const me = view.self.seat;
  const seats = targets.filter((target) => typeof target === "number");
  const choose = (score: (seat: Seat) => number): Seat | undefined => best(seats, (seat) => score(seat) + random());
  const isOurs = (seat: Seat): boolean => seat === me || friends.includes(seat);
  /** What a seat is worth to the town. */
  const worth = (seat: Seat): number => 2 * (trust[seat] ?? 0) - (suspicion[seat] ?? 0);
  const effects = definition.effects.filter(({ on }) => on !== "self");

  if (effects.some(({ type }) => HELPFUL.includes(type))) {
    if (hostile) return choose((seat) => (isOurs(seat) ? (suspicion[seat] ?? 0) : NEVER));
    return choose((seat) => worth(seat) + (isOurs(seat) ? 0.3 : -3 * (findings.get(seat) ?? 0)));
  }
  if (effects.some(isQuestion)) {
    const answered = view.self.results.filter(({ ability, kind }) => ability === id && kind !== "no-result");
    const isKnown = (seat: Seat): boolean => isOurs(seat) || answered.some(({ target }) => target === seat);
    return choose((seat) => (isKnown(seat) ? -10 : Math.min(0.5, suspicion[seat] ?? 0)));
  }
  const attacks = hasEffect(definition, "attack");
  if (hostile) {
    const wary = attacks && lore.hasProtector && random() < AVOIDS_COVER;
    return choose((seat) => (isOurs(seat) ? NEVER : wary && (trust[seat] ?? 0) > 0 ? -1 : worth(seat)));
  }
  const least = attacks && optional ? SURE_ENOUGH : NEVER;
  return choose((seat) => {
    const doubt = seat === me ? NEVER : distrust(mind, suspicion, seat);
    return doubt >= least ? doubt : NEVER;
  });
}

/** A place, a role or a team. */
function chooseNamed({ view }: Mind, { id, targets }: Choice, definition: Ability, random: Random): Target | undefined {
  const here = view.map?.here;
  if (hasEffect(definition, "shield-place") && here !== undefined && targets.includes(here)) return here;
  const safe = hasEffect(definition, "strike") ? targets.filter((target) => target !== here) : targets;
  const untried = safe.filter((name) => !view.self.results.some((it) => it.ability === id && it.target === name));
  return anyOf(untried, random) ?? anyOf(safe, random);
}
