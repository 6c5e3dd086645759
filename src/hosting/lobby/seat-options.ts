import { publicCast, type RoleRef } from "../../engine/index.js";
import { readRef, roleChoices, roleRefName, type Theme } from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { MENU_LENGTH, matches, type Named, pick, Refused, shorten, suggest } from "../basics/index.js";

/** Discord's limit for a suggestion, and for an entry of a menu. */
const OPTION_LENGTH = 100;

const optionsByTheme = new WeakMap<Theme, Named<RoleRef>[]>();

/** Every role on each of its teams, with no modifiers. */
export function roleOptions(theme: Theme): Named<RoleRef>[] {
  let options = optionsByTheme.get(theme);
  if (!options) {
    const aliases = new Map(theme.roles.map((role) => [role.id, role.aliases ?? []]));
    options = roleChoices(theme).map(({ ref, name }) => ({
      value: ref,
      label: name,
      token: ref,
      aliases: [ref, ...(aliases.get(ref) ?? [])],
    }));
    optionsByTheme.set(theme, options);
  }
  return options;
}

/** Whether a host has written something in this seat that is for its card alone. */
export function hasNote(theme: Theme, ref: RoleRef): boolean {
  return publicCast(theme, [[ref]])[0]?.[0] !== ref;
}

/** For a host's eyes: a seat's name leaves its note out, so such a seat goes by its reference. */
export function seatOption(theme: Theme, ref: RoleRef): Named<RoleRef> {
  const label = hasNote(theme, ref) ? ref : roleRefName(theme, ref);
  const aliases = theme.roles.find(({ id }) => id === ref)?.aliases ?? [];
  return { value: ref, label, token: shorten(ref, OPTION_LENGTH), aliases: [ref, ...aliases] };
}

/** A role by its name or the start of it, or any seat written out. */
export function findSeat(theme: Theme, typed: string): { ref: RoleRef } | { problem: string } {
  const [only, second] = matches(roleOptions(theme), typed);
  // Names are compared without their signs, but "goon+cop" is not the Goon Cop.
  const isName = only && !second && (!/[+&]/.test(typed) || /[+&]/.test(only.label));
  return isName ? { ref: only.value } : readRef(theme, typed);
}

export function pickSeat(theme: Theme, typed: string): RoleRef {
  const found = findSeat(theme, typed);
  if ("ref" in found) return found.ref;
  const options = roleOptions(theme);
  const isOneUnknownName = found.problem.startsWith(`There is no role called "${typed.trim()}".`);
  if (isOneUnknownName || matches(options, typed).length > 1) return pick(options, typed, "role");
  throw new Refused(escapeText(found.problem));
}

/** The seat as typed so far, then roles with that name, then ways to finish its last words. */
export function seatSuggestions(theme: Theme, typed: string): Named<RoleRef>[] {
  const options = roleOptions(theme);
  const tokensFor = (among: Named<RoleRef>[], text: string): RoleRef[] =>
    suggest(among, text)
      .slice(0, MENU_LENGTH)
      .map(({ value }) => String(value));
  const refOf = (text: string): RoleRef[] => {
    const read = readRef(theme, text);
    return "ref" in read ? [read.ref] : [];
  };
  const refs = [...(typed.trim() ? refOf(typed) : []), ...tokensFor(options, typed)];
  const [, front, last = ""] = /^(.*[\s+])([^\s+()]*)$/s.exec(typed) ?? [];
  // A front that is nonsense would fail the same way for every role, and each failure looks for the nearest name.
  const frontFault = front?.trim() ? readRef(theme, front) : undefined;
  if (frontFault && !("problem" in frontFault && frontFault.problem.startsWith("There is no"))) {
    const atHome = options.filter(({ token }) => !token.includes("@"));
    refs.push(...tokensFor(atHome, last).flatMap((id) => refOf(`${front}${id}`)));
  }
  return [...new Set(refs)].filter(({ length }) => length <= OPTION_LENGTH).map((ref) => seatOption(theme, ref));
}
