import { parseRoleRef, positionIn, type RolePart, type RoleRef, roleOf, type Slot } from "../engine/index.js";
import { Company, type Need } from "./needs.js";
import type { Modifier, Role, Theme } from "./schema/theme.js";
import { roleRefName } from "./seats/names.js";
import { counted, listOf } from "./text.js";

/** More than this would run to many messages. */
const LISTED = { needs: 20, partners: 20 };

type Part = RolePart<Role, Modifier>;

/** Warnings about roles that are of no use without another, where the cast lacks that one or could. */
export function missingPartners(theme: Theme, cast: Slot[]): string[] {
  const company = new Company(theme, cast);
  const unmet = company.unmet();
  const nameAt = (position: number): string => theme.roles[position]?.name ?? "";
  const partnersOf = ({ owner, anyOf }: Need): string[] => {
    const partners = anyOf.length > 1 ? anyOf.filter((position) => position !== owner) : anyOf;
    const names = partners.slice(0, LISTED.partners).map((it) => `${it === owner ? "another " : ""}${nameAt(it)}`);
    return partners.length > names.length ? [...names, counted(partners.length - names.length, "other role")] : names;
  };
  const lacking = unmet.slice(0, LISTED.needs).map((need) => {
    const [owner, names] = [nameAt(need.owner), partnersOf(need)];
    return `${owner} needs ${listOf(names, "or")} in the cast. Add ${names.length > 1 ? "one of them" : "that role"}, or take ${owner} out.`;
  });
  const more = unmet.length - lacking.length;
  if (more > 0) return [...lacking, `The cast lacks ${counted(more, "more partner")} besides these.`];
  const chancy = leftToTheLot(theme, cast, company).map(
    (need) =>
      `The lot could deal ${nameAt(need.owner)} without ${listOf(partnersOf(need), "or")}. Give the partner a seat that is not random.`,
  );
  return [...new Set([...lacking, ...chancy, ...seatWarnings(theme, cast)])].slice(0, LISTED.needs);
}

function partsOf(theme: Theme, ref: RoleRef): Part[] {
  return roleOf(theme, parseRoleRef(theme, ref)).parts;
}

/** The needs that a random slot may meet, and that no other seat is sure to. */
function leftToTheLot(theme: Theme, cast: Slot[], company: Company): Need[] {
  if (cast.every((slot) => slot.length === 1)) return [];
  const slots = cast.map((slot) =>
    slot.map((ref) => partsOf(theme, ref).map(({ role }) => positionIn(theme.roles, role.id))),
  );
  const found: Need[] = [];
  for (const need of theme.roles.filter((role) => company.has(role)).flatMap((role) => company.needsOf(role))) {
    if (!company.meets(need)) continue;
    const partners = new Set(need.anyOf);
    const [sure, another] = slots.filter((slot) => slot.every((roles) => roles.some((it) => partners.has(it))));
    const isAtRisk = !sure || (!another && sure.some((roles) => roles.includes(need.owner)));
    if (isAtRisk && found.push(need) === LISTED.needs) break;
  }
  return found;
}

/** What a seat needs because of its argument or its modifiers. */
function seatWarnings(theme: Theme, cast: Slot[]): string[] {
  const seats = cast.map((slot) => slot.flatMap((ref) => partsOf(theme, ref)));
  const firstSeats = new Map(cast.flatMap((slot, at) => slot.map((ref) => [ref, at] as const)));
  return [...firstSeats].flatMap(([ref, at]) =>
    partsOf(theme, ref).flatMap(({ role, argument, modifiers }) => {
      const anotherHas = (test: (part: Part) => boolean): boolean =>
        seats.some((parts, other) => other !== at && parts.some(test));
      const lacks = (partner: Role | undefined): string[] => {
        const name = roleRefName(theme, ref);
        return [`${name} needs another player to be ${partner?.name}. Add that role, or take ${name} out.`];
      };
      if (role.argument === "role" && !anotherHas((part) => part.role.id === argument))
        return lacks(theme.roles.find(({ id }) => id === argument));
      const waits = modifiers.find(({ rules }) => waitsForItsRole(rules))?.rules;
      if (waits && !anotherHas((part) => part.role === role && !part.modifiers.some(({ rules }) => rules === waits)))
        return lacks(role);
      // With no other group of the role, the role's own need has been told already.
      const isAlone =
        role.argument === "group" &&
        anotherHas((part) => part.role === role) &&
        !anotherHas((part) => part.role === role && part.argument === argument);
      return isAlone ? [`${role.name} is alone in group ${argument ?? 1}. Add another to that group.`] : [];
    }),
  );
}

/** A modifier whose conditions ask after the role that it modifies, as a backup's do. */
function waitsForItsRole({ abilities, passives }: Modifier): boolean {
  return JSON.stringify([abilities?.requires, passives?.if]).includes('"is":"named"');
}
