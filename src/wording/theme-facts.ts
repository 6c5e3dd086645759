import { type Effect, everyAbility, type Passive, roleOf } from "../engine/index.js";
import type { Theme, ThemeAbility } from "../themes/index.js";

/** The copies that `asKnownTo` has made. */
const ownWords = new WeakMap<Theme, { original: Theme; names: Map<string, string> }>();

/** Works something out once for each theme, where every card would otherwise read the whole theme again. */
export function perTheme<T>(work: (theme: Theme) => T): (theme: Theme) => T {
  const known = new WeakMap<Theme, T>();
  return (given) => {
    const theme = ownWords.get(given)?.original ?? given;
    const value = known.get(theme) ?? work(theme);
    known.set(theme, value);
    return value;
  };
}

const copiesOf = perTheme(() => new Map<string, Theme>());

/**
 * The theme in one role's own words for its abilities. Roles share ids, so such a name would give its role away: this
 * is only for what that role's player reads, and for descriptions of the role.
 */
export function asKnownTo(given: Theme, role: string | undefined): Theme {
  const original = ownWords.get(given)?.original ?? given;
  if (role === undefined) return original;
  const copies = copiesOf(original);
  let copy = copies.get(role);
  if (!copy) {
    const names = new Map(
      roleOf(original, { role }).abilities.flatMap(({ id, called }) => (called ? [[id, called]] : [])),
    );
    copy = names.size > 0 ? { ...original } : original;
    if (copy !== original) ownWords.set(copy, { original, names });
    copies.set(role, copy);
  }
  return copy;
}

export function calledName(theme: Theme, abilityId: string): string | undefined {
  return ownWords.get(theme)?.names.get(abilityId);
}

/** Of every role, status and modifier. */
export const everyPassive = perTheme((theme): (Passive & { name?: string })[] => [
  ...theme.roles.flatMap(({ passives }) => passives),
  ...(theme.statuses ?? []).flatMap(({ passives = [] }) => passives),
  ...(theme.modifiers ?? []).flatMap(({ adds }) => adds?.passives ?? []),
]);

const everyEffect = perTheme((theme): Effect[] => [
  ...everyAbility<ThemeAbility>(theme).flatMap(({ effects }) => effects),
  ...everyPassive(theme).flatMap((passive) => (passive.type === "trigger" ? passive.effects : [])),
]);

export const effectTypes = perTheme((theme) => new Set(everyEffect(theme).map(({ type }) => type)));

/** The statuses that something can take off. */
export const curable = perTheme(
  (theme) => new Set(everyEffect(theme).flatMap((effect) => (effect.type === "unmark" ? effect.status : []))),
);

/** The statuses that a user keeps on one player at a time. */
export const soleStatuses = perTheme(
  (theme) =>
    new Set(everyEffect(theme).flatMap((effect) => (effect.type === "mark" && effect.sole ? effect.status : []))),
);

/** The names that a theme gives to abilities and triggers, by id. The first one counts. */
export const givenNames = perTheme((theme) => {
  const triggers = everyPassive(theme).flatMap((passive) => (passive.type === "trigger" ? passive : []));
  const named = [...everyAbility<ThemeAbility>(theme), ...triggers, ...(theme.statuses ?? [])];
  return new Map(named.toReversed().flatMap(({ id, name }) => (id && name ? [[id, name] as const] : [])));
});

const abilityIds = perTheme((theme) => new Set(everyAbility<ThemeAbility>(theme).map(({ id }) => id)));

/** A trace may also bear the name of a trigger, or of its occasion. */
export function isAbility(theme: Theme, id: string): boolean {
  return abilityIds(theme).has(id);
}

/** Whether a limit on naming someone again can come from an order of another ability. */
export const limitsAcrossOrders = perTheme(
  (theme) =>
    everyAbility<ThemeAbility>(theme).some(({ target }) => target.notNamed) ||
    (theme.modifiers ?? []).some(({ abilities }) => abilities?.notNamed),
);
