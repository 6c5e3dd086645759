import { isManual } from "../effect-traits.js";
import { gathered } from "../lists.js";
import { parseRoleRef, roleOf } from "../roles.js";
import type { Ability, Effect, Ruleset, SpecialOrder } from "../ruleset.js";
import type { RoleRef } from "../state.js";

/** The id of the manual ability that a host can give any seat. No theme's id has a space. */
export const SPECIAL_ORDER = "special order";

function specialOrder(kind: "player" | "none", takesText: boolean): Ability {
  return {
    id: SPECIAL_ORDER,
    when: { phase: "night" },
    target: { kind, self: true, status: "living", repeat: "allowed" },
    effects: [{ type: "manual" }],
    takesText,
    free: true,
    copyable: false,
    undeflectable: false,
    final: false,
    optional: false,
  };
}

export const SPECIAL_ORDERS: Record<SpecialOrder, Ability> = {
  player: specialOrder("player", false),
  words: specialOrder("none", true),
  both: specialOrder("player", true),
  nothing: specialOrder("none", false),
};

const writesManual = new WeakMap<Ruleset, boolean>();

/** Whether a game among these seats could ever have a manual ability, be it dealt, bought, given or taken on later. */
export function mayNeedHost(rules: Ruleset, refs: readonly RoleRef[]): boolean {
  if (!hasManualAbilities(rules)) return false;
  const common = [...gathered(rules.teams, ({ abilities }) => abilities), ...(rules.shop?.items ?? [])];
  if (common.some(isManual)) return true;
  const ofStatuses = gathered(rules.statuses ?? [], (status) => rolesBrought([status, ...(status.passives ?? [])]));
  const reached = new Set([...refs, ...rolesBrought(common), ...ofStatuses]);
  // A Set's iterator also visits what is added on the way.
  for (const ref of reached) {
    const { abilities, passives } = roleOf(rules, parseRoleRef(rules, ref));
    if (abilities.some(isManual)) return true;
    const parts = gathered(abilities, (ability) => [ability, ...(ability.combinedWith ?? [])]);
    for (const role of rolesBrought([...parts, ...passives])) reached.add(role);
  }
  return false;
}

export function hasManualAbilities(rules: Ruleset): boolean {
  let found = writesManual.get(rules);
  if (found === undefined) {
    const adds = (rules.modifiers ?? []).map((modifier) => modifier.adds);
    const owners = [...rules.roles, ...rules.teams, ...adds, { abilities: rules.shop?.items }];
    found = owners.some((owner) => owner?.abilities?.some(isManual));
    writesManual.set(rules, found);
  }
  return found;
}

/** The roles that these powers can make a player, or give a use of. */
function rolesBrought(powers: object[]): string[] {
  return gathered(powers as Partial<Ability>[], ({ effects = [], namesRole }) =>
    gathered(effects, (effect: Effect) => {
      if (effect.type !== "become" && effect.type !== "give") return [];
      return effect.role ? [effect.role] : effect.type === "give" ? (namesRole?.among ?? []) : [];
    }),
  );
}
