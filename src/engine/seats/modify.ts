import { isLasting, isManual, isQuestion, STRUCTURAL_PASSIVES } from "../effect-traits.js";
import type {
  Ability,
  AbilityChanges,
  Availability,
  Condition,
  Effect,
  Fit,
  ModifierRules,
  Numbered,
  Passive,
  PassiveChanges,
  Ruleset,
  Schedule,
} from "../ruleset.js";

/** A modifier as a seat has it. */
export interface Modifier<M extends ModifierRules = ModifierRules> {
  /** Such as `2-shot`. */
  written: string;
  rules: M;
  number?: number;
}

export function findModifier(rules: Ruleset, written: string): Modifier | undefined {
  const digits = /(?<=^|-)[1-9]\d?(?=-|$)/.exec(written)?.[0];
  const pattern = digits && written.replace(digits, "n");
  const isNumbered = ({ id }: ModifierRules): boolean => id.split("-").includes("n");
  const exact = rules.modifiers?.find((modifier) => modifier.id === written && !isNumbered(modifier));
  if (exact) return { written, rules: exact };
  const numbered = rules.modifiers?.find((modifier) => modifier.id === pattern && isNumbered(modifier));
  return numbered && { written, rules: numbered, number: Number(digits) };
}

const FITS: Record<Fit, (ability: Ability) => boolean> = {
  nightly: ({ when, timing }) => timing === "nightfall" || (when.phase === "night" && timing === undefined),
  repeated: (ability) => !isLasting(ability),
  "names-player": ({ target }) => target.kind === "player",
  visits: ({ target, timing, noVisit }) => target.kind === "player" && timing === undefined && !noVisit,
  "works-alone": ({ target, effects }) =>
    namesOnePlayer(target) && effects.every(needsNoOtherOrder) && effects.some(({ type }) => type !== "notify"),
};

function namesOnePlayer({ kind, count, destination }: Ability["target"]): boolean {
  return kind === "player" && count !== 2 && !destination;
}

function needsNoOtherOrder(effect: Effect): boolean {
  if (!isQuestion(effect)) return ["attack", "die", "notify"].includes(effect.type);
  if (effect.type === "track" || effect.type === "watch") return false;
  return effect.type !== "ask" || !/"(visits|visitors|visiting|visited)"/.test(JSON.stringify(effect));
}

/** The same object, if the changes would do nothing to it. */
export function changeAbility(ability: Ability, changes: AbilityChanges, number: number | undefined): Ability {
  const { fits = [], except, uses, nights, byDay, requires, fails, effects, self, notNamed, ...flags } = changes;
  if (except?.includes(ability.id) || !fits.every((fit) => FITS[fit](ability))) return ability;
  // Only a night is held for a host to resolve its orders.
  if (byDay && isManual(ability)) return ability;
  const when = nights ? narrow(ability.when, nights, number) : ability.when;
  const newFails =
    fails?.filter((condition) => !ability.fails?.some((own) => JSON.stringify(own) === JSON.stringify(condition))) ??
    [];
  // Whoever gives an order is not among the dead.
  const setsSelf = self !== undefined && ability.target.status !== "dead";
  const changed: Ability = {
    ...ability,
    ...flags,
    when: byDay ? { ...when, phase: "day" } : when,
    target: { ...ability.target, ...(setsSelf && { self }), ...(notNamed && { notNamed }) },
    effects: [...ability.effects, ...(effects ?? [])],
    ...(byDay && { timing: "instant" }),
    ...(requires && { requires: both(ability.requires, requires) }),
    ...(newFails.length > 0 && { fails: [...(ability.fails ?? []), ...newFails] }),
  };
  // To say that a role has the uses that it has anyway is no mistake.
  if (uses !== undefined) return { ...changed, uses: filled(uses, number) };
  return JSON.stringify(changed) === JSON.stringify(ability) ? ability : changed;
}

/** The same object, if the changes are not for it. */
export function changePassive(passive: Passive, changes: PassiveChanges, number: number | undefined): Passive {
  const { types, uses, nights, if: condition } = changes;
  const occasions = types ? ["visited", "attacked", "killed"] : undefined;
  const fits =
    !STRUCTURAL_PASSIVES.includes(passive.type) &&
    (!types || types.includes(passive.type)) &&
    (passive.type !== "trigger" || (occasions?.includes(passive.on) ?? !["start", "role-taken"].includes(passive.on)));
  if (!fits || (uses === undefined && !nights && !condition)) return passive;
  return {
    ...passive,
    ...(uses !== undefined && { uses: filled(uses, number) }),
    ...(nights && { during: narrow({ ...passive.during, phase: "night" }, nights, number) }),
    ...(condition && { if: both(passive.if, condition) }),
  };
}

/** The orders that can share a target become one, under the first one's id. */
export function combine(abilities: Ability[]): Ability[] {
  const [first, ...others] = abilities.filter((ability) => FITS.visits(ability) && namesOnePlayer(ability.target));
  const parts = others.filter(
    ({ when, target }) => when.phase === first?.when.phase && target.status === first.target.status,
  );
  if (!first || parts.length === 0) return abilities;
  const { namesRole } = [first, ...parts].find((part) => part.namesRole) ?? {};
  const combined: Ability = {
    ...first,
    combinedWith: parts,
    ...(namesRole && { namesRole }),
    ...(parts.some(({ takesText }) => takesText) && { takesText: true }),
  };
  return abilities.flatMap((ability) => (ability === first ? [combined] : parts.includes(ability) ? [] : [ability]));
}

function narrow(when: Availability, { parity, from, until }: Schedule, number: number | undefined): Availability {
  const clashes = parity && when.parity && parity !== when.parity;
  return {
    ...when,
    ...(parity && { parity }),
    ...(from !== undefined && { from: Math.max(filled(from, number), when.from ?? 1) }),
    ...(until !== undefined && { until: Math.min(filled(until, number), when.until ?? Number.POSITIVE_INFINITY) }),
    ...(clashes && { until: 0 }),
  };
}

function filled(value: Numbered, number: number | undefined): number {
  return value === "N" ? (number ?? 1) : value;
}

function both(first: Condition | undefined, second: Condition): Condition {
  return first ? { ...first, allOf: [...(first.allOf ?? []), second] } : second;
}
