import { byId, type Effect, isQuestion, parseRoleRef, type RoleRef, roleOf, type Slot, sum } from "../engine/index.js";
import type { Theme, ThemeAbility } from "./schema/theme.js";

// Each limit of a theme is harmless alone, but a hundred seats multiply them. These two bound what one game writes.

/** Roles, teams, tags and places named in the rules that the players are sent, over all seats. */
const MOST_MENTIONS = 30_000;
/** Answers that one night can give, over all seats. */
const MOST_ANSWERS = 500;
/** What an answer that is a list of players or abilities counts as. */
const LIST_ANSWER = 5;

/** Why this cast would make more text than a game may. A random slot counts as the largest of its roles. */
export function bulkProblem(theme: Theme, cast: Slot[]): string | undefined {
  const items = theme.shop?.items ?? [];
  const total = (measure: (ref: RoleRef) => number, forAll: number): number => {
    const sizes = new Map([...new Set(cast.flat())].map((ref) => [ref, measure(ref)]));
    return sum(cast.map((slot) => forAll + Math.max(...slot.map((ref) => sizes.get(ref) ?? 0))));
  };
  const chatLines = theme.chats.map(
    ({ roles }) =>
      cast.filter((slot) => slot.some((ref) => roleIds(theme, ref).some((id) => roles.includes(id)))).length ** 2,
  );
  const mentions = sum(chatLines) + total((ref) => mentionsOn(theme, ref), mentionsIn([theme.map, theme.shop]));
  if (mentions > MOST_MENTIONS) {
    return `The cards of this cast would name roles, players and places ${mentions} times in all, and the limit is ${MOST_MENTIONS}. Shorten the theme's conditions and chats, or play with fewer players.`;
  }
  const copied = Math.max(
    0,
    ...theme.roles.flatMap((role) => role.abilities.filter((it) => it.copyable).map(answersOf)),
  );
  const asked = (ability: ThemeAbility): number => (ability.effects[0]?.type === "mimic" ? copied : answersOf(ability));
  const answers = total((ref) => sum(abilitiesOf(theme, ref).map(asked)), sum(items.map(answersOf)));
  if (answers <= MOST_ANSWERS) return undefined;
  return `This cast could ask for ${answers} answers in one night, and the limit is ${MOST_ANSWERS}. Deal fewer roles that investigate, track or watch.`;
}

const mentionsByTheme = new WeakMap<Theme, Map<string, number>>();

/** How many roles, teams, tags and places the card of this role names. */
export function mentionsOn(theme: Theme, ref: RoleRef): number {
  let counts = mentionsByTheme.get(theme);
  if (!counts) {
    counts = countMentions(theme);
    mentionsByTheme.set(theme, counts);
  }
  return sum([...roleIds(theme, ref), `@${parseRoleRef(theme, ref).team}`].map((key) => counts.get(key) ?? 0));
}

function roleIds(theme: Theme, ref: RoleRef): string[] {
  return roleOf(theme, parseRoleRef(theme, ref)).parts.map(({ role }) => role.id);
}

/** By a role's id, or a team's after an @. */
function countMentions({ roles, teams, chats }: Theme): Map<string, number> {
  const counts = new Map(teams.map(({ id, abilities }) => [`@${id}`, mentionsIn(abilities)]));
  const add = (role: string, count: number): unknown => counts.set(role, (counts.get(role) ?? 0) + count);
  for (const { id, abilities, passives } of roles) {
    add(id, mentionsIn([abilities, passives]));
    // The companion's card tells of it too.
    for (const passive of passives) if (passive.type === "travels-with") add(passive.role, 1);
  }
  for (const chat of chats) for (const role of new Set(chat.roles)) add(role, chat.roles.length);
  return counts;
}

/** The entries of every list of ids in a definition. */
function mentionsIn(value: unknown): number {
  if (Array.isArray(value) && typeof value[0] === "string") return value.length;
  return typeof value === "object" && value !== null ? sum(Object.values(value).map(mentionsIn)) : 0;
}

function abilitiesOf(theme: Theme, ref: RoleRef): ThemeAbility[] {
  const { role, team } = parseRoleRef(theme, ref);
  return [...roleOf(theme, { role }).abilities, ...byId(theme.teams, team).abilities];
}

function answersOf({ effects }: { effects: Effect[] }): number {
  const isList = (effect: Effect): boolean =>
    (effect.type === "watch" && effect.learns !== "whether") ||
    (effect.type === "detect" && effect.opens !== undefined);
  return sum(effects.filter(isQuestion).map((effect) => (isList(effect) ? LIST_ANSWER : 1)));
}
