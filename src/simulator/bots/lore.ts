import {
  type Ability,
  asAsk,
  byId,
  type Effect,
  hasEffect,
  parseRoleRef,
  type RoleRef,
  readingOf,
  roleOf,
  type SeatRole,
  type View,
} from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { effectsOf, purposesOf } from "./intent.js";

/** What anyone can work out from the opening post. With a closed cast it goes by the setup's or the theme's roles. */
export interface Lore {
  theme: Theme;
  /** The answers of an investigation that mean "with the town". */
  innocent: string[];
  /** How many players could honestly name a culprit, or clear somebody. */
  informants: number;
  hasProtector: boolean;
  /** Somebody could come by an ability in mid-game. */
  changesRoles: boolean;
  /** The kinds of chat whose members die together. */
  bonds: string[];
  /** The abilities that ask how a player's role looks. */
  inspections: string[];
  /** The seats that could be in play. */
  dealt: Dealt[];
}

/** A role on a team, and what is commonly known of it. */
export interface Dealt {
  written: string;
  role: SeatRole;
  team: string;
  /** Not with the town. */
  hostile: boolean;
  /** Its own and its team's. */
  abilities: Ability[];
  informs: boolean;
  protects: boolean;
  changesRoles: boolean;
  bonds: string[];
  inspections: string[];
}

/** `pool` is all that a setup which is drawn between casts could deal. */
export function loreOf(theme: Theme, { cast }: View, pool?: RoleRef[]): Lore {
  const refs = cast ?? (pool ?? theme.roles.map(({ id }) => id)).map((ref) => [ref]);
  const lore: Lore = {
    theme,
    innocent: theme.teams.filter(({ kind }) => kind === "town").flatMap((team) => [team.id, readingOf(team)]),
    informants: 0,
    hasProtector: false,
    changesRoles: false,
    bonds: [],
    inspections: [],
    dealt: [],
  };
  for (const slot of refs) {
    const options = slot.map((ref) => dealtAs(theme, ref));
    if (options.some(({ informs, hostile }) => informs && !hostile)) lore.informants += 1;
    for (const option of options) {
      lore.dealt.push(option);
      lore.hasProtector ||= option.protects && !option.hostile;
      lore.changesRoles ||= option.changesRoles;
      for (const chat of option.bonds) lore.bonds.push(chat);
      for (const id of option.inspections) lore.inspections.push(id);
    }
  }
  return lore;
}

export function isHostile(theme: Theme, team: string): boolean {
  return byId(theme.teams, team).kind !== "town";
}

const remembered = new WeakMap<SeatRole, Map<string, Dealt>>();

export function dealtAs(theme: Theme, ref: RoleRef): Dealt {
  const { role: written, team } = parseRoleRef(theme, ref);
  const role = roleOf(theme, { role: written });
  const byTeam = remembered.get(role) ?? new Map<string, Dealt>();
  const known = byTeam.get(team);
  if (known) return known;
  const powers = [
    ...role.abilities.map(effectsOf),
    ...role.passives.map((passive) => (passive.type === "trigger" ? passive.effects : [])),
  ];
  const dealt: Dealt = {
    written,
    role,
    team,
    hostile: isHostile(theme, team),
    abilities: [...role.abilities, ...byId(theme.teams, team).abilities],
    informs: isInformant(theme, role),
    protects: role.abilities.some((ability) => hasEffect(ability, "protect") || hasEffect(ability, "guard")),
    changesRoles: powers.flat().some(({ type }) => type === "become" || type === "give"),
    inspections: role.abilities
      .flatMap((ability: Ability) => [ability, ...(ability.combinedWith ?? [])])
      .filter(({ effects }) => effects.some((effect) => asAsk(effect)?.about === "role"))
      .map(({ id }) => id),
    bonds: powers.flatMap((effects) => bondsOf(theme, role, effects)),
  };
  remembered.set(role, byTeam.set(team, dealt));
  return dealt;
}

/** A power that ties lives together does so for the chat that it opens or, if it opens none, for its role's. */
function bondsOf(theme: Theme, role: SeatRole, effects: Effect[]): string[] {
  if (!effects.some((effect) => purposesOf(theme, effect).includes("bind"))) return [];
  const opened = effects.flatMap((effect) => (effect.type === "chat" ? [effect.chat] : []));
  return opened.length > 0 ? opened : chatsOf(theme, role).map(({ id }) => id);
}

function chatsOf({ chats }: Theme, { ids }: SeatRole): Theme["chats"] {
  return chats.filter(({ roles }) => roles.some((id) => ids.includes(id)));
}

function isInformant(theme: Theme, role: SeatRole): boolean {
  return (
    role.passives.some((it) => it.type === "knows-team" || (it.type === "trigger" && it.effects.some(isTelling))) ||
    role.abilities.some((ability) => ability.target.status !== "dead" && effectsOf(ability).some(isTelling)) ||
    chatsOf(theme, role).some(({ reveals }) => reveals === "teams")
  );
}

/** It can tell one player whose side another is on. */
function isTelling(effect: Effect): boolean {
  const ask = asAsk(effect);
  if (!ask) {
    const { type } = effect;
    return type === "identify" || type === "sense" || type === "mimic" || (type === "notify" && effect.says === "who");
  }
  if (ask.tells === "everyone") return false;
  return ask.about === "visitors" ? ask.form === undefined : ask.about !== "whether" || ask.who !== undefined;
}
