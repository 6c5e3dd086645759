import { asTrigger } from "../effect-traits.js";
import { byId } from "../lists.js";
import type { Ability, ModifierRules, Occasion, Passive, RoleRules, Ruleset } from "../ruleset.js";
import { fillNamed, groupId, type Powers, powersOf } from "./arguments.js";
import { changeAbility, changePassive, combine, findModifier, type Modifier } from "./modify.js";
import { readSeat, writeSeat } from "./notation.js";

export interface RolePart<R extends RoleRules = RoleRules, M extends ModifierRules = ModifierRules> {
  role: R;
  argument?: string;
  /** All that apply to it, whether written before it or at the front. */
  modifiers: Modifier<M>[];
  /** The ids of the abilities that it brings. */
  abilities: string[];
}

/** One or more roles and their modifiers, as one player has them. */
export interface SeatRole<R extends RoleRules = RoleRules, M extends ModifierRules = ModifierRules> {
  parts: RolePart<R, M>[];
  abilities: R["abilities"];
  passives: R["passives"];
  tags: string[];
  /** That of the first role that is not the town's. */
  team: string;
  /** Of every role and group in it. */
  ids: string[];
  /** Without modifiers or arguments, as a death shows it. */
  bare: string;
  /** The seat that its player believes they have, if that is another. */
  seems?: string;
  /** The modifiers, as written, that change nothing. */
  idle: string[];
  passivesByType: Map<Passive["type"], Passive[]>;
  /** What sets off its triggers. */
  occasions: Occasion[];
  /** It has an ability that can open to its player in mid-game. */
  unlocks: boolean;
}

export function compose(rules: Ruleset, written: string): SeatRole {
  const seat = readSeat(written);
  const modifiers = seat.map((part) => part.modifiers.map((name) => findModifier(rules, name) ?? noSuch(name)));
  const [front = []] = modifiers;
  const working = new Set<Modifier>();
  const added = new Set<ModifierRules>();
  const made = seat.map(({ role: id, argument }, index) => {
    const role = byId(rules.roles, id);
    const own = index === 0 ? front : [...front, ...(modifiers[index] ?? [])];
    const powers = modify(powersOf(rules, role, argument), id, own, working, added);
    const part: RolePart = { role, modifiers: own, abilities: powers.abilities.map((ability) => ability.id) };
    return { part: argument === undefined ? part : { ...part, argument }, ...powers };
  });
  const parts = made.map(({ part }) => part);
  // A setup that gives every role something gives a seat of two roles the same thing twice.
  let abilities = [...new Set(made.flatMap((powers) => powers.abilities))];
  for (const modifier of modifiers.flat().filter((each) => each.rules.combines)) {
    const combined = combine(abilities);
    if (combined !== abilities) working.add(modifier);
    abilities = combined;
  }
  const passives = [...new Set(made.flatMap((powers) => powers.passives))];
  const passivesByType = new Map<Passive["type"], Passive[]>();
  for (const passive of passives)
    passivesByType.set(passive.type, [...(passivesByType.get(passive.type) ?? []), passive]);
  const teams = parts.map(({ role }) => role.team);
  const seems = writeSeat(seat.map((part) => ({ ...part, role: byId(rules.roles, part.role).seems ?? part.role })));
  return {
    parts,
    abilities,
    passives,
    tags: [...new Set(parts.flatMap(({ role }) => role.tags))],
    team: teams.find((team) => byId(rules.teams, team).kind !== "town") ?? teams[0] ?? "",
    ids: parts.flatMap(({ role, argument }) =>
      role.argument === "group" ? [role.id, groupId(role.id, argument)] : [role.id],
    ),
    bare: parts.map(({ role }) => role.id).join("+"),
    seems: seems === written ? undefined : seems,
    idle: modifiers.flat().flatMap((modifier) => (working.has(modifier) ? [] : [modifier.written])),
    passivesByType,
    unlocks: abilities.some(({ requires, target }) => requires || target.kind === "team"),
    occasions: passives.flatMap((passive) => asTrigger(passive)?.on ?? []),
  };
}

/** Applies modifiers to one role, noting which are `working`, and which have `added` what a seat gets only once. */
function modify(
  powers: Powers,
  role: string,
  modifiers: Modifier[],
  working: Set<Modifier>,
  added: Set<ModifierRules>,
): Powers {
  let { abilities, passives } = powers;
  // Where an added order switches the passives on, a limit on uses is that order's.
  const switched = modifiers.some(({ rules }) => rules.passives && rules.adds?.abilities?.length);
  // What one modifier adds or turns into a day order is there for the others to change.
  const turn = ({ rules }: Modifier): number => (rules.adds ? 0 : rules.abilities?.byDay ? 1 : 2);
  for (const modifier of modifiers.toSorted((a, b) => turn(a) - turn(b))) {
    const { abilities: ofAbilities, passives: ofPassives, adds } = fillNamed(modifier.rules, { roles: [role] });
    const before: (Ability | Passive)[] = [...abilities, ...passives];
    if (ofAbilities) abilities = abilities.map((ability) => changeAbility(ability, ofAbilities, modifier.number));
    if (ofPassives) {
      const changes = switched ? { ...ofPassives, uses: undefined } : ofPassives;
      passives = passives.map((passive) => changePassive(passive, changes, modifier.number));
    }
    const changed = [...abilities, ...passives].some((power, index) => power !== before[index]);
    if (changed || (adds && !ofAbilities && !ofPassives)) working.add(modifier);
    if (!adds || added.has(modifier.rules)) continue;
    added.add(modifier.rules);
    abilities = [...abilities, ...(adds.abilities ?? [])];
    passives = [...passives, ...(adds.passives ?? [])];
  }
  return { abilities, passives };
}

function noSuch(modifier: string): never {
  throw new Error(`The theme has nothing called "${modifier}".`);
}
